"""Campaigns at a server, with the rights and secrecy of the token in RETCON_TOKEN."""

import os
from collections.abc import Iterator
from typing import Any, BinaryIO
from urllib.parse import urlsplit

from pydantic_core import to_json

from retcon.client import Client
from retcon.projections.report_rows import Report
from retcon.service.base.tokens import campaign_of
from retcon.service.cli.options import Filters
from retcon.service.store.catalog import CampaignSummary
from retcon.service.store.library import LibraryListing

_PATIENCE = 10


def token() -> str:
    """Not an option, which other users of the machine could read in the list of processes."""
    if not (given := os.environ.get("RETCON_TOKEN", "").strip()):
        raise OSError("Set RETCON_TOKEN to a seat's token, or to the admin key.")
    return given


def checked(url: str) -> str:
    if urlsplit(url := url.strip()).scheme not in ("http", "https"):
        raise OSError("--url must start with http:// or https://")
    return url


class Remote:
    def __init__(self, url: str) -> None:
        self._url, self._token = checked(url), token()

    def _client(self, campaign: CampaignSummary | None = None) -> Client:
        return Client(self._url, self._token, campaign=campaign.id if campaign else None, patience=_PATIENCE)

    def campaigns(self) -> list[CampaignSummary]:
        with self._client() as client:
            if not campaign_of(self._token):
                return [CampaignSummary(**summary) for summary in client.items("/v1/campaigns")]
            return [CampaignSummary(**client.request("GET", ""), created_at=client.request("GET", "entries/1")["at"])]

    def entries(self, campaign: CampaignSummary, filters: Filters) -> Iterator[str]:
        with self._client(campaign) as client:
            for entry in client.items("entries", **filters._asdict(), order="desc" if filters.after is None else "asc"):
                yield to_json(entry).decode()

    def report(self, campaign: CampaignSummary, session: int | None) -> Report:
        with self._client(campaign) as client:
            latest = (started["number"] for started in client.items("sessions", order="desc", limit=1))
            return client.report(session or next(latest, 1))

    def export(self, campaign: CampaignSummary) -> Iterator[bytes]:
        with self._client(campaign) as client:
            yield from client.export()

    def import_(self, file: BinaryIO, name: str | None) -> dict[str, Any]:
        with self._client() as client:
            return client.import_campaign(file, name).model_dump(include={"id", "name", "version", "hash", "gm_token"})

    def add_to_library(self, campaign: CampaignSummary, file: bytes, replace: bool, dry_run: bool) -> bytes:
        with self._client(campaign) as client:
            return to_json(client.request("POST", "library", file, replace=replace, dry_run=dry_run))

    def search_library(self, campaign: CampaignSummary, words: str) -> list[LibraryListing]:
        with self._client(campaign) as client:
            return [LibraryListing(**item) for item in client.items("library", q=words)]

    def library_file(self, campaign: CampaignSummary) -> bytes:
        with self._client(campaign) as client:
            return to_json(client.request("GET", "library.json")) + b"\n"
