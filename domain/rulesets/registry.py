"""The games that Retcon knows."""

from typing import Any

from domain.ruleset import Ruleset
from domain.rulesets.rim import Rim

_GAMES: list[Ruleset[Any, Any]] = [
    Rim(),
]
RULESETS = {game.name: game for game in _GAMES}
