"""Webhook receivers on loopback: a plain one, and a stand-in for Discord that is built from its documentation."""

import json
import re
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tests.support.client import ok
from tests.support.waiting import eventually

LOOPBACK = "127.0.0.1/32"
SECRET_PATH = "/hooks/a-path-that-is-secret"


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def json(self):
        return json.loads(self.body)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):
            super().handle()

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        request = Received(self.path, {name.lower(): it for name, it in self.headers.items()}, body, time.monotonic())
        self.server.attempts.append(request)
        status, headers, content = self.server.answer(request)
        if 200 <= status < 300:
            self.server.accepted.append(request)
        self.send_response(status)
        length = {"Content-Length": len(content)} if isinstance(content, bytes) else {"Connection": "close"}
        for name, value in (length | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.writelines([content] if isinstance(content, bytes) else content)

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    """It answers with `status`, `headers` and `content`, once `is_awake` is set."""

    request_queue_size = 1024
    path = SECRET_PATH

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + self.path
        self.status, self.headers, self.content = 200, {}, b""
        self.attempts, self.accepted = [], []
        self.is_awake = threading.Event()
        self.is_awake.set()

    def server_bind(self):
        """Without the base's look-up of its own name."""
        self.socket.bind(self.server_address)
        self.server_port = self.socket.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_awake.set()
        self.shutdown()
        self.server_close()

    def answer(self, request):
        self.is_awake.wait()
        return self.status, self.headers, self.content

    def subscribe(self, gm, key=None, **asked):
        headers = {"Idempotency-Key": key} if key else {}
        return ok(gm.request("POST", "/webhooks", headers, json={"url": self.url} | asked), 201)

    @property
    def frames(self):
        return [each.json["data"] for each in list(self.accepted) if each.json["type"] == "campaign.entry"]

    @property
    def numbers(self):
        return [frame["number"] for frame in self.frames]


class Discord(Receiver):
    """Execute Webhook: its limits on a message, its bucket of requests, its versions and its error codes."""

    path = "/api/webhooks/1234567890/a-token-that-is-secret"

    def __init__(self, limit=5, seconds=0.3):
        super().__init__()
        self.limit, self.seconds, self.blocked_word = limit, seconds, "\0"
        self.refusal, self.faults = None, []
        self._left, self._reset_at = 0, 0

    def subscribe(self, gm, **asked):
        return super().subscribe(gm, format="discord", **asked)

    def answer(self, request):
        self.is_awake.wait()
        if (now := time.monotonic()) >= self._reset_at:
            self._left, self._reset_at = self.limit, now + self.seconds
        self._left -= 1
        wait, content = round(self._reset_at - now + 0.001, 3), request.json.get("content", "")
        headers = {"X-RateLimit-Remaining": max(self._left, 0), "X-RateLimit-Reset-After": wait}
        status, body = 200, {"id": "1", "content": content}
        if not re.fullmatch(r"DiscordBot \(\S+, \S+\)", request.headers["user-agent"]):
            status, body = 403, {"code": 40333}
        elif self.refusal:
            status, body = self.refusal
        elif self._left < 0:
            after = wait if re.match(r"/api/v(8|9|10)/", request.path) else round(wait * 1000)
            status, body = 429, {"message": "You are being rate limited.", "retry_after": after, "global": False}
        elif not content.strip():
            status, body = 400, {"code": 50006}
        elif len(content.encode("utf-16-le")) > 2 * 2000:
            status, body = 400, {"code": 50035}
        elif self.blocked_word in content:
            status, body = 400, {"code": 240000}
        if status != 200:
            self.faults.append(body.get("code", status))
        return status, headers, json.dumps(body).encode()

    @property
    def messages(self):
        return [each.json["content"] for each in list(self.accepted)]


def standing(gm, webhook):
    return next(each for each in gm.read("/webhooks")["items"] if each["id"] == webhook["id"])


def caught_up(gm, *webhooks):
    version = gm.read()["version"]
    eventually(lambda: all(standing(gm, each)["delivered"] == version for each in webhooks))


def tried(gm, webhook):
    return ok(gm.request("POST", f"/webhooks/{webhook['id']}/test"))
