"""The games that Retcon knows."""

from typing import Any

from domain.ruleset import Ruleset
from domain.rulesets.custom import Custom
from domain.rulesets.rim import Rim
from domain.rulesets.rise import Rise
from domain.rulesets.tracks import Tracks

_GAMES: list[Ruleset[Any, Any]] = [
    Rim(),
    Tracks(),
    Rise(),
    Custom(),
]
RULESETS = {game.name: game for game in _GAMES}
