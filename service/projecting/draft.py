"""A new campaign on its way in, from a creation, a fork or an import. Nobody sees it until it is finished."""

from collections.abc import Iterable, Iterator

from retcon.domain.campaign.campaign import UNBORN
from retcon.domain.campaign.roster import SeatGranted
from retcon.domain.engine.library import LibraryItem
from retcon.domain.timeline import forks
from retcon.domain.timeline.entry import Step
from retcon.domain.timeline.entry_builder import RequestContext
from retcon.service.concurrency.time_slicing import give_way, sliced
from retcon.service.projecting.journal import Search
from retcon.service.projecting.past import StoredPast
from retcon.service.projecting.rows import RowBuilder, sheet_rows
from retcon.service.store import log
from retcon.service.store.application import Store
from retcon.service.store.drafts import UnlistedCampaign
from retcon.service.store.errors import Unavailable
from retcon.service.store.library import ItemRow
from retcon.service.store.projected import StoredProjections

_COPIED_AT_ONCE = 500
_BYTES_AT_ONCE = 1_000_000


class CampaignDraft:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._stored = UnlistedCampaign(store)
        self._waiting = RowBuilder()
        self._waiting_bytes = 0
        self.id = self._stored.id
        self.campaign = UNBORN

    def add(self, step: Step) -> None:
        line = self._waiting.add(step)
        self.campaign = step.after
        self._waiting_bytes += len(line.entry) + len(line.sheets)
        give_way()
        if self._waiting_bytes > _BYTES_AT_ONCE:
            self._stored.add(self._waiting.rows())
            self._waiting, self._waiting_bytes = RowBuilder(), 0

    def add_library(self, items: Iterable[LibraryItem]) -> None:
        if rows := [ItemRow.of(item) for item in sliced(items)]:
            self._stored.add_to_library(rows, RowBuilder().rows())

    def fork(self, source_id: str, past: StoredPast, point: int, context: RequestContext) -> Iterator[None]:
        """Takes another campaign's story up to a point, with the secrets that it has now."""
        last, spans = forks.ending(point, past)
        yield from self._copy(source_id, last)
        originals = []
        for entry in (entry for span in spans for entry in past.entries(*span)):
            self.add(forks.retold(self.campaign, entry))
            originals.append(entry.record)
        yield

        def is_live(number: int) -> bool:
            return past.journal.first(Search(number, number, status="live")) is not None

        secrets = forks.secrets_of(past.now, self.campaign, originals, is_live)
        for step in forks.keeping(secrets, self.campaign, context):
            self.add(step)
        self._waiting.sheets |= dict(sheet_rows(self.campaign))

    def _copy(self, source_id: str, last: int) -> Iterator[None]:
        """Takes another campaign's first entries, and its library as it is now."""
        store, previous = self._store, None
        self.campaign = store.campaign_after(source_id, last)
        for first in range(1, last + 1, _COPIED_AT_ONCE):
            final, builder = min(last, first + _COPIED_AT_ONCE - 1), RowBuilder()
            for entry in log.entries(store.database, store.mapper, source_id, first, final):
                builder.add_key_and_statuses(entry.record, entry.events, previous)
                previous = entry.record
            self._stored.copy(source_id, first, final, builder.rows())
            yield
        # Had the source been erased meanwhile, or rebuilt by another release, rows could be missing or wrong.
        StoredProjections(store.database, source_id).check_claim()

    def finish(self, name: str, gm: SeatGranted, key: str | None = None, fingerprint: str = "") -> bool:
        """False if another request has finished with this idempotency key."""
        try:
            return self._stored.publish(self._waiting.rows(), self.campaign, name, gm, key, fingerprint)
        except Unavailable:
            # If only the commit's answer was lost, this is the one chance to hand over the GM's token.
            if self._store.checkpoints([self.id]):
                return True
            raise

    def abandon(self) -> Iterator[None]:
        """Erases what was stored so far, unless the campaign was finished."""
        return self._stored.abandon()
