"""What a game gives Retcon. Nothing outside a game's folder knows more of it than this."""

import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic, cast

from pydantic import BaseModel

from retcon.domain.base.kinds import kinds_of, tag_of
from retcon.domain.base.vocabulary import in_title_case
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.stage import Board
from retcon.domain.dice.odds.questions import Question
from retcon.domain.engine.command import PlayCommand
from retcon.domain.engine.event import Event
from retcon.domain.engine.play import GameSettings, GameSheet, Play
from retcon.domain.engine.sample import Sample
from retcon.domain.engine.templating import Templating

Rules = Mapping[type[PlayCommand], Callable[[Any, Any], None]]
Odds = Mapping[type[PlayCommand], Callable[[Any, Any], Sequence[Question]]]
Settling = Callable[[Any, Any], None]
"""Like `Ruleset.settle`."""


class Ruleset(Generic[GameSheet, GameSettings]):
    """The methods are the moments at which a game may refuse, roll or emit; by default it does nothing."""

    name: ClassVar[str]
    title: ClassVar[str]
    sheet: type[GameSheet]
    settings: type[GameSettings]
    rules: ClassVar[Rules]
    """For each of its commands, `rule(play, command)`."""
    events: ClassVar[tuple[type[Event], ...]]
    """Its own. Those that all games share, such as `DamageTaken`, need no mention."""
    board: ClassVar[type[Board] | None] = None
    sample_files: ClassVar[tuple[str, ...]] = ("sample.yaml",)
    """In the package that defines it. Each is a `Sample`, in YAML."""
    odds: ClassVar[Odds] = {}
    """For the commands whose dry run gives odds, `questions(play, command)`, asked before the command."""
    common_rolls: ClassVar[tuple[str, ...]] = ()
    """The purposes of the rolls that it makes in commands common to every game, such as `end_scene`."""
    words: ClassVar[Mapping[str, str]] = {}
    """Keywords that are not spelled in title case, such as `hp`."""
    templating: ClassVar[Templating] = Templating()
    """How its sheets, and files in other formats, become templates in the library."""

    def __init__(self, common_rules: Rules) -> None:
        self.common_rules = common_rules
        """Those that every game has, such as `end_scene`."""

    def models(self) -> Iterator[type[BaseModel]]:
        yield from filter(None, (self.sheet, self.settings, self.board, *self.rules, *self.events))

    @cached_property
    def emits(self) -> frozenset[type[Event]]:
        """The events that can be read back. Any other, once stored, would make its campaign unreadable."""
        return frozenset(kinds_of(Event).values())

    def samples(self) -> list[Sample]:
        import yaml  # Only demos and examples need it, and it is slow to load.

        package = files(str(sys.modules[type(self).__module__].__package__))
        return [Sample(**yaml.safe_load(package.joinpath(name).read_bytes())) for name in self.sample_files]

    def command_like(self, base: type[PlayCommand]) -> str | None:
        """The `type` of its own command that starts from this one."""
        return next((tag_of(kind) for kind in self.rules if issubclass(kind, base)), None)

    def word(self, keyword: str) -> str:
        return self.words.get(keyword) or in_title_case(keyword)

    def opening_board(self, settings: GameSettings) -> Board | None:
        return None

    def shown(self, campaign: Campaign, sheet: GameSheet) -> GameSheet:
        """With whatever is worked out for its readers, and not kept."""
        return sheet

    def shown_anew(self, before: Campaign, after: Campaign) -> Iterable[str]:
        """Those who may be shown otherwise after an entry, though it did not change their sheets."""
        return ()

    def is_down(self, campaign: Campaign, character: str) -> bool:
        """Whether harm has put it out of the fight."""
        return False

    def can_act(self, campaign: Campaign, character: str) -> bool:
        return not self.is_down(campaign, character)

    def idle(self, campaign: Campaign) -> list[str]:
        """Those in the turn order whose turns would be skipped."""
        return []

    def turn_opening(self, campaign: Campaign, character: str) -> Sequence[Event]:
        """What the start of this character's turn will do, if that is mere bookkeeping: no dice, harm or healing."""
        return ()

    def rolls_due(self, play: Play[GameSheet, GameSettings], character: str) -> Sequence[str]:
        """Those that the character's turn calls for and that are still to be sent, such as a death save."""
        return ()

    def settle(self, play: Play[GameSheet, GameSettings], before: GameSheet) -> None:
        """A sheet's pools were changed from outside the rules: apply what follows from them, such as a fall."""

    def aftermath(
        self, rehearsal: Play[GameSheet, GameSettings], command: PlayCommand, event: Event
    ) -> Settling | None:
        """For an event of a kept entry, if more follows from it than `settle` gives. `rehearsal` is from before it."""
        return None

    def session_started(self, play: Play[GameSheet, GameSettings]) -> None: ...

    def episode_started(self, play: Play[GameSheet, GameSettings]) -> None: ...

    def episode_ending(self, play: Play[GameSheet, GameSettings]) -> None: ...

    def scene_started(self, play: Play[GameSheet, GameSettings]) -> None: ...

    def scene_ending(self, play: Play[GameSheet, GameSettings], revive: bool) -> None: ...

    def mode_changing(self, play: Play[GameSheet, GameSettings]) -> None:
        """Before `set_mode` takes effect."""

    def round_ending(self, play: Play[GameSheet, GameSettings]) -> None:
        """Before `next_round` takes effect."""

    def character_leaving(self, play: Play[GameSheet, GameSettings], character: str) -> None: ...

    def settings_changed(self, play: Play[GameSheet, GameSettings], before: GameSettings) -> None: ...


def ruleset_of(play: Play[Any, Any]) -> Ruleset[Any, Any]:
    return cast(Ruleset[Any, Any], play.ruleset)
