import json
import re
from pathlib import Path

PAGE = Path(__file__).parents[4] / "docs" / "rise.md"


def test_the_opening_example_plays_as_shown(table):
    commands, text = re.search(r"```json\n(.*?)```\n\n> (.*?)\n", PAGE.read_text("utf-8"), re.DOTALL).groups()
    table.given(*map(json.loads, commands.splitlines()))
    assert table.text == text
