"""Each stat as a roll would use it now. Totals are worked out for whoever reads a sheet, and are in no event."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.roster import ADMIN
from retcon.domain.dice.roller import DiceRoller
from retcon.domain.engine.allowance import Allowance
from retcon.domain.engine.play import Play, Spelling
from retcon.domain.rulesets.custom.definition import Definition
from retcon.domain.rulesets.custom.formula import Value, parsed
from retcon.domain.rulesets.custom.scope import Scope
from retcon.domain.rulesets.custom.sheet import CustomSheet
from retcon.domain.rulesets.custom.standing import modifiers_on

_EVENTS_WORTH = 2_000
"""Of steps, for one sheet: some 50 times what a preset's takes."""
_GAMES_REMEMBERED, _TOTALS_REMEMBERED = 64, 6_000


class _Game:
    """What a definition's formulas can depend on."""

    def __init__(self, game: Definition) -> None:
        self.sections = game.stats, game.conditions
        self._stat_names = {"value", *game.stats, *(f"self.{stat}" for stat in game.stats)}
        derived = [stat for stat in game.stats.values() if isinstance(stat, str)]
        self.derives_from_stats = self.has_only_stats(derived)
        self.looks_outward = any(map(_looks_outward, derived))
        outward = {name for name, it in game.conditions.items() if any(map(_looks_outward, it.modifiers.values()))}
        self.outward_conditions = outward | {name for name, it in game.conditions.items() if it.includes and outward}

    def has_only_stats(self, formulas: Iterable[Value]) -> bool:
        return all(self._stat_names.issuperset((*parsed(each).names, *parsed(each).words)) for each in formulas)

    def follows_others(self, sheet: CustomSheet) -> bool:
        for effect in sheet.effects:
            if effect.status in self.outward_conditions:
                return True
            if effect.modifiers and any(map(_looks_outward, effect.modifiers.values())):
                return True
        return bool(sheet.modifiers) and any(map(_looks_outward, sheet.modifiers.values()))


_games: dict[int, _Game] = {}
_totals: dict[object, dict[str, int]] = {}


def with_totals(ruleset: Spelling, campaign: Campaign, sheet: CustomSheet) -> CustomSheet:
    """Most follow from stats alone, which seldom change, and which monsters of one kind share."""
    game: Any = campaign.settings
    known = _known(game)
    modifiers = [(it.to, it.formula, it.effect.value) for it in modifiers_on(game, sheet) if it.to in game.stats]
    if (totals := _totals.get(key := (known, *sheet.stats, *sheet.stats.values(), *modifiers))) is not None:
        return sheet.but(totals=totals)
    worked_out = _worked_out(ruleset, campaign, sheet)
    if known.derives_from_stats and known.has_only_stats(formula for _, formula, _ in modifiers):
        _remember(_totals, key, worked_out.totals, _TOTALS_REMEMBERED)
    return worked_out


def _worked_out(ruleset: Spelling, campaign: Campaign, sheet: CustomSheet) -> CustomSheet:
    """A stat whose formula fails, as by a division by zero, has no total."""
    allowance = Allowance(events=_EVENTS_WORTH)
    play: Play[Any, Any] = Play(campaign.with_sheet(sheet), ruleset, DiceRoller(seed=""), ADMIN.sees, allowance)
    scope, totals, borrowed = Scope.of(play, sheet.id), dict[str, int](), dict[str, tuple[str, ...]]()
    for stat in play.settings.stats:
        scope.work.read.clear()
        with suppress(Refusal):
            totals[stat] = int(scope.look_up(stat) or 0)
            borrowed |= {who: (*borrowed.get(who, ()), stat) for who in scope.work.read if who != sheet.id}
    return sheet.but(totals=totals, borrowed_totals=borrowed)


def following(before: Campaign, after: Campaign) -> list[str]:
    """Those whose totals can change while their sheets do not."""
    game: Any = after.settings
    known = _known(game)
    if game is not before.settings or known.looks_outward:
        return [sheet.id for sheet in after.cast]
    return after.cast.passing(known.follows_others)


@lru_cache(maxsize=1024)
def _looks_outward(formula: Value) -> bool:
    return any(name == "round" or name.startswith(("source.", "table.")) for name in parsed(formula).names)


def _known(game: Definition) -> _Game:
    """Campaigns of one game share its sections, which are held here so that no others take their ids."""
    if not (known := _games.get(id(game.stats))) or known.sections[1] is not game.conditions:
        _remember(_games, id(game.stats), known := _Game(game), _GAMES_REMEMBERED)
    return known


def _remember(memory: dict[Any, Any], key: Any, value: Any, most: int) -> None:
    """Threads share these, and a plain dict needs no lock."""
    if len(memory) >= most:
        memory.clear()
    memory[key] = value
