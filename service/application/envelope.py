"""A command on its way to a campaign, and the reply on its way back."""

from collections.abc import Collection
from hashlib import blake2b

from msgspec import Struct

from retcon.domain.base.refusal import Forbidden
from retcon.domain.campaign.roster import ADMIN, Roster, Seat
from retcon.domain.engine.command import Command, PlayCommand
from retcon.domain.timeline.arrivals import needs_spelling_out
from retcon.domain.timeline.commands import Batch
from retcon.projections.reading import Outcome
from retcon.service.base.errors import Unauthorized

_SMALL_BATCH = 10


class CommandEnvelope(Struct):
    """A command as a client sent it."""

    token_hash: str | None
    """None for the admin."""
    command: Command
    seed: str
    key: str | None = None
    if_match: Collection[int] | None = None
    dry_run: bool = False
    is_large: bool = False

    @property
    def is_light(self) -> bool:
        """Quick to decide, and needs nothing from the database."""
        if self.is_large or needs_spelling_out(self.command):
            return False
        command = self.command
        return isinstance(command, PlayCommand) or (
            isinstance(command, Batch) and len(command.commands) <= _SMALL_BATCH
        )

    @property
    def fingerprint(self) -> str | None:
        return blake2b(self.command.as_json(), digest_size=12).hexdigest() if self.key else None


class Reply(Struct):
    seat: Seat
    outcome: Outcome
    size: int
    """Bytes of journal lines, by which the work of answering grows."""
    is_repeat: bool = False


def seat_of(token_hash: str | None, roster: Roster) -> Seat:
    if seat := ADMIN if token_hash is None else roster.seats.get(token_hash):
        return seat
    raise Unauthorized


def gm_of(token_hash: str | None, roster: Roster) -> Seat:
    if (seat := seat_of(token_hash, roster)).role != "gm":
        raise Forbidden("Only the GM may do this.")
    return seat
