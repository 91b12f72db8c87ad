"""What the GM rules outright: so much damage or healing, a condition, a gain or a loss."""

from functools import partial

from msgspec.structs import replace

from retcon.domain.base.refusal import Malformed, Refusal
from retcon.domain.base.wording import listed, nearest
from retcon.domain.rulesets.custom import commands, conditions, harm, steps, things
from retcon.domain.rulesets.custom.checker import Checker, Faults, Place
from retcon.domain.rulesets.custom.damage_parts import parts_in, rolled
from retcon.domain.rulesets.custom.events import TableChanged
from retcon.domain.rulesets.custom.formula import Value
from retcon.domain.rulesets.custom.giving import check_ending, kept_secret
from retcon.domain.rulesets.custom.lookup import check_defined, pool_for
from retcon.domain.rulesets.custom.sheet import CustomPlay
from retcon.domain.rulesets.custom.slips import check_input, in_damage, refuse_new
from retcon.domain.rulesets.shared import pools
from retcon.domain.rulesets.shared.effects import Effect, Escape
from retcon.domain.rulesets.shared.turns import go_ahead_if_shown


def damage(play: CustomPlay, command: commands.Damage) -> None:
    pool = pool_for(play, command.pool, *command.targets)
    if command.damage_type:
        check_defined(play, "damage_types", command.damage_type)
    if not set(command.halved or ()) <= set(command.targets):
        raise Malformed.from_faults([("halved", "list each of these among the `targets` too")])
    _check_labels(play, ("amount",), command.amount, bool(command.damage_type) or pool != play.settings.main_pool)
    typed, parts = parts_in(play.settings, command.amount), None
    for target, dealt in pools.amount_for_each(
        play, "damage", command.amount, command.targets, command.separate_rolls, by=command.attacker
    ):
        if not typed[1:]:
            parts = [replace(typed[0], amount=dealt, type=typed[0].type or command.damage_type)]
        elif parts is None or command.separate_rolls:
            parts = rolled(typed, play.last_roll.faces, command.damage_type)
        blow = harm.Blow(parts, command.tags, target in (command.halved or ()), command.attacker)
        steps.follow(harm.hurt(play, target, pool, blow))


def _check_labels(play: CustomPlay, place: Place, damage: Value | None, has_a_type: bool = False) -> None:
    if isinstance(damage, str) and "[" in damage and play.settings.language > 1:
        refuse_new(play, in_damage(play.settings, place, damage, has_a_type))


def heal(play: CustomPlay, command: commands.Heal) -> None:
    pool = pool_for(play, command.pool, *command.targets)
    for target, amount in pools.amount_for_each(
        play, "healing", command.amount, command.targets, command.separate_rolls
    ):
        steps.follow(harm.mend(play, target, pool, amount))


def spend(play: CustomPlay, command: commands.Spend) -> None:
    go_ahead_if_shown(play, command.character)
    character, pool = command.character, pool_for(play, command.pool, command.character)
    steps.follow(harm.spend(play, character, pool, play.amount("cost", command.amount, by=character)))


def set_condition(play: CustomPlay, command: commands.SetCondition) -> None:
    character, condition, before = command.character, command.condition, play.sheet(command.character)
    if command.modifiers is None and command.defences is None and condition not in before.conditions:
        check_defined(play, "conditions", condition)
    if threshold := conditions.held(play.settings, before).get(condition):
        state, pool = play.ruleset.word(condition), play.ruleset.word(threshold.pool)
        detail = f"{play.name(character)} is {state} until their {pool} changes. Start there."
        raise Refusal("held_by_threshold", detail)
    if command.active:
        conditions.give(play, character, _effect(play, command), replacing=True)
    else:
        conditions.end(play, character, condition, command.value)
    steps.settle(play, before)


def _effect(play: CustomPlay, command: commands.SetCondition) -> Effect:
    if command.recurring:
        pool_for(play, None, command.character)
        _check_labels(play, ("recurring", "damage"), command.recurring.damage)
    check_ending(play, command.until)
    holder, save = command.source or command.character, command.save
    if command.parent and command.parent not in play.sheet(holder).conditions:
        raise Refusal("no_parent", f"{play.name(holder)} is not {play.ruleset.word(command.parent)}. Give that first.")
    if save:
        check_defined(play, "checks", save.check)
    if command.modifiers or command.defences or save:
        check_input(play, partial(_faults_of_effect, command))
    escape = save and Escape(check=save.check, against=save.against, options=save.with_)
    return Effect(
        status=command.condition,
        held_by=holder if command.parent else None,
        save=kept_secret(play, escape, command.source) if escape else None,
        modifiers=command.modifiers or {},
        defences=command.defences or (),
        **{field: getattr(command, field) for field in ("rounds", "recurring", "value", "until", "source", "parent")},
    )


def _faults_of_effect(command: commands.SetCondition, checker: Checker) -> Faults:
    yield from checker.modifiers(("modifiers",), command.modifiers or {})
    yield from checker.defences(("defences",), command.defences or ())
    if save := command.save:
        yield from checker.arguments(("save", "with"), save.with_, checker.checks[save.check], frozenset())


def gain(play: CustomPlay, command: commands.Gain) -> None:
    if not (character := command.character):
        _change_table(play, command)
        return
    before = play.sheet(character)
    thing = command.thing if command.thing in play.settings.pools else f"items.{command.thing}"
    count = things.count_of(play, character, thing)
    if "." in thing:
        harm.check_covers(play, character, command.thing, count, -command.amount)
    things.set_count(play, character, thing, count + command.amount)
    steps.settle(play, before)


def _change_table(play: CustomPlay, command: commands.Gain) -> None:
    """A new one needs a `max` or a gain, so a misspelt loss is not passed over."""
    name, pool = command.thing, things.table_pool(play, command.thing)
    if not pool and not command.max and command.amount <= 0:
        known = {*things.table_pools(play), *play.settings.table}
        hint = f" Did you mean {listed(close, 'or')}?" if (close := nearest(name, known)) else ""
        raise Refusal("unknown_thing", f"The table has no pool '{name}'.{hint}")
    if command.max == 0:
        play.emit(TableChanged(name=name, pool=None))
    else:
        things.set_table_pool(play, name, (pool.current if pool else 0) + command.amount, command.max)


def write(play: CustomPlay, command: commands.Write) -> None:
    things.write(play, command.character, command.field, command.text)
