"""The commands of a game of your own. The names that they take come from the campaign's definition."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self, cast

from pydantic import BeforeValidator, Field, model_validator

from retcon.domain.base.model import Input, sparse
from retcon.domain.base.refusal import Forbidden
from retcon.domain.base.vocabulary import Character, Characters, Count, Label, Name, Number, Phrase, Positive, Prose
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.dice.notation import Amount
from retcon.domain.engine.command import Action, NewCharacter, PlayCommand
from retcon.domain.engine.turn_keeping import TurnDelay, TurnEnd, TurnJump
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.formula import Value
from retcon.domain.rulesets.custom.repertoire import CHOICE, action_of, check_are_a_players
from retcon.domain.rulesets.custom.script import BOUNDED, Amounts, Arguments, Defences
from retcon.domain.rulesets.custom.sheet import Actions, CustomSheet, Items, Stats, Texts
from retcon.domain.rulesets.shared.adjust import Adjustment
from retcon.domain.rulesets.shared.blow import Blow
from retcon.domain.rulesets.shared.defences import Labels
from retcon.domain.rulesets.shared.effects import Recurring, StatusRuling
from retcon.domain.rulesets.shared.turn_commands import (
    EncounterEnd,
    EncounterJoin,
    EncounterLeave,
    EncounterStart,
    InitiativeRoll,
    OrderMove,
)


class AddCharacter(NewCharacter):
    """Add a character. What it leaves out has the definition's usual value."""

    rolls = ("maximum",)

    type: Literal["custom.add_character"] = "custom.add_character"
    pools: Annotated[dict[Label, Amount], BOUNDED] = Field(default_factory=dict)
    """The maximum of each, or dice to roll for it."""
    stats: Stats = Field(default_factory=dict)
    resistant: Labels = ()
    """Damage types that do half."""
    immune: Labels = ()
    """Damage types and conditions."""
    vulnerable: Labels = ()
    """Damage types that do double."""
    defences: Defences = sparse(())
    """Those that are flat, or that some blows get past."""
    modifiers: Amounts = sparse({})
    """Those that it always has."""
    actions: Actions = sparse(())
    items: Items = sparse({})
    text: Texts = sparse({})


class Act(Action):
    """Use an action of the sheet or of the game. The rules roll for it and apply what follows."""

    rolls = ("damage", "healing", "cost", "amount")
    may_repeat = ("targets",)

    type: Literal["custom.act"] = "custom.act"
    action: Name
    targets: Characters | None = None
    with_: Arguments = sparse({}, alias="with")
    """Its options, such as `advantage`, and `choice`. The GM may give any of its parameters."""
    free: bool = sparse(False)
    """The GM lets it through at no cost, whether or not the character could act."""

    def needs_ability(self) -> bool:
        return not self.free

    @property
    def options(self) -> dict[str, Value]:
        return {name: value for name, value in self.with_.items() if name != CHOICE}

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        if self.character not in own:
            return False
        game, sheet = cast(Definition, campaign.settings), cast(CustomSheet, campaign.cast[self.character])
        action = action_of(game, sheet, self.action, self.with_.get(CHOICE))
        if self.free or action.rule.pattern:
            raise Forbidden(f"Only the GM can use {'an action for `free`' if self.free else 'a bare pattern'}.")
        check_are_a_players(action.filled, self.options)
        return True


class Check(Action):
    """Make one of the game's checks."""

    type: Literal["custom.check"] = "custom.check"
    check: Label
    against: Number | None = None
    """The GM's to give. Without it or one of its own, a check may have a total and no outcome."""
    with_: Arguments = sparse({}, alias="with")
    """Its options, such as `advantage`. The GM may give any of its parameters."""

    def needs_ability(self) -> bool:
        return False

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        if self.character in own and self.check in (game := cast(Definition, campaign.settings)).checks:
            check_are_a_players(game.check(self.check), self.with_)
        return self.character in own


class Gain(PlayCommand):
    """Count something up or down that is neither damage nor healing: an item, gold, a clock of the table."""

    type: Literal["custom.gain"] = "custom.gain"
    character: Character | None = None
    """Whose item or pool it is. Without one, it is the table's. A player may change their own items."""
    thing: Phrase
    amount: Number = 0
    """Below 0 for a loss."""
    max: Count | None = None
    """Gives a pool of the table its size. 0 puts it away."""

    @model_validator(mode="after")
    def _sizes_only_the_tables(self) -> Self:
        if self.character and self.max is not None:
            raise ValueError("`max` is for a pool of the table; adjust a character's maximum with custom.adjust")
        return self

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        return self.character in own and self.thing not in cast(Definition, campaign.settings).pools


class Write(Action):
    """Write a piece of free text on a sheet, such as a wound or a bond."""

    type: Literal["custom.write"] = "custom.write"
    field: Phrase
    text: Prose | None = None
    """Without it, the piece is erased."""

    def needs_ability(self) -> bool:
        return False


class PoolRuling(PlayCommand):
    targets: Characters
    pool: Label | None = None
    """Unless it is the game's default pool."""
    amount: Amount
    separate_rolls: bool = False


class Damage(Blow, PoolRuling):
    """Harm one or more characters. Resistances apply, then the pool's buffer."""

    rolls = ("damage",)

    type: Literal["custom.damage"] = "custom.damage"
    damage_type: Label | None = None
    """For whatever has no label of its own, as `1d8[slashing]+1d6[fire]` has."""
    tags: Labels = sparse(())
    """Such as `magical`, which gets past some defences."""
    halved: Characters | None = None
    """The targets who take half, as after a saving throw."""


class Heal(PoolRuling):
    """Restore a pool, or fill a buffer."""

    rolls = ("healing",)

    type: Literal["custom.heal"] = "custom.heal"


class Spend(Action):
    """Pay for something out of a pool, which must cover it. No buffer or resistance applies."""

    rolls = ("cost",)

    type: Literal["custom.spend"] = "custom.spend"
    pool: Label | None = None
    """Unless it is the game's default pool."""
    amount: Amount = 1


class Save(Input):
    """A check at the end of each of the bearer's turns. Passing it ends the condition."""

    check: Label
    against: Number | None = None
    with_: Arguments = sparse({}, alias="with")


def _labelled(given: Any) -> Any:
    if isinstance(given, dict) and isinstance(kind := given.get("damage_type"), str) and "damage" in given:
        return {name: it for name, it in given.items() if name != "damage_type"} | {
            "damage": f"{given['damage']}[{kind}]"
        }
    return given


class SetCondition(StatusRuling):
    """Give a condition, replacing its present duration, or remove it. What recurs goes to the default pool."""

    type: Literal["custom.set_condition"] = "custom.set_condition"
    condition: Phrase
    """One of the game's, or with `modifiers` or `defences`, any name."""
    recurring: Annotated[Recurring, BeforeValidator(_labelled)] | None = None
    """Needs `rounds`, `until` or `save`. Its damage has a type by a label, as in `1d6[poison]`."""
    value: Positive | None = None
    """Its level. If the condition stacks, this is added; if it is being removed, this much is."""
    until: Label | None = None
    """turn_start, turn_end, source_turn_start, source_turn_end, this_turn, roll, or one of the game's rests."""
    source: Character | None = None
    parent: Phrase | None = None
    """A condition of the source, such as `concentrating`, with which it ends."""
    save: Save | None = None
    modifiers: Amounts | None = None
    defences: Defences | None = None

    def has_an_end(self) -> bool:
        return bool(self.rounds or self.until or self.save or self.parent)


class Rest(PlayCommand):
    """Take one of the game's rests, outside an encounter. It outlasts whatever is counted in rounds."""

    rolls = ("recovery",)

    type: Literal["custom.rest"] = "custom.rest"
    characters: Characters | None = None
    """By default, the player characters."""
    kind: Label


class Adjust(Adjustment):
    """Correct a value on a sheet. Maximums follow stats, and thresholds apply. Setting a maximum gives a new pool."""

    type: Literal["custom.adjust"] = "custom.adjust"


class Discard(PlayCommand):
    """Take a pool or a stat off sheets, which lets the definition drop it."""

    type: Literal["custom.discard"] = "custom.discard"
    characters: Characters | None = None
    """By default, everyone."""
    pool: Label | None = None
    stat: Label | None = None

    @model_validator(mode="after")
    def _names_one_thing(self) -> Self:
        if (self.pool is None) == (self.stat is None):
            raise ValueError("give either `pool` or `stat`")
        return self


class StartEncounter(EncounterStart):
    """Begin taking turns, in a given order or by the game's initiative. It opens a scene if none is open."""

    type: Literal["custom.start_encounter"] = "custom.start_encounter"


class JoinEncounter(EncounterJoin):
    """Give a character a place in the turn order. A player may join with their own."""

    type: Literal["custom.join_encounter"] = "custom.join_encounter"


class LeaveEncounter(EncounterLeave):
    """Drop a character from the turn order."""

    type: Literal["custom.leave_encounter"] = "custom.leave_encounter"


class EndTurn(TurnEnd):
    """Pass to the next character whose conditions allow a turn. A player may end their own."""

    type: Literal["custom.end_turn"] = "custom.end_turn"


class DelayTurn(TurnDelay):
    """Keep the rest of this turn for later in the round. A player may delay their own."""

    type: Literal["custom.delay_turn"] = "custom.delay_turn"


class GoToTurn(TurnJump):
    """End this turn and go on from a character's, in the same round."""

    type: Literal["custom.go_to_turn"] = "custom.go_to_turn"


class MoveInOrder(OrderMove):
    """Give a character another place in the turn order. Nobody gains or loses a turn in this round."""

    type: Literal["custom.move_in_order"] = "custom.move_in_order"


class RollInitiative(InitiativeRoll):
    """Roll for places again. Nobody gains or loses a turn in this round."""

    type: Literal["custom.roll_initiative"] = "custom.roll_initiative"


class EndEncounter(EncounterEnd):
    """Stop taking turns, and leave the scene open."""

    type: Literal["custom.end_encounter"] = "custom.end_encounter"
