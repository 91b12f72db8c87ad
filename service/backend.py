"""The store, with the threads and batches through which the event loop uses it."""

from collections.abc import Sequence
from contextlib import suppress

from service import metrics
from service.logs import logger
from service.settings import Settings
from service.store import schema
from service.store.errors import Unavailable
from service.store.opening import open_store
from service.store.writes import Head, Write
from service.workers import Batcher, Workers

_QUICK_THREADS = 4
_SLOW_THREADS = 2


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.store = open_store(settings, connections=_QUICK_THREADS + _SLOW_THREADS + 3)
        self.quick = Workers(_QUICK_THREADS, "quick")
        self.slow = Workers(_SLOW_THREADS, "slow")
        """For work that grows with a campaign, which must not keep ordinary reads waiting."""
        self.writer = Batcher(self.commit, "writer")
        self.heads = Batcher(self._heads, "heads")
        self.changed: set[str] = set()
        """The campaigns that other instances have not yet been told about."""

    def commit(self, writes: Sequence[Write]) -> set[str]:
        """The campaigns that are known to be written. Each of the others finds out for itself what happened."""
        metrics.BATCH_SIZE.observe(len(writes))
        try:
            with metrics.COMMIT_SECONDS.time():
                return self.store.database.commit(writes)
        except Unavailable:
            return set()
        except Exception:
            logger.exception("A commit failed, so its campaigns are tried singly")
            for write in writes:
                write.rows[schema.SNAPSHOTS].clear()
            return self._commit_singly(writes)

    def _commit_singly(self, writes: Sequence[Write]) -> set[str]:
        won = set()
        for write in writes:
            with suppress(Exception):
                won |= self.store.database.commit([write])
        return won

    def _heads(self, campaign_ids: list[str]) -> dict[str, Head]:
        # The first try may be what discovers that the database has restarted.
        with suppress(Unavailable):
            return self.store.heads(set(campaign_ids))
        return self.store.heads(set(campaign_ids))

    def close(self) -> None:
        for each in (self.writer, self.heads, self.quick, self.slow, self.store):
            each.close()
