"""One command being decided: the state so far, and the events and rolls that led to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, Protocol, TypeVar, cast

from retcon.domain.base import limits
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import NAMELESS
from retcon.domain.campaign.campaign import Campaign, ChapterKind
from retcon.domain.campaign.cast import in_order
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.campaign.stage import Settings, Stage
from retcon.domain.dice.roll import Roll
from retcon.domain.dice.roller import DiceRoller
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.event import Event
from retcon.domain.engine.prior_decision import PriorDecision
from retcon.domain.engine.rules_version import RULES_VERSION

GameSheet = TypeVar("GameSheet", bound=Sheet)
GameSettings = TypeVar("GameSettings", bound=Settings)


class Spelling(Protocol):
    """What most rules need of their ruleset. `ruleset_of(play)` gives all of it."""

    def word(self, keyword: str) -> str: ...


class Play(Generic[GameSheet, GameSettings]):
    """A rule reads from this, rolls with it and emits into it. Each event takes effect as it is emitted."""

    def __init__(
        self,
        campaign: Campaign,
        ruleset: Spelling,
        roller: DiceRoller,
        sees: Callable[[Sheet], bool],
        allowance: Allowance,
        prior: PriorDecision | None = None,
    ) -> None:
        self.campaign = campaign
        self.ruleset = ruleset
        self.events: list[Event] = []
        self.acting: str | None = None
        """Who is credited with the damage, where the outcome settles that and not the command."""
        self.rules_version = prior.original.rules_version if prior else RULES_VERSION
        self.is_from_player = False
        """Whether a player's seat sent the command, now or when it was first played."""
        self._roller = roller
        self._sees = sees
        self._prior = prior
        self.allowance = allowance

    @property
    def settings(self) -> GameSettings:
        return self.campaign.settings  # type: ignore[return-value]

    @property
    def stage(self) -> Stage:
        return self.campaign.stage

    @property
    def is_cinematic(self) -> bool:
        return self.stage.scene is not None and self.stage.scene.mode == "cinematic"

    def sheet(self, character: str) -> GameSheet:
        return self.campaign.cast[character]  # type: ignore[return-value]

    def sheets(self, where: Callable[[GameSheet], object]) -> list[GameSheet]:
        """Those that match, in a fixed order. This looks at the whole cast, so keep it out of frequent commands."""
        return cast(list[GameSheet], in_order(sheet for sheet in self._everyone() if where(sheet)))

    def anyone(self, where: Callable[[GameSheet], object]) -> bool:
        return any(map(where, self._everyone()))

    def _everyone(self) -> Iterator[GameSheet]:
        return cast(Iterator[GameSheet], iter(self.campaign.cast))

    def sees(self, character: str) -> bool:
        """Whether the sender does."""
        return self._sees(self.campaign.cast[character])

    def is_secret(self, character: str) -> bool:
        """Whether players may not know its numbers."""
        sheet = self.campaign.cast.get(character)
        return character == NAMELESS if sheet is None else sheet.kind != "pc" or sheet.hidden

    def read_secret(self) -> None:
        """Before using a secret number that lies on a player's own sheet. It counts as a look at an NPC's."""
        self.campaign.cast.get(NAMELESS)

    def name(self, character: str) -> str:
        """For a refusal's message, which must not name someone whom the sender cannot see."""
        return self.campaign.cast.label(character) if self.sees(character) else "someone else"

    def next_number(self, kind: ChapterKind) -> int:
        return (self._prior and self._prior.numbers.get(kind)) or int(getattr(self.campaign.numbers, kind)) + 1

    def is_new_input(self, text: str) -> bool:
        """Of a part of the command. What a log holds was taken once, and no later refusal is for it."""
        return not (self._prior and self._prior.said(text))

    def emit(self, event: Event) -> None:
        if len(self.events) >= limits.EVENTS_IN_AN_ENTRY:
            raise Refusal("too_many_events", f"One command can cause {limits.EVENTS_IN_AN_ENTRY:,} events. Split it.")
        self.allowance.spend_events(1)
        self.campaign = event.evolve(self.campaign)
        self.events.append(event)

    def roll(self, purpose: str, expression: str, by: str | None = None) -> int:
        """A roll named `purpose`. `by` is the character whose dice and modifiers these are."""
        return self._roll(purpose, purpose, expression, by)

    def roll_for(
        self, character: str, purpose: str, expression: str, by: str | None = None, cause: str | None = None
    ) -> int:
        """A roll named `purpose:character`, for a command that may make one for each of several.

        The dice are that character's, unless they are rolled `by` another.
        """
        return self._roll(f"{purpose}:{character}", purpose, expression, by or character, cause)

    def _roll(self, name: str, purpose: str, expression: str, by: str | None, cause: str | None = None) -> int:
        total = self._roller.roll(name, purpose, expression, by, len(self.events), cause)
        self.allowance.spend_dice(len(self._roller.rolls[-1].faces))
        return total

    @property
    def last_roll(self) -> Roll:
        return self._roller.rolls[-1]

    def expect(self, character: str, purpose: str, causes: Sequence[str]) -> None:
        """Says which causes the rolls named `purpose:character` can have."""
        self._roller.pass_on(f"{purpose}:{character}", causes)

    def amount(
        self,
        purpose: str,
        amount: int | str,
        character: str | None = None,
        by: str | None = None,
        cause: str | None = None,
    ) -> int:
        """A number as given, or dice rolled for it. Never below 0."""
        if isinstance(amount, int):
            return amount
        return max(
            0, self.roll_for(character, purpose, amount, by, cause) if character else self.roll(purpose, amount, by)
        )
