"""A check: its roll with every modifier, what it is against, and its outcome."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from retcon.domain.base.refusal import Needless, Refusal
from retcon.domain.dice.notation import parse
from retcon.domain.dice.rolling import with_own_faces
from retcon.domain.rulesets.custom.action_events import CheckJudged, CheckRolled, Modifier
from retcon.domain.rulesets.custom.formula import Value, added, as_number, joined, parsed, rollable
from retcon.domain.rulesets.custom.judging import Judge
from retcon.domain.rulesets.custom.lookup import check_defined
from retcon.domain.rulesets.custom.parameters import bind
from retcon.domain.rulesets.custom.scope import Applied, Binding, Scope, Term
from retcon.domain.rulesets.custom.script import CheckRule
from retcon.domain.rulesets.custom.standing import InForce

Roller = Callable[[str, str, str], int]
"""Rolls for a purpose, an expression and the dice's owner."""


class Result(Struct, frozen=True):
    outcome: str | None
    facts: dict[str, Value]
    privy: tuple[str, ...]

    def seen_from(self, scope: Scope) -> Scope:
        return scope.within(self.facts, {"outcome": self.outcome or ""}, self.privy)


class Check:
    """Ready to roll, or to give its odds."""

    def __init__(
        self,
        name: str,
        scope: Scope,
        caller: Scope,
        given: Mapping[str, Value],
        against: Term | None = None,
        inherits: bool = False,
    ) -> None:
        """`scope` is a fresh one for whoever rolls, with the other party as its target."""
        check_defined(scope.play, "checks", name)
        self.name, self.filled = name, scope.play.settings.check(name)
        self.rule: CheckRule = self.filled.rule
        self.scope = bind(scope, self.filled, given, caller, inherits)
        self.applied: list[tuple[Applied, str]] = []
        """The modifiers to its parameters, each with whose number it is."""
        extras = self._modify()
        self.own: list[Term] = []
        self.others: list[Term] = []
        """Numbers that came from someone else's sheet. They stay out of the roll, which its roller's player sees."""
        for term in (*scope.terms(self.rule.roll or "0"), *extras):
            amount = term.amount if isinstance(term.amount, int) else scope.dice(term.amount)
            is_others = isinstance(amount, int) and any(who != scope.character for who in term.read)
            (self.others if is_others else self.own).append(replace(term, amount=amount))
        self.against = against or self.usual_difficulty()
        self.judge: Judge | None = None
        self._judging = scope.traced(self._prepare_judge)

    def _modify(self) -> list[Term]:
        """Changes the parameters, and gives what is added to the roll."""
        scope = self.scope
        terms: list[Term] = []
        for bearer, prefix in ((scope.character, ""), (scope.target, "against.")):
            for modifier in scope.modifiers_on(scope.play.sheet(bearer)) if bearer else ():
                kind, _, parameter = modifier.to.removeprefix(prefix).partition(".")
                if bearer and kind in self.filled.kinds and modifier.to.startswith(prefix):
                    terms += self._apply(bearer, modifier, parameter)
        return terms

    def _apply(self, bearer: str, modifier: InForce, parameter: str) -> list[Term]:
        scope = self.scope
        if modifier.to in scope.play.settings.stats:
            return []
        term = scope.traced(lambda: scope.modified(bearer, modifier, scope))
        if term.amount and not parameter:
            return [replace(term, read=[bearer, *term.read])]
        if term.amount and parameter in scope.parameters:
            base = scope.traced(lambda: scope.value(parameter))
            home = Scope(scope.play, scope.work, scope.owner([*base.read, *term.read], bearer))
            is_public = parameter in self.filled.options and not scope.secret_among(set(base.read) - {scope.character})
            value = scope.guarded(parameter, lambda: joined(base.amount, "+", term.amount))
            scope.parameters[parameter] = Binding(value, home, is_public)
            applied = (each._replace(to=parameter) if each.to == modifier.to else each for each in term.applied)
            self.applied += ((each, scope.owner(term.read, bearer)) for each in applied)
        return []

    def usual_difficulty(self) -> Term | None:
        formula, scope = self.rule.against, self.scope
        if not formula or (not scope.target and any(name.startswith("target.") for name in parsed(formula).names)):
            return None
        return scope.traced(lambda: scope.number(formula))

    def _prepare_judge(self) -> int:
        """Without a difficulty, outcomes that need one cannot be told."""
        scope, outcomes = self.scope, tuple(pair for outcome in self.rule.outcomes for pair in outcome.items())
        known: dict[str, Value | None] = {"total": 0, "natural": 0}
        formulas: dict[str, str] = {}
        unread = [name for _, condition in outcomes for name in (*parsed(condition).names, *parsed(condition).words)]
        for name in unread:
            if name in known or name in formulas:
                continue
            binding = scope.parameters.get(name) or Binding(0)
            if name == "against" and not self.against:
                return 0
            if isinstance(formula := binding.formula, str) and not binding.scope and name not in parsed(formula).names:
                formulas[name] = formula
                unread += (*parsed(formula).names, *parsed(formula).words)
            else:
                known[name] = self.against.amount if name == "against" and self.against else scope.look_up(name)
        scope.work.spend(sum(map(len, (*formulas.values(), *(condition for _, condition in outcomes)))) // 16)
        bonus = sum(as_number(term.amount) for term in self.others)
        self.judge = Judge(outcomes, tuple(known.items()), tuple(formulas.items()), bonus) if outcomes else None
        return 0

    @property
    def dice(self) -> tuple[str | None, list[Value]]:
        """The first dice of the roll, which make `natural`, and its other terms."""
        amounts = [term.amount for term in self.own]
        first = next((place for place, amount in enumerate(amounts) if isinstance(amount, str)), None)
        return (None if first is None else str(amounts.pop(first))), amounts

    def check_is_allowed(self) -> None:
        if self.rule.requires and not self.scope.number(self.rule.requires):
            play = self.scope.play
            detail = f"{play.ruleset.word(self.name)} requires '{self.rule.requires}', which does not hold"
            raise Needless("requirement_not_met", f"{detail} for {play.name(self.scope.character)}.")

    def make(self, roll: Roller) -> Result:
        scope, play, character = self.scope, self.scope.play, self.scope.character
        rolled, natural, faces, privy = self._roll(roll)
        theirs = [each for each, whose in self.applied if whose != character]
        mine = self._modifiers(self.own, [each for each, whose in self.applied if whose == character])
        about = tuple(word for name, word in scope.words.items() if self._is_worth_telling(name, word))
        play.emit(
            CheckRolled(character=character, check=self.name, about=about, total=rolled, modifiers=mine, privy=privy)
        )
        facts: dict[str, Value] = {"total": rolled + sum(int(term.amount) for term in self.others), "natural": natural}
        facts |= {f"faces.{face}": count for face, count in Counter(faces).items()}
        judge, weighed = self.judge, [*self.others, self._judging, *filter(None, [self.against])]
        outcome = scope.guarded(self.name, lambda: judge(rolled, natural, faces)) if judge else None
        privy = self._others_in([*self.own, *weighed], [whose for _, whose in self.applied])
        if self.against:
            facts["against"] = self.against.amount
        if outcome:
            judged = {"total": facts["total"], "against": facts.get("against"), "privy": privy}
            modifiers = self._modifiers(weighed, theirs)
            play.emit(CheckJudged(character=character, check=self.name, outcome=outcome, modifiers=modifiers, **judged))
        return Result(outcome, facts, (character, *privy))

    def _is_worth_telling(self, option: str, word: str) -> bool:
        """It was chosen, or it says which stat is rolled."""
        defaults = self.filled.defaults
        if option not in self.filled.options or not word:
            return False
        return word != defaults[option] or any(f"<{option}>" in str(it) for it in (self.rule.roll, *defaults.values()))

    def _roll(self, roll: Roller) -> tuple[int, int, list[int], tuple[str, ...]]:
        scope, privy = self.scope, self._others_in(self.own)
        expression = scope.guarded(self.name, lambda: rollable(added(term.amount for term in self.own)))
        if isinstance(expression, int):
            return expression, 0, [], privy
        try:
            rolled = roll(purpose := self.filled.kinds[-1], expression, scope.owner(privy, scope.character))
        except Refusal as refusal:
            # Every kind of save has one purpose, so the roll's name does not tell a table which it is.
            if refusal.code == "dice_needed" and self.name != purpose:
                refusal.facts["check"] = check = scope.play.ruleset.word(self.name)
                refusal.detail = f"{check}: {refusal.detail}"
            raise
        thrown = iter(scope.play.last_roll.faces)
        faces: list[int] = []

        def throw(_: int) -> int:
            faces.append(next(thrown))
            return faces[-1]

        natural, own = with_own_faces(parse(self.dice[0] or "0"), throw)
        return rolled, natural, own if scope.play.rules_version else faces, privy

    def _others_in(self, terms: Iterable[Term], more: Iterable[str] = ()) -> tuple[str, ...]:
        read = dict.fromkeys((*(who for term in terms for who in term.read), *more))
        return tuple(who for who in read if who != self.scope.character)

    def _modifiers(self, terms: Iterable[Term], more: Iterable[Applied]) -> tuple[Modifier, ...]:
        named = [Modifier(amount=term.amount, cause=term.cause) for term in terms if term.cause and term.amount]
        applied = dict.fromkeys((*(each for term in terms for each in term.applied), *more))
        to_the_roll = {prefix + kind for prefix in ("", "against.") for kind in self.filled.kinds} if applied else ()
        stats = self.scope.play.settings.stats
        return (
            *named,
            *(
                Modifier(
                    amount=amount,
                    cause=cause,
                    to=None if to in to_the_roll and to not in stats else to,
                    is_switch=to in self.filled.switches,
                )
                for _, cause, to, amount in applied
            ),
        )

    def spent(self) -> set[tuple[str, str]]:
        """The conditions that had a part in it, each with its bearer."""
        terms = (*self.own, *self.others, *filter(None, [self.against]))
        return {each[:2] for each in (*dict(self.applied), *(each for term in terms for each in term.applied))}
