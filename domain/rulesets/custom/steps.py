"""Running a game's steps, and all that they set off."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.base import limits
from retcon.domain.base.refusal import Refusal
from retcon.domain.rulesets.custom import conditions, harm, things
from retcon.domain.rulesets.custom.action_events import CheckPassedOver, SourceMissing
from retcon.domain.rulesets.custom.checks import Check, Result, Roller
from retcon.domain.rulesets.custom.damage_parts import parts_of, rolled, with_more_dice
from retcon.domain.rulesets.custom.events import Narrated
from retcon.domain.rulesets.custom.formula import Value, added, rollable
from retcon.domain.rulesets.custom.giving import give
from retcon.domain.rulesets.custom.lookup import check_defined, pool_for
from retcon.domain.rulesets.custom.parameters import bind
from retcon.domain.rulesets.custom.parts import Threshold
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.script import IN_TEXT, Step, Steps, outcomes_in
from retcon.domain.rulesets.custom.sheet import CustomPlay, CustomSheet
from retcon.domain.rulesets.custom.standing import out_of_play, standing
from retcon.domain.rulesets.custom.triggers import Due, settled
from retcon.domain.rulesets.shared import effects

DEEPEST = 30
"""Steps within steps, those of triggers included."""
Shared = dict[tuple[str, str, int], tuple[int, tuple[int, ...]]]


class StepContext(Struct, frozen=True):
    """Why steps are running, which decides what their rolls are called."""

    cause: str | None = None
    """The trigger, unless they are a command's own."""
    several: bool = False
    """The action has more targets than one."""
    shared: Shared | None = None
    """The rolls that all of its targets share, as in a blast."""
    made: "Counter[tuple[str, str]] | None" = None
    """How many of each this target has met."""

    def roller(self, play: CustomPlay, character: str, is_named: bool = False) -> Roller:
        if character and (is_named or self.cause or self.several):
            # A player would be asked for their own dice by the roll's name, which must not be a hidden character's.
            unseen = character if play.sheet(character).hidden else None
            return lambda purpose, dice, owner: play.roll_for(character, purpose, dice, unseen or owner, self.cause)
        return lambda purpose, dice, owner: play.roll(purpose, dice, owner or None)


def follow(due: Iterable[Due]) -> None:
    for each in due:
        play = each.scope.play
        if not each.needs_cause or each.cause in standing(play.settings, play.sheet(each.scope.character)):
            run(each.steps, each.scope, StepContext(each.cause))


def settle(play: CustomPlay, before: CustomSheet, met_before: list[Threshold] | None = None) -> None:
    follow(settled(play, before, met_before))


def run(steps: Steps, scope: Scope, context: StepContext) -> None:
    work = scope.work
    if (depth := work.depth) >= DEEPEST:
        raise Refusal("too_many_steps", f"The game's rules set each other off more than {DEEPEST} deep here.")
    work.depth += 1
    for step in steps:
        work.spend()
        try:
            if step.if_ is not None and not scope.value(step.if_):
                if step.else_:
                    run(step.else_, scope, context)
            elif scope.source or "source" not in (step.to, step.by) or (step.pool or "").startswith("table."):
                _VERBS[step.verb](step, scope, context)
            elif scope.play.rules_version and scope.character:
                scope.play.emit(SourceMissing(character=scope.character, step=step.verb, cause=context.cause))
        except Refusal as refusal:
            if work.names_a_secret and refusal.code.startswith(("unknown_", "pool_not_held")):
                raise Refusal(
                    refusal.code, "With an NPC's numbers, a step names something that is not there."
                ) from None
            raise
    work.depth = depth


def whom(scope: Scope, who: str | None) -> str | None:
    """None for a source that there is not."""
    return scope.source if who == "source" else scope.character if who == "self" else scope.target or scope.character


def prepared(step: Step, scope: Scope) -> Check | None:
    if not (roller := whom(scope, step.by or "self")) or not (name := scope.spliced(step.check or "")):
        return None
    other = scope.target if roller == scope.character else scope.character
    against = scope.traced(partial(scope.number, step.against)) if step.against else None
    own = Scope(scope.play, scope.work, roller, other, scope.source, tags=scope.tags)
    return Check(name, own, scope, step.with_, against, inherits=step.by in (None, "self"))


def make(check: Check, roll: Roller, context: StepContext) -> Result:
    """Rolls it, ends the effects that lasted until then, and runs the check's own steps."""
    play, result = check.scope.play, check.make(roll)
    for bearer, status in sorted(check.spent()):
        before = play.sheet(bearer)
        effects.end(play, bearer, lambda effect: effect.until == "roll" and effect.status == status)  # noqa: B023
        settle(play, before)
    rolled = replace(check.scope, facts=result.facts, privy=result.privy)  # Its parameters may use the roll.
    _branch(check.rule.then, result, rolled, replace(context, shared=None))
    return result


def _check(step: Step, scope: Scope, context: StepContext) -> None:
    if not (check := prepared(step, scope)) or (check.rule.requires and not check.scope.number(check.rule.requires)):
        return
    is_own = step.by in (None, "self")
    if not is_own and (condition := out_of_play(scope.play, check.scope.character)):
        scope.play.emit(CheckPassedOver(character=check.scope.character, check=check.name, condition=condition))
        return
    named_for = (scope.target if is_own and not context.cause else None) or check.scope.character
    # After an attack on each target, each has damage of its own.
    context = replace(context, shared=None) if is_own else context
    result = make(check, context.roller(scope.play, named_for, is_named=not is_own), context)
    _branch(step.then, result, scope, context)


def _branch(then: Mapping[str, Steps], result: Result, scope: Scope, context: StepContext) -> None:
    for outcomes, steps in then.items():
        if result.outcome in outcomes_in(outcomes):
            run(steps, result.seen_from(scope), context)


def used(step: Step, scope: Scope) -> tuple[Steps, Scope]:
    check_defined(scope.play, "actions", name := scope.spliced(step.use or ""))
    filled = scope.play.settings.action(name)
    inner = Scope(scope.play, scope.work, scope.character, scope.target, scope.source, tags=scope.tags)
    return filled.rule.steps, bind(inner, filled, step.with_, scope, inherits=True)


def _roll(
    scope: Scope, context: StepContext, purpose: str, dice: str, owner: str, victim: str | None = None
) -> tuple[int, tuple[int, ...]]:
    play, shared = scope.play, context.shared
    if shared is None or context.made is None or owner != scope.character:
        total = context.roller(play, victim or scope.target or scope.character)(purpose, dice, owner)
        return total, play.last_roll.faces
    context.made[purpose, dice] += 1
    if (key := (purpose, dice, context.made[purpose, dice])) not in shared:
        shared[key] = play.roll(purpose, dice, owner), play.last_roll.faces
    return shared[key]


def amount_of(formula: Value, scope: Scope, context: StepContext, purpose: str) -> int:
    dice = scope.traced(partial(scope.dice, formula))
    if isinstance(dice.amount, int):
        return dice.amount
    return _roll(scope, context, purpose, dice.amount, scope.owner(dice.read, scope.character))[0]


def _damage(step: Step, scope: Scope, context: StepContext) -> None:
    play, read = scope.play, len(scope.work.read)
    if not (victim := whom(scope, step.to)) or not (base := scope.value(step.damage or 0)):
        return
    pool = pool_for(play, step.pool and scope.spliced(step.pool), victim)
    if kind := step.type and scope.spliced(step.type):
        check_defined(play, "damage_types", kind)
    dice, times = (max(0, scope.number(formula or 1)) for formula in (step.dice, step.times))
    pieces = [with_more_dice(piece, dice) for piece in (base, *(() if context.cause else _extra_damage(scope)))]
    plus = scope.value(step.plus or 0)
    expression = scope.guarded(step.damage or 0, lambda: rollable(added((*pieces, plus))))
    owner = scope.owner(scope.work.read[read:], scope.character)
    faces = _roll(scope, context, "damage", expression, owner, victim)[1] if isinstance(expression, str) else ()
    types = play.settings.damage_types
    typed = [replace(part, times=times) for piece in pieces for part in parts_of(piece, types)]
    parts = rolled([*typed, *parts_of(plus, types)] if plus else typed, faces, kind)
    tags = (*scope.tags, *map(scope.spliced, step.tags))
    attacker = scope.source if context.cause and victim == scope.character else scope.character
    blow = harm.Blow(parts, tags, bool(scope.number(step.halved or 0)), attacker, lingers=bool(context.cause))
    follow(harm.hurt(play, victim, pool, blow))


def _extra_damage(scope: Scope) -> Iterable[Value]:
    """What modifiers add to an action's damage, each labelled with its cause."""
    for modifier in scope.modifiers_on(scope.play.sheet(scope.character)):
        if modifier.to == "damage" and (amount := scope.modified(scope.character, modifier, scope)):
            yield amount if str(amount).endswith("]") else f"{amount}[{modifier.effect.status}]"


def _heal(step: Step, scope: Scope, context: StepContext) -> None:
    if patient := whom(scope, step.to):
        pool = pool_for(scope.play, step.pool and scope.spliced(step.pool), patient)
        amount = max(0, amount_of(step.heal or 0, scope, context, "healing"))
        follow(harm.mend(scope.play, patient, pool, amount, scope.source if context.cause else None))


def _count(step: Step, scope: Scope, context: StepContext) -> None:
    play, thing = scope.play, scope.spliced(step.pool or "") or pool_for(scope.play, None)
    character = "" if thing.startswith("table.") else whom(scope, step.to)
    before = play.sheet(character) if character else None
    # Not every sheet has every pool, and a trigger runs for them all.
    if character is None or (before and thing in play.settings.pools and thing not in before.pools):
        return
    amount = amount_of(step.gain or step.lose or step.set or 0, scope, context, "amount")
    count = amount if step.set else things.count_of(play, character, thing) + (amount if step.gain else -amount)
    things.set_count(play, character, thing, count)
    if before:
        settle(play, before)


def _give(step: Step, scope: Scope, context: StepContext) -> None:
    if (bearer := whom(scope, step.to)) and scope.spliced(step.give or ""):
        before, value = scope.play.sheet(bearer), amount_of(step.value or 0, scope, context, "amount")
        give(
            step,
            scope,
            bearer,
            value,
            scope.source if context.cause and bearer == scope.character else scope.character,
        )
        settle(scope.play, before)


def _end(step: Step, scope: Scope, context: StepContext) -> None:
    if bearer := whom(scope, step.to):
        play, status, before = scope.play, scope.spliced(step.end or ""), scope.play.sheet(bearer)
        by = amount_of(step.value, scope, context, "amount") if step.value else None
        if (
            status in before.conditions
            and (by is None or by > 0)
            and status not in conditions.held(play.settings, before)
        ):
            conditions.end(play, bearer, status, by)
            settle(play, before)


def _tell(step: Step, scope: Scope, _: StepContext) -> None:
    if not (character := whom(scope, step.to)):
        return
    read = len(scope.work.read)
    text = IN_TEXT.sub(lambda found: scope.told(found[1]), step.say or step.write or "")[: limits.NOTE_LENGTH]
    scope.work.spend(len(step.say or step.write or "") // 16 + len(text) // 16)
    if step.say:
        privy = tuple(who for who in dict.fromkeys(scope.work.read[read:]) if who != character)
        scope.play.emit(Narrated(character=character, text=text, privy=privy))
    else:
        things.write(scope.play, character, scope.spliced(step.field or step.erase or ""), text.strip() or None)


_VERBS: dict[str, Callable[[Step, Scope, StepContext], None]] = {
    "check": _check,
    "use": lambda step, scope, context: run(*used(step, scope), context),
    "do": lambda step, scope, context: run(step.do, scope, context),
    "damage": _damage,
    "heal": _heal,
    **dict.fromkeys(("gain", "lose", "set"), _count),
    "give": _give,
    "end": _end,
    **dict.fromkeys(("say", "write", "erase"), _tell),
}
