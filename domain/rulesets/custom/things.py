"""What is counted without being harm: a sheet's items and pools, and the pools of the table. Also free text."""

from retcon.domain.base import limits
from retcon.domain.base.refusal import Refusal
from retcon.domain.base.vocabulary import as_phrase
from retcon.domain.campaign.sheet import Pool
from retcon.domain.rulesets.custom.events import TableChanged, TextWritten, ThingChanged
from retcon.domain.rulesets.custom.lookup import check_has_pool
from retcon.domain.rulesets.custom.sheet import CustomBoard, CustomPlay
from retcon.domain.rulesets.shared.defences import MOST_NAMES


def table_pools(play: CustomPlay) -> dict[str, Pool]:
    return board.pools if isinstance(board := play.stage.board, CustomBoard) else {}


def table_pool(play: CustomPlay, name: str) -> Pool | None:
    rule = play.settings.table.get(name)
    return table_pools(play).get(name) or (rule.new() if rule else None)


def lay_out_table(play: CustomPlay) -> None:
    """Puts the pools that the game defines on the board."""
    for name, rule in play.settings.table.items():
        if name not in table_pools(play):
            set_table_pool(play, name, rule.starts)


def _placed(thing: str) -> tuple[str, str]:
    """An item's own name may have dots."""
    place, dot, name = thing.partition(".")
    return (place, name) if dot else ("", thing)


def count_of(play: CustomPlay, character: str, thing: str) -> int:
    """A thing is `hp`, `items.arrows` or `table.clock`."""
    place, name = _placed(thing)
    if place == "table":
        return pool.current if (pool := table_pool(play, name)) else 0
    if place == "items":
        return play.sheet(character).items.get(name, 0)
    check_has_pool(play, character, thing)
    return play.sheet(character).pool(thing).current


def set_count(play: CustomPlay, character: str, thing: str, count: int) -> None:
    """Within the thing's limits."""
    place, name = _placed(thing)
    if place == "table":
        set_table_pool(play, name, count)
        return
    sheet, before = play.sheet(character), count_of(play, character, thing)
    least, most = (0, limits.NUMBER) if place else (sheet.floor(name), sheet.pool(name).max)
    if (after := max(least, min(most, count))) != before:
        _check_room(sheet.items if place else {}, name, "items")
        play.emit(ThingChanged(character=character, thing=name, item=bool(place), before=before, after=after))


def set_table_pool(play: CustomPlay, name: str, count: int, maximum: int | None = None) -> None:
    _check_room(table_pools(play), name, "pools of the table")
    most = maximum or (pool.max if (pool := table_pool(play, name)) else limits.NUMBER)
    if (after := Pool(current=max(0, min(most, count)), max=most)) != table_pools(play).get(name):
        play.emit(TableChanged(name=name, pool=after))


def write(play: CustomPlay, character: str, field: str, text: str | None) -> None:
    if text != (texts := play.sheet(character).text).get(field):
        _check_room(texts, field, "pieces of text")
        play.emit(TextWritten(character=character, field=field, text=text))


def _check_room(things: dict[str, Pool] | dict[str, int] | dict[str, str], name: str, noun: str) -> None:
    if name not in things and len(things) >= MOST_NAMES:
        raise Refusal("too_many_things", f"There is room for {MOST_NAMES} {noun}. Remove one first.")
    if not 0 < len(name) <= limits.NAME_LENGTH or as_phrase(name) != name:
        raise Refusal("unknown_thing", f"'{name[:40]}' cannot be the name of one of the {noun}.")
