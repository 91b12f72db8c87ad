"""An entry's text: a sentence for each event, with the dice that led to it."""

from collections.abc import Callable, Iterable, Sequence

from domain.dice.cup import Roll
from domain.entry import Step
from domain.event import Voice
from domain.rulesets.registry import RULESETS

Sentence = Callable[[Voice], str]


def text_of(step: Step) -> str:
    """As the GM reads it."""

    def name(character: str) -> str:
        return (step.after.cast.get(character) or step.before.cast[character]).name

    return narrate([event.tell for event in step.events], step.record.rolls, name, step.after.ruleset)


def narrate(sentences: Sequence[Sentence], rolls: Iterable[Roll], name: Callable[[str], str], ruleset: str) -> str:
    dice = [""] * len(sentences)
    for roll in rolls:
        if roll.faces:
            dice[min(roll.event, len(dice) - 1)] += f" ({roll.expression}: {', '.join(map(str, roll.faces))})"
    told = []
    for tell, shown in zip(sentences, dice, strict=True):
        sentence = tell(Voice(name, RULESETS[ruleset].word, shown))
        told.append(sentence if shown in sentence else f"{sentence.removesuffix('.')}{shown}.")
    return " ".join(filter(None, told))
