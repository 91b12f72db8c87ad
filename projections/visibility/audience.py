"""One seat's view of a campaign as it stands now, and of its past."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from pydantic_core import from_json, to_json

from retcon.domain.base.refusal import Forbidden
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.fields import find_field
from retcon.domain.campaign.register import Identity
from retcon.domain.campaign.roster import Seat
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.engine.turn_marker import foreseen, idle_in, seeming
from retcon.domain.rulesets.registry import RULESETS
from retcon.projections.frames import Frame
from retcon.projections.journal import Line, entry_of, notes_of, with_status
from retcon.projections.json_text import Json
from retcon.projections.visibility import parts
from retcon.projections.visibility.entries import RedactedLine
from retcon.projections.visibility.sight import SightOfEntry, SightOfState, secrecy_now


class Audience:
    def __init__(self, seat: Seat, now: Campaign) -> None:
        self.seat = seat
        self.is_gm = seat.role == "gm"
        self.now = now
        self._seeming: tuple[Campaign, Cast] | None = None

    def sees_in(self, then: Campaign) -> Callable[[Sheet], bool]:
        if self.is_gm or then is self.now:
            return self.seat.sees
        sight = SightOfState(self.now, then)
        return lambda sheet: sight.is_visible(sheet.id)

    def knows_of(self, who: Identity) -> bool:
        """Whether the character is in view, or was when it left."""
        return self.is_gm or not self.now.register.secrecy(who, self.now.cast).hidden

    def sheet(self, sheet: Sheet, then: Campaign) -> Sheet | Json:
        """Of a character that it sees."""
        shown: Sheet = RULESETS[then.ruleset].shown(then, self._cast_in(then)[sheet.id])
        return shown if self.is_gm else parts.sheet_part(shown, SightOfState(self.now, then))

    def changed_sheets(self, before: Campaign, after: Campaign, touched: Iterable[str]) -> list[Sheet | Json]:
        """Of the `touched`, and of those whose turn seems to have begun."""
        was, cast = self._cast_in(before), self._cast_in(after)
        game = RULESETS[after.ruleset]
        starting = () if cast is after.cast else foreseen(after, game)
        seen = filter(self.sees_in(after), filter(None, map(cast.get, dict.fromkeys([*touched, *starting]))))
        changed = (it for it in seen if it != was.get(it.id) or game.shown(before, it) != game.shown(after, it))
        return [self.sheet(sheet, after) for sheet in changed]

    def _cast_in(self, then: Campaign) -> Cast:
        if self.is_gm or not then.stage.turns:
            return then.cast
        if not self._seeming or self._seeming[0] is not then:
            self._seeming = then, seeming(then, RULESETS[then.ruleset])
        return self._seeming[1]

    def stage(self, then: Campaign) -> Json:
        if self.is_gm:
            return vars(then.stage).copy()
        return parts.stage_part(then.stage, SightOfState(self.now, then), idle_in(then, RULESETS[then.ruleset]))

    def viewpoint(self, line: Line) -> object:
        """Audiences with equal viewpoints get the same frame for this line, so it need be made only once."""
        return "gm" if self.is_gm else (_sender(line.entry) == self.seat.id, self.now.version)

    def field_to_follow(self, sheet: Sheet, then: Campaign, typed: str) -> str:
        if self.is_gm:
            return find_field(sheet, typed)
        sight = SightOfState(self.now, then)
        if not sight.is_open(sheet.id) and typed not in parts.outward_fields(sheet):
            raise Forbidden("Only the GM sees the numbers on an NPC's sheet.")
        return find_field(parts.scrubbed(sheet, sight), typed)

    def entry_json(self, line: Line, character: str | None = None, event: str | None = None) -> str | None:
        """A filter that matched the whole entry must match what is shown of it too, or it would tell of the rest."""
        if self.is_gm:
            return with_status(line)
        if not (shown := self._redacted(line).entry()) or (character and character not in shown.characters):
            return None
        if event and all(each["type"] != event for each in shown.data["events"]):
            return None
        return to_json(shown.data).decode()

    def entry(self, line: Line) -> Json | None:
        if self.is_gm:
            return entry_of(line)
        return shown.data if (shown := self._redacted(line).entry()) else None

    def names(self, line: Line) -> dict[str, str]:
        """Of the characters that it sees in this entry."""
        sight = SightOfEntry(self.now, line.number, notes_of(line))
        return {who: each.name for who, each in sight.cast.items() if self.is_gm or sight.is_visible(who)}

    def frame(self, line: Line) -> Frame:
        """For a stream, whose lines may have lost their status since they were read."""
        if not self.is_gm:
            return self._redacted(line).frame(has_present_status=False)
        notes = notes_of(line)
        return Frame(with_status(line), line.sheets, notes["removed"], to_json(notes["stage"]).decode())

    def replay_frame(self, line: Line) -> Frame:
        """A replay starts without those who are hidden now, so they do not leave it either."""
        if self.is_gm:
            return self.frame(line)
        frame = self._redacted(line).frame(has_present_status=True)
        known = [each for each in frame.removed if not secrecy_now(self.now, each, line.number - 1).hidden]
        return frame._replace(removed=known)

    def is_about(self, line: Line, who: Identity) -> bool:
        """Given that the line is about that id."""
        sides = [self.now.register.holder(who.id, number) == who for number in (line.number - 1, line.number)]
        if sides[0] == sides[1]:
            return sides[0]
        _, _, before, after = notes_of(line)["cast"][who.id]
        return (after if sides[1] else before) is not None

    def change(self, line: Line, who: Identity, sheet: Sheet, field: str) -> tuple[Any, Any] | None:
        """A value before and after this entry. On a side where the id is another's, it is None."""
        if not self.is_about(line, who):
            return None
        notes, register = notes_of(line), self.now.register
        values = next(values for each, what, *values in notes["changes"] if (each, what) == (who.id, field))
        before, after = (
            value if register.holder(who.id, number) == who else None
            for number, value in enumerate(values, line.number - 1)
        )
        if self.is_gm:
            return before, after
        sight = SightOfEntry(self.now, line.number, notes)
        is_outward = field.partition(".")[0] in parts.outward_fields(sheet)
        if not sight.is_visible(who.id) or not (is_outward or sight.is_open(who.id)):
            return None
        unseen = {each for each in sight.cast if not sight.is_visible(each)}
        before = before if sight.was_visible(who.id) else None
        before, after = (parts.field_part(sheet, field, value, sight, unseen) for value in (before, after))
        return before, after

    def _redacted(self, line: Line) -> RedactedLine:
        return RedactedLine(self.seat, self.now, line)


@lru_cache(maxsize=16)
def _sender(entry: str) -> str:
    """Remembered, as every open stream asks it of the same few entries."""
    return str(from_json(entry)["actor"]["seat"])
