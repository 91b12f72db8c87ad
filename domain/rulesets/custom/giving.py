"""The effect that a `give` step makes."""

from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import NAMELESS
from retcon.domain.dice.notation import tidy
from retcon.domain.rulesets.custom import conditions
from retcon.domain.rulesets.custom.events import DifficultyKept
from retcon.domain.rulesets.custom.formula import Value, highest
from retcon.domain.rulesets.custom.lookup import check_defined
from retcon.domain.rulesets.custom.parts import ENDINGS
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.script import SaveRule, Step
from retcon.domain.rulesets.custom.sheet import CustomPlay
from retcon.domain.rulesets.shared.defences import MOST_NAMES
from retcon.domain.rulesets.shared.effects import Effect, Escape, Recurring


def give(step: Step, scope: Scope, bearer: str, value: int, source: str | None) -> None:
    """Nothing is given if its parent has ended already."""
    play, status = scope.play, scope.spliced(step.give or "")
    if step.parent and step.parent not in play.sheet(scope.character).conditions:
        return
    if not (step.modifiers or step.defences):
        check_defined(play, "conditions", status)
    rounds, until = max(0, scope.number(step.rounds or 0)), scope.spliced(step.until or "")
    check_ending(play, until)
    read = len(scope.work.read)
    save, recurring = step.save and _escape(step.save, scope), _recurring(step, scope)
    source = source if source != bearer or play.rules_version else None
    if not scope.secret_among([bearer, source or bearer]):
        # Players read their own sheets, but not what an NPC's effect holds.
        source = scope.secret_among(scope.work.read[read:]) or source
    source, owner = (None, source) if source == NAMELESS else (source, None)
    effect = Effect(
        status=status,
        rounds=rounds or None,
        # With `rounds`, `until` only says when they count down, so 0 rounds is no limit at all.
        until=until or None if rounds or not step.rounds or "<" in (step.until or "") else None,
        value=max(0, value) or None,
        source=source,
        owner=owner,
        held_by=scope.character if step.parent else None,
        parent=step.parent,
        save=save and kept_secret(play, save, source),
        recurring=recurring,
        modifiers=step.modifiers,
        defences=step.defences,
    )
    rival = next((it.recurring for it in play.sheet(bearer).effects if it.status == status and it.recurring), None)
    if not (rival and effect.recurring):
        conditions.give(play, bearer, effect)
    elif _strength(scope, effect.recurring) >= _strength(scope, rival):
        conditions.give(play, bearer, effect, replacing=True)


def _strength(scope: Scope, recurring: Recurring) -> int:
    """Of two that recur under one name, only the stronger holds."""
    return scope.guarded("recurring", lambda: highest(recurring.damage or 0) + highest(recurring.healing or 0))


def check_ending(play: CustomPlay, until: str | None) -> None:
    if until and until not in (known := (*ENDINGS, *play.settings.rests)):
        raise Refusal("unknown_ending", f"An effect cannot last until '{until}'. Use one of {', '.join(known)}.")


def _recurring(step: Step, scope: Scope) -> Recurring | None:
    amounts = {what: amount for what, formula in step.recurring or () if (amount := _amount(scope, formula or 0))}
    if "damage" in amounts and (kind := scope.spliced(step.type or "")):
        check_defined(scope.play, "damage_types", kind)
        amounts["damage"] = _amount(scope, f"{amounts['damage']}[{kind}]")
    return Recurring.model_construct(None, **amounts) if amounts else None


def _amount(scope: Scope, formula: Value) -> Value:
    """With its labels, which give its type."""
    amount = scope.value(formula)
    return max(0, amount) if isinstance(amount, int) else scope.guarded(formula, lambda: tidy(amount))


def _escape(save: SaveRule, scope: Scope) -> Escape | None:
    if save.if_ and not scope.value(save.if_):
        return None
    play, check = scope.play, scope.spliced(save.check)
    check_defined(play, "checks", check)
    words = play.settings.check(check).words
    options = {name: scope.spliced(str(it)) if name in words else scope.dice(it) for name, it in save.with_.items()}
    return Escape(check=check, against=scope.number(save.against) if save.against else None, options=options)


def kept_secret(play: CustomPlay, escape: Escape, source: str | None) -> Escape:
    """A player reads all of their own sheet, so an NPC's difficulty stays on the NPC's."""
    if (
        (escape.against is None and not escape.options)
        or not source
        or not Scope.of(play, source).secret_among([source])
    ):
        return escape
    if escape not in (kept := play.sheet(source).difficulties):
        at = len(kept) if len(kept) < MOST_NAMES else _free_place(play, source)
        play.emit(DifficultyKept(character=source, at=at, save=escape))
    return Escape(check=escape.check, kept_at=play.sheet(source).difficulties.index(escape))


def _free_place(play: CustomPlay, source: str) -> int:
    sheets = play.sheets(lambda sheet: sheet.effects)
    taken = {each.save.kept_at for sheet in sheets for each in sheet.effects if each.save and each.source == source}
    if (free := next((place for place in range(MOST_NAMES) if place not in taken), None)) is None:
        raise Refusal("too_many_effects", f"One character's effects can have {MOST_NAMES} different saves at once.")
    return free
