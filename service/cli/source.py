"""Where the reading, export and import commands find their campaigns: in the database, or at a server."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, BinaryIO, Protocol

from retcon.service.cli.options import Filters

if TYPE_CHECKING:
    from retcon.projections.report_rows import Report
    from retcon.service.store.catalog import CampaignSummary
    from retcon.service.store.library import LibraryListing


class Source(Protocol):
    def campaigns(self) -> list["CampaignSummary"]: ...

    def entries(self, campaign: "CampaignSummary", filters: Filters) -> Iterable[str]:
        """As JSON."""

    def report(self, campaign: "CampaignSummary", session: int | None) -> "Report":
        """By default, of the latest session."""

    def export(self, campaign: "CampaignSummary") -> Iterable[bytes]: ...

    def import_(self, file: BinaryIO, name: str | None) -> dict[str, Any]:
        """Gives the new campaign's `id`, `name`, `version`, `hash` and `gm_token`."""

    def add_to_library(self, campaign: "CampaignSummary", file: bytes, replace: bool, dry_run: bool) -> bytes:
        """Gives the answer's JSON."""

    def search_library(self, campaign: "CampaignSummary", words: str) -> list["LibraryListing"]: ...

    def library_file(self, campaign: "CampaignSummary") -> bytes: ...


@contextmanager
def opened(url: str | None) -> Iterator[Source]:
    from retcon.service.cli import terminal

    if url:
        from retcon.service.cli.remote import Remote

        with terminal.reporting_faults():
            yield Remote(url)
    else:
        from retcon.service.cli.local import Local

        with terminal.opened_store() as store:
            yield Local(store)
