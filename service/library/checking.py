"""From what was read to items of the library. A template is tried out first, so one that is stored can be used."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace
from pydantic import ValidationError

from retcon.domain.base import limits
from retcon.domain.base.large_data import check_width
from retcon.domain.base.merging import patched
from retcon.domain.base.names import slug
from retcon.domain.base.refusal import Malformed, Refusal
from retcon.domain.base.vocabulary import as_keyword
from retcon.domain.base.wording import listed
from retcon.domain.campaign.campaign import Campaign
from retcon.domain.campaign.cast import Cast
from retcon.domain.campaign.fields import changes
from retcon.domain.campaign.sheet import Sheet
from retcon.domain.dice.notation import respelled
from retcon.domain.engine.command import NewCharacter
from retcon.domain.engine.decide import Decision, DecisionContext, decide
from retcon.domain.engine.library import TOO_MANY_ITEMS, Fields, LibraryItem, PreparedEncounter, Template
from retcon.domain.engine.parsing import parse_command
from retcon.domain.engine.templating import Reading
from retcon.domain.rulesets.registry import RULESETS
from retcon.service.concurrency.time_slicing import sliced
from retcon.service.store.library import ItemRow

_MOST_FAULTS = 10
_OF_A_REQUEST = ("from", "count", "rolled", "note", "by", "dice")
_OPENING = "Nothing was imported. "


def invalid(*causes: str) -> Malformed:
    return Malformed("invalid_import", _OPENING + " ".join(cause.replace(_OPENING, "") for cause in causes))


def check_count(count: int) -> None:
    if count > limits.LIBRARY_ITEMS:
        raise invalid(TOO_MANY_ITEMS)


def check_bytes(size: int) -> None:
    if size > limits.LIBRARY_BYTES:
        raise invalid(f"A library holds {limits.LIBRARY_BYTES // 2**20} MiB.")


def checked(readings: Iterable[Reading], campaign: Campaign) -> list[ItemRow]:
    """All of them, or a refusal that names the first faults."""
    items, faults, size = [], [], 0
    for reading in sliced(readings):
        try:
            items.append(ItemRow.of(item_of(reading, campaign)))
            size += items[-1].size
        except Refusal as fault:
            name = str(reading.fields.get("name") or "No name")[:80]
            faults.append(f"{name} ({reading.place}): {fault.detail}" if reading.place else f"{name}: {fault.detail}")
            if len(faults) == _MOST_FAULTS:
                break
        check_count(len(items))
        check_bytes(size)
    if faults:
        raise invalid(*faults)
    return items


def item_of(reading: Reading, campaign: Campaign) -> LibraryItem:
    check_width(reading.fields)
    fields = {"id": slug(str(reading.fields.get("name"))[: limits.NAME_LENGTH])} | patched({}, reading.fields)
    try:
        if "members" in fields or as_keyword(fields.get("type")) == "encounter":
            item: LibraryItem = PreparedEncounter.model_validate(fields | {"type": "encounter"})
        else:
            item = _template(Reading(fields, reading.if_rolled, reading.notes), campaign)
    except ValidationError as error:
        raise Malformed.from_validation(error) from None
    if len(item.as_json()) > limits.LIBRARY_ITEM_BYTES:
        raise Malformed("invalid_request", f"An item can be {limits.LIBRARY_ITEM_BYTES // 2**10} KiB at most.")
    return item


def _template(reading: Reading, campaign: Campaign) -> Template:
    game, fields = RULESETS[campaign.ruleset], reading.fields
    if (kind := fields.pop("type", None)) and as_keyword(kind) not in ("template", game.command_like(NewCharacter)):
        raise Malformed.from_faults([("type", f"leave it out, or give template or {game.command_like(NewCharacter)}")])
    if "character" in fields:
        stated = Template.model_validate(fields)
        fields = stated.character | {"id": stated.id, "name": stated.name}
        reading = Reading(fields, stated.if_rolled, list(stated.notes))
    if stray := next((name for name in _OF_A_REQUEST if name in fields), None):
        raise Malformed.from_faults([(stray, "this belongs to the command that uses a template; leave it out")])
    game.templating.averaged(reading)
    command = tried({"kind": "npc"} | reading.fields, campaign).command
    # As the game spells them, so that two spellings of one character are one template.
    spelled = command.model_dump(mode="json", exclude_defaults=True, exclude={"id", "name"})
    if reading.if_rolled:
        required = [name for name, field in type(command).model_fields.items() if field.is_required()]
        unchecked = {name: it for name, it in reading.fields.items() if name in reading.if_rolled or name in required}
        _parsed(patched(unchecked, reading.if_rolled), campaign)
    assert isinstance(command, NewCharacter)
    character = {"kind": command.kind} | spelled
    notes = tuple(dict.fromkeys(note[: limits.NOTE_LENGTH] for note in reading.notes))
    return Template(id=command.id, name=command.name, character=character, if_rolled=reading.if_rolled, notes=notes)


def _parsed(fields: Fields, campaign: Campaign) -> NewCharacter:
    command = parse_command(fields | {"type": RULESETS[campaign.ruleset].command_like(NewCharacter)})
    assert isinstance(command, NewCharacter)
    return command


def tried(fields: Fields, campaign: Campaign) -> Decision:
    """What adding it would do, at an empty table."""
    empty = replace(campaign, cast=Cast.of())
    return decide(RULESETS[campaign.ruleset], empty, _parsed(fields, campaign), DecisionContext(seed=""))


def of_sheet(sheet: Sheet, campaign: Campaign) -> Reading:
    game = RULESETS[campaign.ruleset]
    kind: Any = next(kind for kind in game.rules if issubclass(kind, NewCharacter))
    fields = respelled(game.templating.of_sheet(sheet, kind))
    try:
        fresh = tried(fields, campaign).after.cast[sheet.id]
    except Refusal:
        return Reading(fields)  # It is refused with the file's other faults.
    lost = [field for field, _, _ in changes(sheet.as_kept().but(hidden=False), fresh)]
    return Reading(fields, notes=[f"A new one starts afresh, and differs in {listed(lost)}."] if lost else [])
