"""What happens when a character acts or makes a check.

A check is two events, so that a player sees all of their own roll and nothing of what it was against.
"""

from typing import Literal

from retcon.domain.base.model import Frozen, sparse
from retcon.domain.base.vocabulary import NAMELESS, CharacterId
from retcon.domain.base.wording import counted, listed
from retcon.domain.engine.event import CharacterEvent, Voice
from retcon.domain.rulesets.custom.sheet import CustomSheet


class ActionUsed(CharacterEvent):
    """A character used an action."""

    public = ("character", "action", "targets")

    type: Literal["ActionUsed"] = "ActionUsed"
    action: str
    targets: tuple[CharacterId, ...]

    def tell(self, voice: Voice) -> str:
        aim = f" on {listed(map(voice.name, self.targets))}" if self.targets else ""
        return f"{voice.name(self.character)} uses {self.action}{aim}."


class NumberReplaced(CharacterEvent):
    """A command gave its own number in place of the sheet's or the game's, and did not add to it."""

    type: Literal["NumberReplaced"] = "NumberReplaced"
    name: str
    given: int | str
    usual: int | str

    def tell(self, voice: Voice) -> str:
        name = self.name.replace("_", " ")
        return f"For {voice.name(self.character)}'s {name}, {self.given} replaces the usual {self.usual}."


class CheckPassedOver(CharacterEvent):
    """A step called for a check from a character who is out of play, so nothing came of it."""

    public = ("character", "check", "condition")

    type: Literal["CheckPassedOver"] = "CheckPassedOver"
    check: str
    condition: str

    def tell(self, voice: Voice) -> str:
        return f"{voice.name(self.character)} is {voice.word(self.condition)}, and makes no {voice.word(self.check)}."


class SourceMissing(CharacterEvent):
    """A step was meant for the source of a blow or an effect, and that had none."""

    type: Literal["SourceMissing"] = "SourceMissing"
    step: str
    cause: str | None
    privy: tuple[CharacterId, ...] = (NAMELESS,)
    """It is the GM's alone, or players could tell a blow from nobody from a hidden character's."""

    def tell(self, voice: Voice) -> str:
        within = f" in {voice.word(self.cause)}" if self.cause else ""
        step = f"{voice.name(self.character)}'s '{self.step}' step{within}"
        return f"{step} does nothing, as no source or attacker was named."


class UsesChanged(CharacterEvent):
    """A limited action was used, came back, or failed to recharge."""

    type: Literal["UsesChanged"] = "UsesChanged"
    action: str
    used: int
    left: int

    def change(self, sheet: CustomSheet) -> CustomSheet:
        others = {action: used for action, used in sheet.used.items() if action != self.action}
        return sheet.but(used=others | {self.action: self.used} if self.used else others)

    def tell(self, voice: Voice) -> str:
        if voice.dice:
            result = "recharges" if self.left else "does not recharge"
            return f"{voice.name(self.character)}'s {voice.word(self.action)} {result}."
        return f"{voice.name(self.character)} has {counted(self.left, 'use')} of {voice.word(self.action)} left."


class ChecksDue(CharacterEvent):
    """The checks that a character has yet to make for its turn."""

    type: Literal["ChecksDue"] = "ChecksDue"
    checks: tuple[str, ...]

    def change(self, sheet: CustomSheet) -> CustomSheet:
        return sheet.but(due=self.checks)

    def tell(self, voice: Voice) -> str:
        return ""


class Modifier(Frozen):
    """Something that went into a check."""

    amount: int | str
    cause: str
    """A stat, a parameter or a condition."""
    to: str | None = sparse(None)
    """The stat or option that it changed, unless it was added to the roll."""
    is_switch: bool = sparse(False)
    """That option is either on or off, as advantage is."""

    def told(self, voice: Voice, is_part: bool = False) -> str:
        amount = self.amount if str(self.amount).startswith("-") else f"+{self.amount}"
        if self.cause in ("bonus", "modifier") and not self.to:
            is_penalty = self.cause == "bonus" and str(amount).startswith("-")
            return f"a {'penalty' if is_penalty else self.cause} of {amount}"
        changed = None if is_part or not self.to else voice.word(self.to)
        cause = "a trait" if self.cause == "trait" else voice.word(self.cause)
        is_switched_on = self.is_switch and not str(amount).startswith("-")
        return " ".join(filter(None, (None if is_switched_on else str(amount), changed, "from", cause)))


def _with(modifiers: tuple[Modifier, ...], voice: Voice) -> str:
    """What changed a stat that is itself added is told as a part of it, lest it seem to count twice."""
    added, told = {each.cause for each in modifiers if not each.to}, []
    for modifier in modifiers:
        if modifier.to not in added:
            parts = [
                each.told(voice, is_part=True) for each in modifiers if each.to == modifier.cause and not modifier.to
            ]
            told.append(modifier.told(voice) + (f" (including {listed(parts)})" if parts else ""))
    return f", with {listed(told)}" if told else ""


class CheckRolled(CharacterEvent):
    """A character rolled for a check."""

    type: Literal["CheckRolled"] = "CheckRolled"
    check: str
    about: tuple[str, ...] = sparse(())
    """The words that it was given, such as an ability."""
    total: int
    modifiers: tuple[Modifier, ...] = sparse(())
    privy: tuple[CharacterId, ...] = sparse(())
    """Others whose numbers are in the dice."""

    def tell(self, voice: Voice) -> str:
        check = " ".join(map(voice.word, (*self.about, self.check)))
        # A parameter called `dice` is the roll itself, which is shown already.
        modifiers = tuple(each for each in self.modifiers if each.cause != "dice" or not voice.dice)
        return f"{voice.name(self.character)} rolls {self.total} for {check}{voice.dice}{_with(modifiers, voice)}."

    def tally(self) -> dict[str, int]:
        return {"checks": 1}


class CheckJudged(CharacterEvent):
    """What came of the check just rolled."""

    public = ("character", "check", "outcome")
    glimpse = "{character}'s {check:word}: {outcome:word}."

    type: Literal["CheckJudged"] = "CheckJudged"
    check: str
    outcome: str
    total: int
    against: int | None = sparse(None)
    modifiers: tuple[Modifier, ...] = sparse(())
    """Those to what it was against, and those that others brought."""
    privy: tuple[CharacterId, ...] = sparse(())
    """Others whose numbers went into it."""

    def tell(self, voice: Voice) -> str:
        whose = f"{voice.name(self.privy[0])}'s " if len(self.privy) == 1 and NAMELESS not in self.privy else ""
        against = "" if self.against is None else f" against {whose}{self.against}"
        return f"That is {self.total}{against}{_with(self.modifiers, voice)}: {voice.word(self.outcome)}."
