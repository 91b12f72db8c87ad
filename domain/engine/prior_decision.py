"""What a command keeps of its original when a retcon decides it again, amended or not."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from retcon.domain.base.mentions import character_fields
from retcon.domain.base.names import normalized
from retcon.domain.campaign.campaign import ChapterKind
from retcon.domain.campaign.record import EntryRecorded
from retcon.domain.dice.roll import Roll
from retcon.domain.dice.roller import Given, successors
from retcon.domain.engine.command import PlayCommand


class PriorDecision(Struct, frozen=True):
    original: EntryRecorded
    numbers: Mapping[ChapterKind, int]
    brings_dice: bool = False
    is_amended: bool = False

    def said(self, text: str) -> bool:
        """Whether this part of the command is the original's, and so is no new input."""
        return not self.is_amended or normalized(text) in normalized(str(self.original.command))

    def rolls_for(self, command: PlayCommand) -> list[Roll]:
        """The original's, and for a character who now stands in another's place, that one's."""
        if not (rolls := self.original.rolls) or not (heirs := self._heirs(command)):
            return list(rolls)
        names = {roll.name for roll in rolls}
        handed_on = (roll.but(name=_handed_on(roll.name, heirs)) for roll in rolls)
        return [*rolls, *(roll for roll in handed_on if roll.name not in names)]

    def dice_for(self, command: PlayCommand) -> Given | None:
        """The faces that the table gave, which may include some that the original had no use for."""
        if not (given := self.original.command.get("dice")):
            return None
        heirs = self._heirs(command)
        return {_handed_on(name, heirs): it if it == "server" else tuple(it) for name, it in given.items()}

    def _heirs(self, command: PlayCommand) -> dict[str, str]:
        heirs: dict[str, str] = {}
        for field in character_fields(type(command)):
            if (old := _listed(self.original.command.get(field))) != (new := _listed(getattr(command, field))):
                heirs |= successors(old, new)
        return heirs


def _listed(characters: Any) -> list[str]:
    return [characters] if isinstance(characters, str) else list(characters or ())


def _handed_on(name: str, heirs: Mapping[str, str]) -> str:
    purpose, _, character = name.partition(":")
    return f"{purpose}:{heirs[character]}" if character in heirs else name
