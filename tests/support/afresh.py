"""What a retcon should come to: the same table's choices and dice, played in a new campaign with the mistake put right.

It sends only ordinary commands, and shares no code with the timeline's replay.
"""

from collections import defaultdict
from random import Random

from retcon.domain.base.refusal import Refusal
from retcon.domain.campaign.cast import in_order
from retcon.domain.engine.parsing import parse_command
from retcon.domain.rulesets.common.events import RoundStarted
from tests.support.fights import can_act, fought, is_down, turn_at
from tests.support.table import MemoryTable

NO_LONGER_NEEDED = ("nothing_to_push", "not_concentrating", "not_in_encounter", "requirement_not_met", "out_of_play")


def _occasions(step, entry):
    """For each roll: its action, or else a character's turn, or for what is rolled as turns pass, only the round."""
    scene, kind = step.before.stage.scene, step.record.command["type"]
    began_in, ends = scene.round if scene else 1, [isinstance(event, RoundStarted) for event in step.events]
    for roll in step.record.rolls:
        if kind.endswith(("_turn", "_encounter")):
            when = began_in + any(ends[: roll.event]), None
        else:
            actor = step.record.acting or step.record.command["targets"][0]
            when = began_in, entry if kind == "custom.act" else actor
        yield (*when, roll.name, roll.cause), roll


def faces_in(steps, entry=None):
    faces = defaultdict(list)
    for step in steps:
        for occasion, roll in _occasions(step, entry or step.record.replaces or step.record.number):
            for face, sides in zip(roll.faces, roll.sides, strict=True):
                faces[*occasion, sides].append(face)
    return faces


class Afresh:
    def __init__(self, fight, choices, preview):
        """Of the `preview`, it takes only the faces of dice that the table never threw."""
        self.table = MemoryTable(fight.game.ruleset, fight.game.settings, seed="afresh")
        self.conflicts, self.blows_on_the_fallen, self.passed = set(), set(), []
        self._fight, self._left = fight, list(choices)
        self._finished = list(fight.finished)
        self._faces = faces_in(preview)
        for die, thrown in faces_in(fight.table.memory.steps).items():
            self._faces[die][: len(thrown)] = thrown
        while self._left and not self._left[0].round:
            self._choose(self._left[0])
        while self._take_turn():
            pass
        if fight.is_over:
            self._catch_up(lambda choice: True)
            self._send(fight.typed("end_encounter"))

    def _take_turn(self):
        """Whether there is more to play."""
        fight, turns = self._fight, self.table.campaign.stage.turns
        turn = number, actor = turn_at(self.table)
        last_round, last_actor = fight.last_turn
        self._catch_up(lambda it: it.round < number or (it.round == number and it.turn not in (actor, *turns.upcoming)))
        self._catch_up(lambda it: (it.round, it.turn) == turn, in_turn=True)
        upcoming = self.table.campaign.stage.turns.upcoming
        if number > last_round:
            return False
        if number == last_round and turn not in fight.finished:
            went_first = [each for each in upcoming if (number, each) in self._finished]
            has_begun = any((it.round, it.turn) == fight.last_turn for it in fight.choices)
            if fight.is_over and not (went_first or last_actor in upcoming):
                return False
            if not fight.is_over and self._had_yet_to_go(actor):
                if has_begun and last_actor in upcoming:
                    went_first.append(last_actor)
                if went_first and not (has_begun and actor == last_actor):
                    went_first += turns.delayed
                if went_first:
                    self._send(fight.typed("delay_turn", after=max(went_first, key=upcoming.index)))
                return bool(went_first)
            if not (went_first or last_actor in upcoming):
                return False
        return self._end_turn(turn)

    def _had_yet_to_go(self, character):
        turns = self._fight.table.campaign.stage.turns
        return character in (turns.current, *turns.upcoming)

    def _end_turn(self, turn):
        number, ending = turn[0], self._fight.typed("end_turn")
        if self._rehearse(ending)[1].after.stage.scene.round > number:
            if lost := [choice for choice in self._left if choice.round == number]:
                self._choose(lost[0], in_turn=False)
                return True
            if self._fight.is_over and number == self._fight.last_turn[0]:
                return False
        is_restored = turn in self._fight.spent_down and can_act(self.table.campaign, turn[1])
        self._send(ending)
        if turn in self._finished:
            self._finished.remove(turn)
            self.passed += [turn] * is_restored
        elif turn[1] and not any((it.round, it.turn) == turn for it in self._fight.choices):
            self.passed.append(turn)
        return True

    def _catch_up(self, is_due, in_turn=False):
        for choice in list(filter(is_due, self._left)):
            # Nobody is taken out of the fight before the blows that came first have fallen.
            is_leaving = choice.command["type"].endswith("leave_encounter")
            if is_leaving and self._fight.is_over and choice is self._fight.choices[-1]:
                self._left.remove(choice)  # The fight's end does as much, and cannot begin another round.
            elif not is_leaving or choice is self._left[0]:
                self._choose(choice, in_turn)

    def _choose(self, choice, in_turn=True):
        self._left.remove(choice)
        command, now = choice.command, self.table.campaign
        is_ruling = command["type"].endswith(("_status", "_condition", "_encounter"))
        actor = None if is_ruling else command.get("attacker") or command.get("character")
        then = self._fight.table.memory.steps[choice.entry - 1].before
        try:
            is_in_time = in_turn or actor != choice.turn
            if actor and not (is_in_time and (can_act(now, actor) or "check" in command)):
                self._rehearse(command, choice.entry)
                raise Refusal("cannot_act", "")
            self._send(command, choice.entry)
        except Refusal as refusal:
            if refusal.code == "invalid_dice":
                raise
            if refusal.code not in NO_LONGER_NEEDED:
                self.conflicts.add(choice.entry)
            return
        harmed = {event.character for event in self.table.events if event.type == "DamageTaken" and actor}
        for target in harmed & {command.get("target"), *command.get("targets", ())}:
            if is_down(now, target) and not is_down(then, target):
                self.blows_on_the_fallen.add(choice.entry)

    def _send(self, command, entry=None):
        command, step = self._rehearse(command, entry)
        self.table.given(command)
        for die, used in faces_in([step], entry).items():
            del self._faces[die][: len(used)]

    def _rehearse(self, command, entry=None):
        """Finds each roll that the command makes, and gives it the faces that the table threw for that."""
        dice, context = {}, self.table.context(dry_run=True)
        while True:
            sent = command | {"dice": {"*": "server"} | dice}
            try:
                [step] = self.table.memory.send(parse_command(sent), context)
            except Refusal as refusal:
                if refusal.code == "dice_needed":
                    dice.setdefault(refusal.facts["roll"], []).append(1)
                elif refusal.code == "invalid_dice" and refusal.facts["roll"] not in dice:
                    dice[refusal.facts["roll"]] = []
                else:
                    raise
                continue
            if not (dice := self._corrected(step, entry)):
                return sent, step

    def _corrected(self, step, entry):
        """The true faces as far as the first roll that lacks them, since that may change which rolls follow."""
        dice, used, lists = defaultdict(list), defaultdict(int), {}
        for occasion, roll in _occasions(step, entry):
            faces = []
            for sides in roll.sides:
                die = (*occasion, sides)
                faces += self._faces[die][used[die] :][:1] or [Random(str(die)).randint(1, sides)]
                used[die] += 1
            # `skill:ash` goes on through the list of Ash's own `skill`.
            lists.setdefault(f"{roll.name}:{roll.character}", roll.name)
            dice[lists.get(roll.name, roll.name)] += faces
            if not roll.manual or tuple(faces) != roll.faces:
                return dict(dice)
        return None


def faults_in_first_preview(game, mistake, seed):
    """How the preview differs from what the table would have come to. None if the fight has no such mistake."""
    fight = fought(game, seed)
    if not (correction := mistake(Random(seed), fight)):
        return None
    edits, choices = correction
    try:
        preview = fight.table.memory.send(
            parse_command({"type": "retcon", "edits": edits}), fight.table.context(dry_run=True)
        )
    except Refusal as refusal:
        return [f"refused: {refusal.detail}"]
    told, after, afresh = preview[0].events[0], preview[-1].after, Afresh(fight, choices, preview[1:])
    warned = {each.entry for each in told.warnings if each.code == "already_down"}
    comparisons = {
        "sheets": (in_order(after.cast), in_order(afresh.table.campaign.cast)),
        "stage": (after.stage, afresh.table.campaign.stage),
        "conflicts": ({each.entry for each in told.conflicts}, afresh.conflicts),
        "passed turns": ([(each.round, each.character) for each in told.passed_turns], afresh.passed),
        "warnings": (warned & afresh.blows_on_the_fallen, afresh.blows_on_the_fallen),
    }
    return [f"{what}: {got} should be {right}" for what, (got, right) in comparisons.items() if got != right]
