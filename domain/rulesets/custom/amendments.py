"""A definition that changes in mid-campaign. Sheets follow it, and none may be left with a value that means nothing."""

from collections.abc import Iterator

from retcon.domain.base.faults import path_of
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.wording import counted
from retcon.domain.rulesets.custom.characters import new_pool, reshape, usual_maximum
from retcon.domain.rulesets.custom.checker import Checker, first_of
from retcon.domain.rulesets.custom.conditions import thresholds_met
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.lookup import noun_for
from retcon.domain.rulesets.custom.section_faults import faults_of, faults_of_sheet
from retcon.domain.rulesets.custom.sheet import CustomPlay, CustomSheet
from retcon.domain.rulesets.custom.slips import refuse_new, slips_in
from retcon.domain.rulesets.custom.steps import settle
from retcon.domain.rulesets.custom.things import lay_out_table

_REMEDIES = {
    "pools": "custom.discard",
    "stats": "custom.discard",
    "conditions": "custom.set_condition",
    "damage_types": "custom.adjust",
}


def amend(play: CustomPlay, before: Definition) -> None:
    refuse_new(play, slips_in(play.settings, faults_of), lambda: slips_in(before, faults_of), within="settings")
    everyone = play.sheets(lambda _: True)
    checker = Checker(play.settings)
    reasons = [reason for sheet in everyone if (reason := next(_orphans(sheet, before, checker), None))]
    if reasons:
        others = f" It would do the like on {counted(len(reasons) - 1, 'other sheet')}." if reasons[1:] else ""
        raise Refusal("orphaned_value", f"This change would orphan a value: {reasons[0]}.{others}")
    for sheet in everyone:
        _extend(play, sheet, before)
        settle(play, play.sheet(sheet.id), thresholds_met(before, sheet))
    lay_out_table(play)


def _orphans(sheet: CustomSheet, before: Definition, checker: Checker) -> Iterator[str]:
    after = checker.game
    imposed = {("conditions", threshold.condition) for threshold in thresholds_met(before, sheet)}
    for section, name in sheet.borrowed_names(before):
        if name not in getattr(after, section):
            remedy = "drop its threshold alone" if (section, name) in imposed else f"use {_REMEDIES[section]}"
            yield f"{sheet.name} has the {noun_for(section)} '{name}'. Keep it, or first {remedy}"
    for place, cause in first_of(faults_of_sheet(checker, sheet.actions, sheet.modifiers, sheet.defences)):
        yield f"in {sheet.name}'s {path_of(place)}, {cause.removesuffix('?')}. Keep it, or first use custom.adjust"
    for name, pool in sheet.pools.items():
        if (rule := after.pools.get(name)) and rule.counts != before.pools[name].counts:
            yield f"{sheet.name}'s '{name}' was counted {before.pools[name].counts}. First use custom.discard"
        elif rule and pool.current < rule.floor:
            yield f"{sheet.name}'s '{name}' is {pool.current}, below the new floor of {rule.floor}. Raise it first"


def _extend(play: CustomPlay, sheet: CustomSheet, before: Definition) -> None:
    """Adds what is new to the game. A changed default or usual maximum is for new characters only."""
    stats = {name: value for name, value in play.settings.usual_stats.items() if name not in before.stats}
    pools = {
        name: new_pool(play, sheet, name, maximum)
        for name in play.settings.pools
        if name not in before.pools and (maximum := usual_maximum(play, sheet, name)) is not None
    }
    reshape(play, sheet, sheet.pools | pools, sheet.stats | stats)
