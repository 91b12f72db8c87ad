"""What a RISE character can do. Its player may send any of these."""

from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from retcon.domain.base import limits
from retcon.domain.base.model import Input
from retcon.domain.base.vocabulary import Character, Characters, Count, Keyword, Name, Number, Phrase
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.engine.command import Action
from retcon.domain.rulesets.rise.events import Gait
from retcon.domain.rulesets.rise.skill_tests import Circumstances

Maneuver = Literal["lie_down", "stand_up", "mount", "dismount"]


class TurnAction(Action):
    """In an encounter, this takes one of the actions of the character's own turn."""

    free: bool = False
    """For the GM: outside the turn and at no cost in actions, as for a prepared action."""

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        return not self.free and super().is_open_to(own, campaign)


class Targeting(Input):
    """An attack on one part of the body."""

    body_part: Name
    penalty: Count
    """How much harder that part is to hit."""


class Attack(Circumstances, TurnAction):
    """Major action: 3d6 + the weapon's bonus, to meet the target's Evasion."""

    rolls = ("attack", "damage")

    type: Literal["rise.attack"] = "rise.attack"
    target: Character
    weapon: Name
    distance: Count | None = None
    """In meters. By default the target is close enough."""
    targeting: Targeting | None = None


class Cure(Input):
    """A try at removing a status, which the GM sends."""

    status: Phrase
    tn: Number
    """The number that the GM sets for the test."""


class FirstAid(Circumstances, TurnAction):
    """Major action: an Int (Medicine) test that heals half its result, or cures a status."""

    rolls = ("medicine",)

    type: Literal["rise.first_aid"] = "rise.first_aid"
    target: Character
    cure: Cure | None = None


class Hide(Circumstances, TurnAction):
    """Major action: a Dex (Stealth) test, to meet the Perception of every opponent."""

    rolls = ("stealth", "perception")

    type: Literal["rise.hide"] = "rise.hide"
    opponents: Characters
    aware: Characters | None = None
    """The opponents who knew where the character was. They have advantage."""
    perception_skills: Annotated[dict[Character, Phrase], Field(max_length=limits.TARGETS)] | None = None
    """The skill that an opponent chooses, where that is not `perception`. Only the GM may give it."""
    obscured: bool = True
    """Nobody can hide in plain view."""

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        """Choosing the opponents' skills would be choosing the difficulty."""
        return not self.perception_skills and super().is_open_to(own, campaign)


class Cast(Circumstances, TurnAction):
    """The spell's own action: 3d6 + its power, to meet its Target Number. Only success costs MP."""

    rolls = ("casting", "save", "damage", "healing")

    type: Literal["rise.cast"] = "rise.cast"
    spell: Name
    targets: Characters | None = None
    """Whose sheets it affects, which may include the caster's."""
    distance: Count | None = None
    """To the farthest target, in meters."""
    separate_rolls: bool = False


class Push(Action):
    """Make the spell that just failed work after all, at double its MP. It takes no further action."""

    rolls = ("save", "damage", "healing")

    type: Literal["rise.push"] = "rise.push"


class Move(TurnAction):
    """Minor action: move up to Speed."""

    type: Literal["rise.move"] = "rise.move"
    meters: Count = 0
    gait: Keyword[Gait] = "walk"
    """Anything but walking is at half Speed."""
    maneuver: Keyword[Maneuver] | None = None
    """Uses half the distance."""


class Activate(TurnAction):
    """Minor action: use, ready, reload or swap an item. The GM rules on what it does."""

    type: Literal["rise.activate"] = "rise.activate"
    item: Name | None = None


class Defend(TurnAction):
    """Minor action, once a turn: +1 Evasion until the round ends."""

    type: Literal["rise.defend"] = "rise.defend"


class Concentrate(TurnAction):
    """Minor action: keep a spell going for another turn."""

    type: Literal["rise.concentrate"] = "rise.concentrate"


class Feat(TurnAction):
    """Use a Feat, in anyone's turn and at no cost. The GM rules on what it does."""

    type: Literal["rise.feat"] = "rise.feat"
    feat: Name | None = None
