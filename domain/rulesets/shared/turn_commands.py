"""What each game's commands for encounters and their order start from."""

from collections.abc import Collection
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from retcon.domain.base import limits
from retcon.domain.base.vocabulary import Character, Characters, Keyword, Number, Phrase
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.turn_keeping import TurnKeeping

_BOUNDED = Field(max_length=limits.TARGETS)


class EncounterStart(TurnKeeping):
    order: Characters | None = None
    """The turn order, if the table has settled it."""
    participants: Annotated[tuple[Character, ...], _BOUNDED] | None = None
    """Or who rolls for it. By default, the player characters. An empty list waits for characters to join."""
    initiative: Annotated[dict[Character, Number], _BOUNDED] | None = None
    """Totals that need no roll. These characters take part too."""
    groups: Annotated[dict[Phrase, Characters], _BOUNDED] | None = None
    """By name, those who share one roll and one turn. They take part too."""

    @model_validator(mode="after")
    def _has_one_list(self) -> Self:
        if self.order and self.participants:
            raise ValueError("give `order` or `participants`, not both")
        return self


class EncounterJoin(TurnKeeping):
    character: Character
    initiative: Number | Keyword[Literal["roll"]] | None = None
    """A total, or `roll`. By default it rolls if the encounter began empty, and otherwise goes last."""
    before: Character | None = None
    """Or whom it goes ahead of."""
    group: Phrase | None = None
    """The group whose turn it shares. The first to join one sets its place."""

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if self.initiative is not None and self.before:
            raise ValueError("give `initiative` or `before`, not both")
        return self

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        skips_the_dice = isinstance(self.initiative, int) and campaign.settings.physical_dice != "anyone"
        return self.character in own and not (self.before or self.group or skips_the_dice)

    def rivals(self, campaign: Campaign) -> Collection[str]:
        return campaign.stage.turns.initiative if campaign.stage.turns else ()

    def completed(self, campaign: Campaign) -> Self:
        turns = campaign.stage.turns
        has_faces = any(name.lower().startswith("initiative") for name in self.dice or ())
        rolls = self.initiative is None and not self.before and (has_faces or (turns and turns.began_empty))
        return self.but(initiative="roll") if rolls else self


class EncounterLeave(TurnKeeping):
    character: Character


class EncounterEnd(TurnKeeping):
    pass


class OrderMove(TurnKeeping):
    character: Character
    """Its group moves with it."""
    initiative: Number | None = None
    before: Character | None = None
    after: Character | None = None

    @model_validator(mode="after")
    def _has_one_place(self) -> Self:
        if [self.initiative, self.before, self.after].count(None) != 2:
            raise ValueError("give one of `initiative`, `before` and `after`")
        return self


class InitiativeRoll(TurnKeeping):
    characters: Characters | None = None
    """By default, everyone in the encounter."""
