"""Stat blocks in the layouts of 2014 and 2024, as they come out of a PDF, a web page or Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from retcon.domain.base import limits
from retcon.domain.base.refusal import Malformed
from retcon.domain.engine.library import TOO_MANY_ITEMS
from retcon.domain.rulesets.custom.stat_blocks.block import ABILITIES, Feature, Section, StatBlock, as_typed, modifier
from retcon.domain.rulesets.custom.stat_blocks.sentences import ATTACK

_ARMOR_CLASS = re.compile(r"(?:armou?r class|AC)\b ?:? ?(?:\d|$)", re.IGNORECASE)
_HIT_POINTS = re.compile(r"\b(?:hit points|HP)\b ?:? ?\d", re.IGNORECASE)
_KIND = re.compile(r"(?:tiny|small|medium|large|huge|gargantuan) \S", re.IGNORECASE)
_LABELS = {
    "armor_class": r"armou?r class|AC",
    "initiative": r"initiative",
    "hit_points": r"hit points|HP",
    "speed": r"speed",
    "scores": r"s ?tr|strength",
    "saves": r"saving throws|saves",
    "skills": r"skills",
    "vulnerable": r"(?:damage )?vulnerabilit(?:y|ies)",
    "resistant": r"(?:damage )?resistances?",
    "conditions": r"condition immunit(?:y|ies)",
    "immune": r"(?:damage )?immunit(?:y|ies)",
    "gear": r"gear",
    "senses": r"senses",
    "languages": r"languages",
    "challenge": r"challenge(?: rating)?|CR",
    "proficiency": r"proficiency bonus",
}
_LABEL = re.compile("|".join(rf"\b(?P<{name}>{label})\b" for name, label in _LABELS.items()), re.IGNORECASE)
_SECTIONS: dict[str, Section] = {
    "traits": "trait",
    "actions": "action",
    "bonus actions": "bonus_action",
    "reactions": "reaction",
    "legendary actions": "legendary_action",
    "mythic actions": "legendary_action",
    "lair actions": "other",
    "regional effects": "other",
    "description": "other",
}
_HEADING = re.compile(
    r"(?P<name>(?P<words>[^\W\d_][\w' /&,+-]{0,60}?)(?: ?\([^()]{1,100}\)){0,2}) ?(?P<stop>[.:!])(?: |$)"
)
_SMALL_WORDS = frozenset(("a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"))
_OPENS_A_SENTENCE = frozenset(("a", "an", "each", "if", "it", "its", "on", "that", "the", "they", "this"))
# A list of spells has no full stop.
_FINISHED = re.compile(r"[.!?][)\"]?$|(?:slots?\)|at will\)?|/day(?: each)?) ?:[^.]*$", re.IGNORECASE)
_CHALLENGE_AND_MORE = re.compile(r"([^()]{1,20}\([^()]+\)) (.+)")
_SIGNED = r"[-+] ?\d{1,2}\b"
_LONGEST_HEADER, _LONGEST_BLOCK = 150, 100_000
# No other thread runs during a search, so text is cleaned in passages. Each ends with a line that breaks no word.
_PASSAGE = re.compile(rf".{{1,20000}}+.{{0,{_LONGEST_BLOCK}}}?(?:[\w.]\n|\Z)|.{{1,{_LONGEST_BLOCK}}}", re.DOTALL)


def blocks(text: str) -> Iterator[StatBlock]:
    lines = [line for passage in _PASSAGE.finditer(text) for line in _lines(passage[0])]
    anchors = list(islice(_anchors(lines), limits.LIBRARY_ITEMS + 1))
    if len(anchors) > limits.LIBRARY_ITEMS:
        raise Malformed("invalid_request", TOO_MANY_ITEMS)
    starts = [_start(lines, anchor) for anchor in anchors]
    for anchor, (start, end) in zip(anchors, pairwise([*starts, len(lines)]), strict=True):
        block = _block(lines[start:anchor], lines[anchor:end])
        if start and start == starts[0]:
            block.notes.append(f"What comes before its name is left out: {' '.join(lines[: min(start, 300)])[:300]}")
        yield block


def _lines(text: str) -> list[str]:
    """Without markup and empty lines, and with the words that a line's end broke made whole."""
    text = as_typed(re.sub("\u00ad\n", "", text))
    text = re.sub(r"(?<=[a-z])- ?\n ?(?=[a-z])|(?<=\d-)\n(?=[a-z])|[*_`]", "", text)
    cleaned = (" ".join(line.replace("|", " ").lstrip("#>\u2022 ").split()) for line in text.split("\n"))
    return [line for line in cleaned if line.strip(":-={} ")]


def _anchors(lines: Sequence[str]) -> Iterator[int]:
    """Where each block's numbers begin: at its Armor Class, or at Hit Points that come just before."""
    for place in (place for place, line in enumerate(lines) if _ARMOR_CLASS.match(line)):
        if earlier := [each for each in (place - 2, place - 1) if each >= 0 and _HIT_POINTS.match(lines[each])]:
            yield earlier[0]
        elif _HIT_POINTS.search(" ".join(lines[place : place + 8])):
            yield place


def _start(lines: Sequence[str], anchor: int) -> int:
    """A block opens with its name, and then its size and type."""
    kinds = (place for place in range(anchor - 1, max(0, anchor - 4), -1) if _KIND.match(lines[place]))
    return max(0, next(kinds, anchor) - 1)


def _block(opening: Sequence[str], lines: Sequence[str]) -> StatBlock:
    if not opening or (len(opening) == 1 and _KIND.match(opening[0]) and "," in opening[0]):
        raise Malformed("invalid_request", "A stat block begins with the creature's name, on a line of its own.")
    name = opening[0].title() if opening[0].isupper() else opening[0]
    if sum(map(len, lines)) > _LONGEST_BLOCK:
        raise Malformed("invalid_request", f"{name[:80]} is followed by more than {_LONGEST_BLOCK:,} characters.")
    end = _end_of_header(lines)
    said = _labelled(" ".join(lines[:end]))
    block = StatBlock(name, said.pop("hit_points", ""), said.pop("armor_class", ""), {})
    _scores(said.pop("scores", ""), block)
    _bonuses(said, block)
    block.defences = {response: said.pop(response, "") for response in ("vulnerable", "resistant", "immune")}
    block.defences["immune"] += f"; {said.pop('conditions', '')}"
    if found := _CHALLENGE_AND_MORE.fullmatch(said.get("challenge", "")):
        said["challenge"] = found[1]
        block.features.append(Feature("other", "After the challenge", found[2]))
    block.about = {"type": " ".join(opening[1:]), **said}
    block.features += _features(lines[end:])
    return block


def _end_of_header(lines: Sequence[str]) -> int:
    """At the first trait or section. The lines above are short of a full stop, but for `ft.`"""
    is_late = False
    for place, line in enumerate(lines[:_LONGEST_HEADER]):
        heading = _heading(lines, place)
        is_label = (label := _LABEL.match(line)) and not (heading and heading["words"].istitle())
        if _section(line) or (is_late and heading and not is_label and not re.search(r"\d", heading["words"])):
            return place
        is_late = is_late or bool(re.search(r"\bc ?ha(risma)?\b", line, re.IGNORECASE) or (label and label["senses"]))
    return min(len(lines), _LONGEST_HEADER)


def _labelled(header: str) -> dict[str, str]:
    """A label counts the first time, as its word may come again in what follows."""
    header = re.sub(r"(?i)\b(?:ability )?(?:score )?mod save\b", "", header)
    labels: dict[str, re.Match[str]] = {}
    for found in _LABEL.finditer(header):
        labels.setdefault(str(found.lastgroup), found)
    ends = [*(found.start() for found in labels.values()), len(header)][1:]
    return {name: header[it.end() : end].strip(" :") for (name, it), end in zip(labels.items(), ends, strict=True)}


def _scores(text: str, block: StatBlock) -> None:
    """The names may stand in a row above the numbers. In 2024, a modifier and a save follow each score."""
    bare = re.sub(r"\([^()]{0,10}\)", " ", text)
    found = re.findall(rf"(?<![-+\d])(?<![-+] )(\d{{1,2}})\b(?: +{_SIGNED}(?: +({_SIGNED}))?)?", bare)
    if len(found) != len(ABILITIES):
        detail = f"{block.name} needs six ability scores, from STR to CHA, and {len(found)} were found."
        raise Malformed("invalid_request", detail)
    for ability, (score, save) in zip(ABILITIES, found, strict=True):
        block.scores[ability[:3]] = int(score)
        if save and _signed(save) != modifier(int(score)):
            block.bonuses[f"{ability[:3]}_save"] = _signed(save)
    if rest := re.sub(r"(?i)\b(?:d ?ex|c ?on|i ?nt|w ?is|c ?ha)\w*|[\W\d]+", " ", text).strip():
        block.features.append(Feature("other", "Beside the scores", " ".join(rest.split())))


def _signed(text: str) -> int:
    return int(text.replace(" ", ""))


def _bonuses(said: dict[str, str], block: StatBlock) -> None:
    for label in ("saves", "skills"):
        for item in filter(None, map(str.strip, re.split(r"[,;](?![^()]*\))", said.pop(label, "")))):
            if found := re.fullmatch(rf"([A-Za-z ]+?) ?({_SIGNED})\.?", item):
                block.bonuses[f"{found[1][:3].lower()}_save" if label == "saves" else found[1]] = _signed(found[2])
            else:
                block.features.append(Feature("other", f"{label.title()}: {item[:60]}", item))
    if initiative := re.fullmatch(rf"({_SIGNED})(?: \(\d+\))?", said.get("initiative", "")):
        block.initiative = _signed(initiative[1]) - modifier(block.scores["dex"])
        del said["initiative"]
    stated = f"PB {said.get('proficiency', '')} {said.get('challenge', '')}"
    if proficiency := re.search(rf"PB ({_SIGNED})", stated):
        block.bonuses["proficiency"] = _signed(proficiency[1])
        said.pop("proficiency", None)


def _section(line: str) -> Section | None:
    return _SECTIONS.get(line.lower().rstrip(":"))


def _heading(lines: Sequence[str], place: int) -> re.Match[str] | None:
    """A trait's or an action's name, which may run on to the next line if it is long."""
    is_open = lines[place].count("(") > lines[place].count(")") or "".join(lines[place + 1 : place + 2])[:1] == "("
    ahead = " ".join(lines[place : place + 3])
    if not (found := _HEADING.match(ahead)) or (found.end("stop") > len(lines[place]) and not is_open):
        return None
    if ATTACK.match(ahead, found.end()) and not ATTACK.match(ahead):
        return found
    first, *others = found["words"].split()
    is_title = all(word[0].isupper() or word in _SMALL_WORDS for word in others)
    is_short = len(others) < 3 and first.lower() not in _OPENS_A_SENTENCE
    return found if found["stop"] != ":" and first[0].isupper() and (is_title or is_short) else None


def _features(lines: Sequence[str]) -> list[Feature]:
    features: list[Feature] = []
    section: Section = "trait"
    title, may_begin, rest_of_heading = "Traits", True, 0
    for place, line in enumerate(lines):
        if (opened := _section(line)) and (may_begin or line[0].isupper()):
            section, title, may_begin = opened, line.title().rstrip(":"), True
            continue
        heading = _heading(lines, place) if may_begin or _is_attack(lines, place) else None
        if heading and not (features and not title and _is_option(heading["words"], features[-1])):
            features.append(Feature(section, heading["name"], ""))
            rest_of_heading = heading.end("stop") + 1
        elif title:
            features.append(Feature("other", title, ""))
        title, kept = "", line[rest_of_heading:]
        rest_of_heading = max(0, rest_of_heading - len(line) - 1)
        features[-1] = last = features[-1]._replace(text=f"{features[-1].text} {kept}".strip())
        may_begin = bool(_FINISHED.search(last.text[-300:]))
    return features


def _is_attack(lines: Sequence[str], place: int) -> bool:
    """One is known by its wording, even after a line that lacks its full stop."""
    found = _heading(lines, place)
    return bool(found and found["words"].istitle() and ATTACK.match(found.string, found.end()))


def _is_option(name: str, previous: Feature) -> bool:
    """`Sleep Breath` is a part of `Breath Weapons`, if that announces a list."""
    announces = re.search(r"(?i)following|each time", previous.text[:300])
    return bool(announces and " " in name and name.split()[-1].lower() in previous.name.lower())
