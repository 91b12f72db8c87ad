"""The GM's commands in RISE."""

from typing import Literal, Self

from pydantic import Field, model_validator

from retcon.domain.base.vocabulary import Character, Characters, Count, Keyword, Label, Number, Phrase, Positive
from retcon.domain.dice.notation import Amount
from retcon.domain.engine.command import NewCharacter, PlayCommand
from retcon.domain.engine.turn_keeping import TurnDelay, TurnEnd, TurnJump
from retcon.domain.rulesets.rise.gear import Spells, Weapons
from retcon.domain.rulesets.rise.sheet import Fatigue, Scores, Skills
from retcon.domain.rulesets.rise.skill_tests import Circumstances
from retcon.domain.rulesets.shared.adjust import Adjustment
from retcon.domain.rulesets.shared.blow import Blow
from retcon.domain.rulesets.shared.effects import StatusRuling
from retcon.domain.rulesets.shared.turn_commands import (
    EncounterEnd,
    EncounterJoin,
    EncounterLeave,
    EncounterStart,
    InitiativeRoll,
    OrderMove,
)

RestKind = Literal["breather", "short", "long"]


class AddCharacter(NewCharacter):
    """Add a character, with full HP and MP."""

    type: Literal["rise.add_character"] = "rise.add_character"
    hp: Positive
    mp: Count
    speed: Count
    stats: Scores = Field(default_factory=dict)
    """`dex`, `end`, `hrt` and `int`, which default to 0, and any others."""
    skills: Skills = Field(default_factory=dict)
    """The rules use `medicine`, `stealth`, `perception`, `recovery` and `spirit`."""
    armor: Count = 0
    weapons: Weapons = ()
    spells: Spells = ()


class Adjust(Adjustment):
    """Correct a value on a sheet. Evasion follows Dex, and a character at 0 HP is down."""

    type: Literal["rise.adjust"] = "rise.adjust"


class StartEncounter(Circumstances, EncounterStart):
    """Begin taking turns, in a given order or by Perception tests. It opens a scene if none is open."""

    type: Literal["rise.start_encounter"] = "rise.start_encounter"


class JoinEncounter(Circumstances, EncounterJoin):
    """Give a character a place in the turn order. A player may join with their own."""

    type: Literal["rise.join_encounter"] = "rise.join_encounter"


class LeaveEncounter(EncounterLeave):
    """Take a character out of the turn order."""

    type: Literal["rise.leave_encounter"] = "rise.leave_encounter"


class EndTurn(TurnEnd):
    """Pass to the next character who is not down. After the last, the round ends. A player may end their own turn."""

    type: Literal["rise.end_turn"] = "rise.end_turn"


class DelayTurn(TurnDelay):
    """Keep the rest of this turn for later in the round. A player may delay their own."""

    type: Literal["rise.delay_turn"] = "rise.delay_turn"


class GoToTurn(TurnJump):
    """End this turn and go on from a character's, in the same round."""

    type: Literal["rise.go_to_turn"] = "rise.go_to_turn"


class MoveInOrder(OrderMove):
    """Give a character another place in the turn order. Nobody gains or loses a turn in this round."""

    type: Literal["rise.move_in_order"] = "rise.move_in_order"


class RollInitiative(Circumstances, InitiativeRoll):
    """Roll for places again. Nobody gains or loses a turn in this round."""

    type: Literal["rise.roll_initiative"] = "rise.roll_initiative"


class EndEncounter(EncounterEnd):
    """Stop taking turns. The scene stays open."""

    type: Literal["rise.end_encounter"] = "rise.end_encounter"


class Damage(Blow):
    """Take HP, regardless of armor."""

    rolls = ("damage",)

    type: Literal["rise.damage"] = "rise.damage"
    targets: Characters
    amount: Amount
    separate_rolls: bool = False


class Heal(PlayCommand):
    """Restore HP or MP."""

    rolls = ("healing",)

    type: Literal["rise.heal"] = "rise.heal"
    targets: Characters
    amount: Amount
    to: Keyword[Literal["hp", "mp"]] = "hp"
    separate_rolls: bool = False


class SkillTest(Circumstances, PlayCommand):
    """Call for a test: 3d6 + stat + skill."""

    rolls = ("test",)

    type: Literal["rise.test"] = "rise.test"
    character: Character
    stat: Label | None = None
    skill: Phrase | None = None
    tn: Number | None = None
    """The number to meet, if there is one."""


class SetStatus(StatusRuling):
    """Give a status, replacing its present duration, or remove it."""

    type: Literal["rise.set_status"] = "rise.set_status"
    status: Phrase


class Dispel(PlayCommand):
    """End a character's concentration, and every recurring effect that is on it."""

    type: Literal["rise.dispel"] = "rise.dispel"
    character: Character


class SetFatigue(PlayCommand):
    """Rule how tired a character is."""

    type: Literal["rise.set_fatigue"] = "rise.set_fatigue"
    character: Character
    level: Fatigue
    """0 is Well Rested, 1 normal, 2 Drained and 3 Exhausted."""


class PassTime(PlayCommand):
    """Advance the clock, outside an encounter. Lasting effects tick every 10 seconds of it."""

    rolls = ("recurring",)

    type: Literal["rise.pass_time"] = "rise.pass_time"
    minutes: Positive


class Rest(Circumstances, PlayCommand):
    """Take a breather, a short rest or a long rest together, outside an encounter."""

    rolls = ("recovery", "spirit", "recurring")

    type: Literal["rise.rest"] = "rise.rest"
    characters: Characters | None = None
    """By default, the player characters."""
    kind: Keyword[RestKind]
    interrupted: bool = False
    """Nobody wakes Well Rested from an interrupted long rest."""

    @model_validator(mode="after")
    def _only_sleep_is_interrupted(self) -> Self:
        if self.interrupted and self.kind != "long":
            raise ValueError("only a long rest can be `interrupted`")
        return self
