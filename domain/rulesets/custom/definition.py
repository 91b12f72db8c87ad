"""A game, defined as data. It is the campaign's settings."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import Any, Self

from pydantic import ModelWrapValidatorHandler, ValidationError, model_validator
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from retcon.domain.base import limits
from retcon.domain.base.faults import cause_of, faults_in, path_of, steps_of
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.rulesets.custom.checker import Checker, first_of
from retcon.domain.rulesets.custom.extending import Place, as_written, merged, without
from retcon.domain.rulesets.custom.formula import with_stats_marked
from retcon.domain.rulesets.custom.presets import PRESETS, preset
from retcon.domain.rulesets.custom.section_faults import faults_of
from retcon.domain.rulesets.custom.sections import Sections
from retcon.domain.rulesets.custom.slips import slips_in

_STORED = frozenset(
    ("ruleset", "preset", "name", "stats", "pools", "default_pool", "damage_types", "conditions", "thresholds", "rests")
)
"""A definition that states all of these is whole, as a stored one is, and takes nothing from its preset."""
_IN_LANGUAGE_1 = ("d20", "stress")


class Definition(Sections):
    """A game of your own. Without a `preset` or any other field, it is the preset `d20`."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if checked := _checked(self.as_json()):
            self.__dict__.update(checked[0].__dict__)
            return self
        self.__dict__.update(self._with_stats_marked())
        if faults := first_of(faults_of(Checker(self))):
            raise _invalid(_fault(place, cause) for place, cause in faults)
        checked.append(self)
        return self

    def for_new_campaign(self) -> Self:
        if found := first_of(slip[:2] for slip in slips_in(self, faults_of)):
            raise _invalid(_fault(place, cause) for place, cause in found)
        return self

    def _with_stats_marked(self) -> dict[str, Any]:
        """In the sections that every stored definition can have, a stat of any name stands for its value."""

        def marked(formula: str | None) -> str | None:
            return formula and with_stats_marked(formula, self.stats)

        rests = {
            name: rest.but(restores={pool: marked(formula) for pool, formula in rest.restores.items()})
            for name, rest in self.rests.items()
        }
        pools = {name: pool.but(max=marked(pool.max)) for name, pool in self.pools.items()}
        return {"pools": pools, "rests": rests, "initiative": marked(self.initiative)}

    @model_validator(mode="wrap")
    @classmethod
    def _expand_preset(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(given, dict) or given.keys() >= _STORED:
            return validate(given)
        if given.keys() <= {"ruleset", "physical_dice"}:
            given = given | {"preset": "d20"}
        given = {"language": 2} | given
        if (name := as_keyword(given.get("preset"))) not in PRESETS:
            return validate(given)
        left_out, more = given.pop("without", []), given.pop("extend", {})
        try:
            base = without(preset(name), left_out)
        except ValueError as error:
            raise _invalid([_fault(("without",), str(error))]) from None
        if not isinstance(more, dict):
            raise _invalid([_fault(("extend",), "give sections to add to, such as `conditions`")])
        if given["language"] == 1:
            return validate(merged(base, more) | given)
        if name in _IN_LANGUAGE_1 and not more:
            # These are so small that a section which holds by itself takes the place of theirs.
            with suppress(ValidationError):
                return validate(_whole(base | given))
        try:
            return validate(merged(merged(base, given), more))
        except ValidationError as error:
            raise _invalid(_placed(error, base, given, more, bool(left_out))) from None

    def changed(self, changes: dict[str, Any]) -> Self:
        """Naming a preset starts afresh from it. Otherwise `extend` merges, and any other field replaces."""
        if name := as_keyword(changes.get("preset")):
            language = self.language if name in _IN_LANGUAGE_1 else 2
            return self.model_validate({"language": language, "physical_dice": self.physical_dice} | changes)
        fields = dict(changes)
        try:
            kept = without(self.model_dump(mode="json"), fields.pop("without", []))
        except ValueError as error:
            raise Malformed.from_faults([("settings", str(error))]) from None
        if not isinstance(more := fields.pop("extend", {}), dict):
            raise Malformed.from_faults([("settings.extend", "give an object of sections to add to")])
        return self.model_validate(_whole(merged(kept, more) | fields))


@lru_cache(maxsize=64)
def _checked(_: bytes) -> list[Definition]:
    """Most campaigns play one of a few games. Each is checked once, and its campaigns share its parts."""
    return []


def _fault(place: Place, cause: str) -> InitErrorDetails:
    return InitErrorDetails(type=PydanticCustomError("definition", "{cause}", {"cause": cause}), loc=place, input=None)


def _moved(fault: ErrorDetails, place: Place) -> InitErrorDetails:
    if fault["type"] == "definition":
        return _fault(place, fault["msg"])
    return InitErrorDetails(type=fault["type"], loc=place, input=None, ctx=fault.get("ctx", {}))


def _invalid(faults: Iterable[InitErrorDetails]) -> ValidationError:
    return ValidationError.from_exception_data("Definition", list(faults))


def _placed(
    error: ValidationError, base: dict[str, Any], given: dict[str, Any], more: dict[str, Any], leaves_out: bool
) -> Iterator[InitErrorDetails]:
    """Each fault where its author wrote it. One in the preset's own part follows from what was changed or left out."""
    told: set[str] = set()
    inherited = []
    for fault in islice(faults_in(error), limits.FAULTS_OF_A_DEFINITION):
        place = steps_of(fault["loc"])
        written = as_written(place, merged(base, given), more) if more else None
        if written := ("extend", *written) if written else as_written(place, base, given):
            told.add(cause_of(fault))
            yield _moved(fault, written)
        else:
            inherited.append((place, cause_of(fault)))
    for place, cause in inherited:
        if cause not in told:
            told.add(cause)
            blamed = ("without",) if leaves_out else as_written(place[:2], base, given) or ("preset",)
            yield _fault(blamed, f"this breaks the preset's {path_of(place)}: {cause}")


def _whole(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: Sections.model_fields[name].get_default(call_default_factory=True) for name in _STORED} | fields
