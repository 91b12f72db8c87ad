"""Undo, redo and rewind: each goes to a state that the log has already held."""

from domain.campaign import Campaign
from domain.entry import Step
from domain.refusal import Forbidden, Refusal
from domain.roster import Seat
from domain.timeline.commands import Redo, Rewind, Undo
from domain.timeline.events import Redone, Retconned, Rewound, Status, Undone, merged, restoring
from domain.timeline.past import Past, check_exists, diverge
from domain.timeline.scribe import Occasion, Scribe


def undo(campaign: Campaign, command: Undo, occasion: Occasion, past: Past) -> list[Step]:
    if (request := campaign.record.undo) is None:
        raise Refusal("nothing_to_undo", "There is nothing left to undo: the campaign is as it was created.")
    if occasion.seat.role != "gm":
        _check_player_may_undo(occasion.seat, request, past)
    then = past.campaign_after(request - 1)
    changes = _status_changes(campaign, then, past)
    if not past.record(request).is_play:
        changes.append((request, request, "undone"))
    event = Undone(statuses=merged(changes), **restoring(campaign, then))
    return Scribe(campaign, occasion).move(command, event, then.record.story, then.record.undo, campaign.version + 1)


def redo(campaign: Campaign, command: Redo, occasion: Occasion, past: Past) -> list[Step]:
    if (undo_entry := campaign.record.redo) is None:
        raise Refusal("nothing_to_redo", "There is nothing to redo. Redo follows an undo, and new play ends it.")
    then = past.campaign_after(undo_entry - 1)
    assert then.record.undo
    [(request, [first_event, *_])] = past.entries(then.record.undo, then.record.undo)
    changes = _status_changes(campaign, then, past)
    if isinstance(first_event, Retconned):
        changes = [change for change in changes if change[2] == "live"]
        changes += [(change.first, change.last, change.status) for change in first_event.statuses]
    if not request.is_play:
        changes.append((request.number, request.number, "live"))
    event = Redone(statuses=merged(changes), **restoring(campaign, then))
    return Scribe(campaign, occasion).move(command, event, then.record.story, then.record.undo, then.record.redo)


def rewind(campaign: Campaign, command: Rewind, occasion: Occasion, past: Past) -> list[Step]:
    if command.scene:
        number = past.scene_start(command.scene)
    else:
        number = past.record(check_exists(command.to or 0, campaign.version)).request_end
    then = past.campaign_after(number)
    event = Rewound(to=number, statuses=merged(_status_changes(campaign, then, past)), **restoring(campaign, then))
    return Scribe(campaign, occasion).move(command, event, then.record.story, campaign.version + 1, None)


def _status_changes(now: Campaign, then: Campaign, past: Past) -> list[tuple[int, int, Status]]:
    left, regained = diverge(now.record.story, then.record.story, past)
    changes: list[tuple[int, int, Status]] = [(first, last, "undone") for first, last in left]
    return changes + [(first, last, "live") for first, last in regained]


def _check_player_may_undo(seat: Seat, request: int, past: Past) -> None:
    first = past.record(request)
    is_own = first.is_play and first.actor.seat == seat.id and first.actor.role == "player"
    if not is_own or any(past.record(number).rolls for number in range(request, first.request_end + 1)):
        raise Forbidden("A player may undo only the latest entry, if it is their own and rolled no dice. Ask the GM.")
