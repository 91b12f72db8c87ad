"""Making a sheet, correcting one, and keeping it in the shape that the definition gives it."""

from retcon.domain.base.refusal import Malformed, Refusal
from retcon.domain.base.vocabulary import as_phrase
from retcon.domain.campaign.sheet import Pool
from retcon.domain.rulesets.common import rules
from retcon.domain.rulesets.custom import commands
from retcon.domain.rulesets.custom.checker import Checker, refuse
from retcon.domain.rulesets.custom.events import SheetReshaped
from retcon.domain.rulesets.custom.lookup import check_defined, check_has_pool
from retcon.domain.rulesets.custom.parts import StatRule
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.script import Amounts, Defences
from retcon.domain.rulesets.custom.section_faults import faults_of_sheet
from retcon.domain.rulesets.custom.sheet import Actions, CustomPlay, CustomSheet, Floor
from retcon.domain.rulesets.custom.slips import Slip, refuse_new, slips_in
from retcon.domain.rulesets.custom.steps import settle
from retcon.domain.rulesets.shared import adjust as adjusting

_AS_GIVEN = ("resistant", "immune", "vulnerable", "defences", "modifiers", "actions", "text")
_KEPT_BY_THE_RULES = ("conditions", "effects", "floors", "boosts", "difficulties", "due", "totals", "borrowed_totals")


def add_character(play: CustomPlay, command: commands.AddCharacter) -> None:
    for section, names in (("pools", command.pools), ("stats", command.stats)):
        for name in names:
            check_defined(play, section, name)
    sheet = CustomSheet(
        **command.identity(),
        pools={},
        stats=play.settings.usual_stats | command.stats,
        **{field: getattr(command, field) for field in _AS_GIVEN},
    ).but(items={name: count for name, count in command.items.items() if count})
    check_sheet(play, sheet)
    for name, rule in play.settings.pools.items():
        if (maximum := _given_maximum(play, sheet, command.pools.get(name), name)) is not None:
            sheet = sheet.but(pools=sheet.pools | {name: new_pool(play, sheet, name, maximum)})
        elif not rule.optional:
            raise Refusal("maximum_needed", f"Give {sheet.name} a maximum for '{name}' in `pools`.")
    rules.add_character(play, sheet.but(floors=_floors(play, sheet.pools)))
    settle(play, play.sheet(sheet.id), met_before=[])


def _given_maximum(play: CustomPlay, sheet: CustomSheet, given: int | str | None, pool: str) -> int | None:
    if given is None:
        return usual_maximum(play, sheet, pool)
    return max(1, play.amount("maximum", given, by=sheet.id)) if isinstance(given, str) else given


def _worked_out(play: CustomPlay, sheet: CustomSheet, formula: str) -> int:
    """From the sheet alone: effects change a maximum only by a modifier to it."""
    return Scope.of(play, sheet.id, draft=sheet.but(effects=())).number(formula)


def usual_maximum(play: CustomPlay, sheet: CustomSheet, pool: str) -> int | None:
    formula = play.settings.pools[pool].max
    return None if formula is None else max(0, _worked_out(play, sheet, formula))


def new_pool(play: CustomPlay, sheet: CustomSheet, name: str, maximum: int) -> Pool:
    if (rule := play.settings.pools[name]).starts:
        return Pool(current=max(rule.floor, min(maximum, _worked_out(play, sheet, rule.starts))), max=maximum)
    return Pool(current=0 if rule.starts_empty or rule.counts == "up" else maximum, max=maximum)


@adjusting.for_each_change
def adjust(play: CustomPlay, command: commands.Adjust) -> None:
    before, field = play.sheet(command.character), _in_full(play, as_phrase(command.field or ""))
    section, name, part, *_ = *field.split("."), "", ""
    if section == "pools" and name not in before.pools:
        if part != "max" or name not in play.settings.pools:
            check_has_pool(play, before.id, name)
        reshape(play, before, before.pools | {name: Pool.full(0)}, before.stats)
        adjusting.adjust(play, command.but(field=field))
        new = new_pool(play, before, name, play.sheet(before.id).pool(name).max)
        adjusting.set_value(play, before.id, f"pools.{name}", new.current)
    elif field == "modifiers" and command.value is not None:
        # Their names may have dots in them, so they can be given all together.
        adjusting.set_value(play, before.id, field, command.value)
    elif section == "stats" and command.delta is not None and name in play.settings.stats.keys() - before.stats.keys():
        derived = _worked_out(play, before.but(modifiers={}), name)
        adjusting.set_value(play, before.id, field, derived + command.delta)
    else:
        adjusting.adjust(play, command.but(field=field), fixed=_KEPT_BY_THE_RULES)
    check_sheet(play, play.sheet(before.id), before)
    _follow_stats(play, before)
    settle(play, before)


def _in_full(play: CustomPlay, field: str) -> str:
    """`hp.max` is `pools.hp.max`, even on a sheet that has no such pool yet."""
    name = field.partition(".")[0]
    for section in ("pools", "stats"):
        if name in getattr(play.settings, section) and name not in CustomSheet.model_fields:
            return f"{section}.{field}"
    return field


def _follow_stats(play: CustomPlay, before: CustomSheet) -> None:
    after = play.sheet(before.id)
    for name, pool in after.pools.items() if after.stats != before.stats else ():
        if growth := (usual_maximum(play, after, name) or 0) - (usual_maximum(play, before, name) or 0):
            adjusting.set_value(play, after.id, f"pools.{name}.max", pool.max + growth)


def check_sheet(play: CustomPlay, sheet: CustomSheet, before: CustomSheet | None = None) -> None:
    """That the game gives a meaning to all that is on it."""
    game = play.settings
    for section, name in sheet.borrowed_names(game):
        check_defined(play, section, name)
    for name, value in sheet.stats.items():
        if isinstance(rule := game.stats[name], StatRule) and not rule.min <= value <= rule.max:
            raise Malformed.from_faults([(f"stats.{name}", f"give a number from {rule.min} to {rule.max}")])
    if any(_written(sheet)) and not (before and _written(sheet) == _written(before)):
        refuse(faults_of_sheet(Checker(game), *_written(sheet)))
        refuse_new(play, _slips(play, sheet), lambda: _slips(play, before) if before else ())


def _written(sheet: CustomSheet) -> tuple[Actions, Amounts, Defences]:
    """The parts that are in the game's language."""
    return sheet.actions, sheet.modifiers, sheet.defences


def _slips(play: CustomPlay, sheet: CustomSheet) -> list[Slip]:
    return slips_in(play.settings, lambda checker: faults_of_sheet(checker, *_written(sheet)))


def discard(play: CustomPlay, command: commands.Discard) -> None:
    check_defined(play, "pools" if command.pool else "stats", command.pool or command.stat or "")
    for sheet in [play.sheet(each) for each in command.characters or ()] or play.sheets(lambda _: True):
        pools = {name: pool for name, pool in sheet.pools.items() if name != command.pool}
        stats = {name: value for name, value in sheet.stats.items() if name != command.stat}
        reshape(play, sheet, pools, stats)
        settle(play, sheet)


def reshape(play: CustomPlay, sheet: CustomSheet, pools: dict[str, Pool], stats: dict[str, int]) -> None:
    had, has, floors = [*sheet.pools, *sheet.stats], [*pools, *stats], _floors(play, pools)
    if had != has or floors != sheet.floors:
        gained, lost = tuple(name for name in has if name not in had), tuple(name for name in had if name not in has)
        play.emit(SheetReshaped(character=sheet.id, gained=gained, lost=lost, pools=pools, floors=floors, stats=stats))


def _floors(play: CustomPlay, pools: dict[str, Pool]) -> tuple[Floor, ...]:
    return tuple(Floor(pool=name, lowest=floor) for name in pools if (floor := play.settings.pools[name].floor))
