"""Clients that a test need not wait for: a stream read in the background, and a request whose answer is read later."""

import json
import socket
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from threading import Thread

import httpx

from tests.support.client import Stream
from tests.support.waiting import PATIENCE, eventually


class Follower(Thread):
    """Reads one stream, and never reconnects."""

    def __init__(self, response):
        super().__init__(daemon=True)
        self.frames = []
        self._stream = Stream(response)

    def run(self):
        with suppress(httpx.TransportError):
            for frame in self._stream:
                self.frames.append(frame)

    def numbers_until(self, last):
        eventually(lambda: (self.frames and self.frames[-1]["id"] >= last) or not self.is_alive())
        return [frame["id"] for frame in self.frames]

    def numbers_until_it_ends(self):
        return self.numbers_until(float("inf"))


@contextmanager
def following(client, after=None):
    headers = {"Authorization": f"Bearer {client.token}"} | ({} if after is None else {"Last-Event-ID": str(after)})
    with client.http.stream("GET", client.url("/stream"), headers=headers) as response:
        assert response.status_code == 200, response.read()
        (follower := Follower(response)).start()
        try:
            yield follower
        finally:
            with suppress(OSError):
                response.extensions["network_stream"].get_extra_info("socket").shutdown(socket.SHUT_RDWR)
            follower.join()


class Pending:
    """A request that has been sent, on a connection of its own."""

    def __init__(self, client, method, path, body=None, headers=None):
        address = client.http.base_url
        self.connection = HTTPConnection(address.host, address.port, timeout=PATIENCE)
        self.connection.request(
            method, client.url(path), body, {"Authorization": f"Bearer {client.token}", **(headers or {})}
        )

    @classmethod
    def command(cls, client, command, key=None):
        return cls(client, "POST", "/commands", json.dumps(command).encode(), key and {"Idempotency-Key": key})

    def answer(self):
        with closing(self):
            response = self.connection.getresponse()
            return httpx.Response(response.status, headers=response.getheaders(), content=response.read())

    def close(self):
        self.connection.close()
