"""The odds of each outcome of a check, or of the first checks of an action."""

from collections.abc import Iterator

from retcon.domain.dice.odds.questions import Judged, Question
from retcon.domain.rulesets.custom import actions, commands, steps
from retcon.domain.rulesets.custom.checks import Check
from retcon.domain.rulesets.custom.formula import added
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.script import Steps
from retcon.domain.rulesets.custom.sheet import CustomPlay
from retcon.domain.rulesets.custom.standing import out_of_play


def of_check(play: CustomPlay, command: commands.Check) -> list[Question]:
    return _questions(actions.check_for(play, command), command.character)


def of_action(play: CustomPlay, command: commands.Act) -> list[Question]:
    """Each is given for the target, whoever rolls."""
    action, scopes = actions.planned(play, command)
    return [
        question
        for scope in {scope.target: scope for scope in scopes}.values()
        for check in _first_checks((*action.rule.first, *action.rule.steps), scope)
        for question in _questions(check, scope.target or scope.character)
    ]


def _first_checks(script: Steps, scope: Scope, depth: int = 0) -> Iterator[Check]:
    """Those that wait on no other's outcome."""
    for step in script if depth < steps.DEEPEST else ():
        scope.work.spend()
        if step.if_ and not scope.value(step.if_):
            yield from _first_checks(step.else_, scope, depth + 1)
        elif step.use:
            yield from _first_checks(*steps.used(step, scope), depth + 1)
        elif step.check and (check := steps.prepared(step, scope)):
            if step.by in (None, "self") or not out_of_play(scope.play, check.scope.character):
                yield check
        else:
            yield from _first_checks(step.do, scope, depth + 1)


def _questions(check: Check, character: str) -> list[Question]:
    if not (judge := check.judge):
        return []
    first, others = check.dice
    roll = Judged(first or "0", str(added(others)), judge, judge.counts_faces, "")
    return [Question(name, character, (roll._replace(outcome=name),)) for name in dict(judge.outcomes)]
