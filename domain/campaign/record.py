"""What the log keeps about an entry beside its events."""

from datetime import datetime
from typing import Any

from msgspec import Raw, Struct, json

from retcon.domain.base.vocabulary import Role
from retcon.domain.dice.roll import Roll


class Actor(Struct, frozen=True):
    """The seat that sent a command."""

    seat: str
    name: str
    role: Role


class Story(Struct, frozen=True, array_like=True):
    """The live entries: `first` to `head` without a gap, and before them the story whose head is `base`."""

    head: int
    first: int
    base: int

    def followed_by(self, number: int) -> "Story":
        return Story(number, self.first, self.base) if number == self.head + 1 else Story(number, number, self.head)


class Secrets(Struct, frozen=True):
    """What a fork's source made secret after the fork's last entry."""

    characters: tuple[tuple[str, int, bool, bool], ...]
    """Each one's id and the entry that it joined at, and whether it is hidden and an NPC."""
    entries: tuple[int, ...]
    """Notes and rolls, by their origins."""


class EntryRecorded(Struct, frozen=True, kw_only=True, omit_defaults=True, tag=True):
    """The last row of every entry."""

    number: int
    request: int
    request_end: int
    at: datetime
    played_at: datetime | None = None
    """Where that is not `at`: the time of the entry that a retcon put this one in place of, or after."""
    actor: Actor
    by: str | None = None
    session: int | None = None
    scene: int | None = None
    round: int | None = None
    command: dict[str, Any]
    named: tuple[str, ...]
    """The characters that the command names."""
    acting: str | None = None
    rolls: tuple[Roll, ...]
    seed: str
    rules_version: int = 0
    """Of the rules that decided it."""
    key: str | None = None
    fingerprint: str | None = None
    """Of the request's body, to tell a retry from a reused idempotency key."""
    story: Story
    undo: int | None = None
    """The request that the next undo takes back."""
    redo: int | None = None
    """The undo that the next redo reverses."""
    replaces: int | None = None
    origin: int | None = None
    """The entry that this one stands in for, through any number of retcons."""
    differs: bool | None = None
    """Of a replacement: whether its own outcome or rolls are not those of the entry that it replaces."""
    kept: bool | None = None
    """Its outcome is the GM's ruling, which no retcon decides again."""
    secrets: Secrets | None = None
    """They hold from here on, whatever becomes of this entry."""
    hash: str | None = None

    @property
    def is_play(self) -> bool:
        """Undo, redo, rewind and retcon entries move the head and are never part of the story."""
        return self.story.head == self.number

    @property
    def withdraws(self) -> bool:
        """Whether it makes a secret of the entry that it stands in for."""
        return bool(self.origin and self.command.get("secret"))

    def as_json(self) -> bytes:
        return _encode(self)


def _written(roll: Roll) -> Raw:
    return Raw(Roll.__pydantic_serializer__.to_json(roll, exclude_none=True))


def _read(_: type, roll: Any) -> Any:
    return Roll.__pydantic_validator__.validate_python(roll)


# A roll is a pydantic model, as events and the API's answers hold rolls too.
_encode = json.Encoder(enc_hook=_written).encode
read_record = json.Decoder(EntryRecorded, dec_hook=_read).decode
