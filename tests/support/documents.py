"""Files that are small for what they would become, and large ones within the limits."""

import json
from typing import NamedTuple

MEBIBYTE = 2**20
LIBRARY, CHECK = "/library", "/v1/definitions/check"


class Sent(NamedTuple):
    path: str
    make: object
    refusal: str = ""


def filled(opening, piece, closing="", size=60 * MEBIBYTE):
    return opening.encode() + piece.encode() * (size // len(piece.encode()) - 100) + closing.encode()


def compact(data):
    return json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode()


def one_say_many_times():
    first = "  a0:\n    steps: &all [&one {say: " + "word " * 400 + "}" + ", *one" * 99 + "]\n"
    return ("preset: fifth\nactions:\n" + first + "".join(f"  a{n}: {{steps: *all}}\n" for n in range(1, 60))).encode()


def wrong_steps():
    return {"actions": {f"a{number}": {"steps": [1] * 990} for number in range(500)}}


def ogres(count, actions=12):
    club = {"like": "attack", "bonus": 6, "damage": "2d8+4[bludgeoning]", "text": "A heavy swing. " * 4 + "🎲"}
    sheet = {"pools": {"hp": 59}, "actions": [{"name": f"Club {number}"} | club for number in range(actions)]}
    return json.dumps([{"name": f"Ogre {n}"} | sheet for n in range(count)], indent=1, ensure_ascii=False).encode()


def tales(count):
    return ("name,hp,lore\n" + "".join(f"Ogre {n},59,{'Old tales. ' * 800}🎲\n" for n in range(count))).encode()


_HEADER = '{"format":"retcon","version":2,"name":"A","ruleset":"rim","entries":1,"hash":"x"}\n'
TOO_LARGE = {
    "a definition that repeats a long text": Sent(CHECK, one_say_many_times, "over 1,048,576 characters"),
    "a definition of small values": Sent(CHECK, lambda: filled("a: [", "1,", "1]", MEBIBYTE), "over 100,000 values"),
    "the same in loose YAML": Sent(CHECK, lambda: filled("a: {b:[", "1,", "1]}", MEBIBYTE), "over 100,000 values"),
    "settings that are wrong throughout": Sent(
        "/commands", lambda: compact({"type": "change_settings", "settings": wrong_steps()}), "100,000 values"
    ),
    "JSON of empty records": Sent(LIBRARY, lambda: filled('[{"name":"a"}', ",{}", "]"), "20,000 items"),
    "JSON of one object": Sent(LIBRARY, lambda: filled('{"a":0', ',"b":0', "}"), "20,000 items"),
    "JSON of one record": Sent(LIBRARY, lambda: filled('[{"name":"a","x":[[]', ",[]", "]}]"), "Record 1 is over"),
    "JSON of dense records": Sent(
        LIBRARY, lambda: compact([{"name": "a", "actions": [{"steps": [1] * 1000}] * 300}] * 60), "100,000 values"
    ),
    "CSV of short rows": Sent(LIBRARY, lambda: filled("name,hp\n", "a" * 40 + ",1\n"), "20,000 items"),
    "CSV of empty rows": Sent(LIBRARY, lambda: filled("name,hp\n", ",\n"), "2,000,000 lines"),
    "CSV of one row": Sent(LIBRARY, lambda: filled("name,hp\na,1", ","), "row is over"),
    "CSV with aliases in a cell": Sent(
        LIBRARY, lambda: f'name,hp,actions\na,1,"[&x {{text: {"w" * 5000}}}{", *x" * 900}]"'.encode(), "aliases"
    ),
    "YAML that repeats a record": Sent(
        LIBRARY, lambda: (f"- &m\n  name: a\n  text: {{lore: {'w' * 9000}}}\n" + "- *m\n" * 19_000).encode(), "aliases"
    ),
    "YAML of small values": Sent(LIBRARY, lambda: filled("name: a\nx: [", "1,", "1]", 4 * MEBIBYTE), "500,000 values"),
    "text of short lines": Sent(LIBRARY, lambda: filled("", "ab\n", size=15 * MEBIBYTE), "1,000,000 lines"),
    "text of small stat blocks": Sent(
        LIBRARY, lambda: filled("", "Rat\nAC 1\nHP 1\nSTR 1 1 1 1 1 1\n", size=6 * MEBIBYTE), "20,000 items"
    ),
    "an export of one dense line": Sent(
        "/v1/imports", lambda: filled(_HEADER + '{"entry":{},"events":[[]', ",[]", "]}\n"), "values"
    ),
}


def send(server, gm, sent, content):
    return (server.admin if "imports" in sent.path else gm).request("POST", sent.path, content=content, timeout=300)
