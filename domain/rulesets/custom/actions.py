"""Using an action, and making a check by itself."""

from collections import Counter
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from retcon.domain.base.refusal import Needless, Refusal
from retcon.domain.rulesets.custom import commands, harm, steps, things, turn_checks, uses
from retcon.domain.rulesets.custom.action_events import ActionUsed, NumberReplaced
from retcon.domain.rulesets.custom.checks import Check
from retcon.domain.rulesets.custom.formula import Value, parsed
from retcon.domain.rulesets.custom.lookup import check_defined, check_has_pool
from retcon.domain.rulesets.custom.parameters import bind
from retcon.domain.rulesets.custom.patterns import Filled
from retcon.domain.rulesets.custom.repertoire import CHOICE, Known, action_of, check_are_parameters
from retcon.domain.rulesets.custom.scope import Scope, Term
from retcon.domain.rulesets.custom.sheet import CustomPlay
from retcon.domain.rulesets.custom.slips import check_input
from retcon.domain.rulesets.custom.standing import out_of_play, preventing
from retcon.domain.rulesets.custom.steps import StepContext
from retcon.domain.rulesets.custom.triggers import Due, settled
from retcon.domain.rulesets.shared.turns import check_turn, go_ahead_if_due, go_ahead_if_shown

_TARGETS = {
    "none": (0, 0, "no target"),
    "one": (1, 1, "one target"),
    **dict.fromkeys(("some", "repeatable"), (1, None, "at least one target")),
}


def act(play: CustomPlay, command: commands.Act) -> None:
    go_ahead_if_shown(play, command.character)
    action, scopes = planned(play, command)
    character, rule, targets = command.character, action.rule, command.targets or ()
    if not command.free:
        _check_may_act(play, action, scopes)
    play.emit(ActionUsed(character=character, action=action.title or play.ruleset.word(action.key), targets=targets))
    _tell_replaced(scopes[0], action.filled, command.options, action.own)
    if not command.free:
        uses.spend(play, character, action)
        _pay(scopes[0], rule.cost)
    alone = replace(scopes[0], target=None)
    steps.run(rule.first, alone, StepContext())
    shared: steps.Shared = {}
    for scope in scopes:
        steps.run(rule.steps, scope, StepContext(None, len(targets) > 1, shared, Counter()))
    steps.run(rule.last, alone, StepContext())


def planned(play: CustomPlay, command: commands.Act) -> tuple[Known, list[Scope]]:
    """The action, and a scope for each of its targets."""
    action = action_of(play.settings, play.sheet(command.character), command.action, command.with_.get(CHOICE))
    _check_given(play, action.filled, command.options)
    least, most, wanted = _TARGETS.get(action.rule.targets or "", (0, None, ""))
    title, targets = action.title or play.ruleset.word(action.key), command.targets or ()
    if len(targets) < least or (most is not None and len(targets) > most):
        raise Refusal("wrong_targets", f"{title} takes {wanted}.")
    if len(set(targets)) < len(targets) and action.rule.targets != "repeatable":
        [(again, _)] = Counter(targets).most_common(1)
        raise Refusal("wrong_targets", f"{title} falls on each target once, and {play.name(again)} is named twice.")
    return action, [_scope(play, command, action, target) for target in targets or (None,)]


def _scope(play: CustomPlay, command: commands.Act, action: Known, target: str | None) -> Scope:
    source = command.character if play.rules_version else None
    scope = Scope.of(play, command.character, target=target, source=source, tags=action.rule.tags)
    return bind(
        scope, action.filled, command.options, Scope(play, scope.work, command.character, target), own=action.own
    )


def _check_given(play: CustomPlay, filled: Filled[Any], given: Mapping[str, Value]) -> None:
    check_are_parameters(filled, given)
    if formulas := {name: it for name, it in given.items() if isinstance(it, str) and name not in filled.words}:
        check_input(play, lambda checker: checker.arguments(("with",), formulas, filled, frozenset()))


def _tell_replaced(scope: Scope, filled: Filled[Any], given: Mapping[str, Value], own: Mapping[str, Value]) -> None:
    """An option is there to be given, unless the sheet has a number for it."""
    for name, value in given.items() if scope.play.rules_version else ():
        is_number = name not in filled.words and name not in filled.switches
        usual = own.get(name, None if name in filled.options else filled.defaults[name])
        if is_number and usual and (usual := _in_numbers(scope, usual)) not in (0, value):
            scope.play.emit(NumberReplaced(character=scope.character, name=name, given=value, usual=usual))


def _in_numbers(scope: Scope, formula: Value) -> Value:
    """As it is written, if it needs more than the character's own stats."""
    written = scope.spliced(formula) if isinstance(formula, str) else formula
    if scope.play.settings.stats.keys() >= set(parsed(written).names):
        own = Scope.of(scope.play, scope.character)
        term = own.traced(partial(own.value, written))
        return term.amount if set(term.read) <= {scope.character} else written
    return written


def _check_may_act(play: CustomPlay, action: Known, scopes: list[Scope]) -> None:
    character, rule = scopes[0].character, action.rule
    if condition := preventing(play.settings, play.sheet(character), "actions"):
        state = play.ruleset.word(condition)
        raise Refusal("cannot_act", f"{play.name(character)} is {state} and cannot act. The GM can send it as `free`.")
    if rule.needs_turn and play.stage.turns:
        check_turn(play, character)
    if rule.requires and not all(scope.number(rule.requires) for scope in scopes):
        title = action.title or play.ruleset.word(action.key)
        raise Refusal("requirement_not_met", f"{title} requires '{rule.requires}', which does not hold.")


def _pay(scope: Scope, cost: Mapping[str, Value]) -> None:
    for path, formula in cost.items():
        read = len(scope.work.read)
        if (price := steps.amount_of(formula, scope, StepContext(), "cost")) <= 0:
            continue
        thing = scope.spliced(path)
        is_anothers = scope.owner(scope.work.read[read:], scope.character) != scope.character
        try:
            due = _paid(scope.play, scope.character, thing, price)
        except Refusal as refusal:
            if is_anothers:
                detail = f"{scope.play.name(scope.character)} cannot pay what this costs against an NPC."
                raise Refusal(refusal.code, detail) from None
            raise
        steps.follow(due)


def _paid(play: CustomPlay, character: str, thing: str, price: int) -> list[Due]:
    if "." not in thing:
        check_has_pool(play, character, thing)
        return harm.spend(play, character, thing, price)
    before, means = play.sheet(character), things.count_of(play, character, thing)
    harm.check_covers(play, character, thing.partition(".")[2], means, price)
    things.set_count(play, character, thing, means - price)
    return settled(play, before)


def make_check(play: CustomPlay, command: commands.Check) -> None:
    counted = turn_checks.counted_as(play, command.character, command.check)
    if counted and counted not in play.sheet(command.character).due:
        go_ahead_if_due(play, command.character)
    check = check_for(play, command)
    check.check_is_allowed()
    if condition := out_of_play(play, command.character):
        detail = f"{play.name(command.character)} is {play.ruleset.word(condition)}, and makes no checks."
        raise Needless("out_of_play", detail)
    if counted:
        turn_checks.use(play, command.character, counted)
    _tell_replaced(check.scope, check.filled, command.with_, {})
    usual = check.usual_difficulty() if command.against is not None and play.rules_version else None
    if usual and usual.amount not in (0, command.against) and set(usual.read) <= {command.character}:
        play.emit(
            NumberReplaced(character=command.character, name="difficulty", given=command.against, usual=usual.amount)
        )
    steps.make(check, StepContext().roller(play, command.character), StepContext())


def check_for(play: CustomPlay, command: commands.Check) -> Check:
    check_defined(play, "checks", command.check)
    _check_given(play, play.settings.check(command.check), command.with_)
    against = None if command.against is None else Term(command.against, None, [], [])
    scope, caller = Scope.of(play, command.character), Scope.of(play, command.character)
    return Check(command.check, scope, caller, command.with_, against)
