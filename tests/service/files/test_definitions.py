"""`retcon check-ruleset`, on the very game that docs/custom.md teaches."""

import json
import re
from pathlib import Path

import pytest
import yaml
from typer.testing import CliRunner

from retcon.service.cli import app
from retcon.service.files.definitions import MOST_BYTES
from tests.support.table import MemoryTable

PAGE = (Path(__file__).parents[3] / "docs" / "custom.md").read_text("utf-8")
LANTERN = re.search(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[1]
AS_JSON = json.dumps(yaml.safe_load(LANTERN), indent="\t")
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
DEEP_ALIASES = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 300))
MERGE_BOMB = "<<: [&a0 {}, " + ", ".join(f"&a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}" for n in range(1, 40)) + "]"


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *options):
        Path("lantern.yaml").write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(app, ["check-ruleset", "lantern.yaml", *options])

    return run


def test_the_pages_game_is_under_40_lines_and_plays_as_shown(check):
    assert len(LANTERN.splitlines()) < 40
    table = MemoryTable("custom", json.loads(check(LANTERN, "--json").stdout))
    commands, text = re.search(r"```json\n(.*?)```\n\n> (.*?)\n", PAGE, re.DOTALL).groups()
    table.given(*map(json.loads, commands.splitlines()))
    assert table.text == text
    table.given({"type": "custom.rest", "kind": "inn"})
    assert (table.sheet("tamsin").pools["health"].current, table.sheet("tamsin").conditions) == (12, ())


def test_the_pages_error_is_what_the_command_says(check):
    result = check(LANTERN.replace("{pool: health, at_most: 0", "{pool: helth, at_most: 0"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert f"``{result.stderr.strip()}``" in PAGE


def test_a_valid_file_exits_with_0(check):
    result = check("preset: stress")
    assert (result.exit_code, result.stdout) == (0, "lantern.yaml is a valid definition.\n")


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(LANTERN.encode("utf-8-sig"), id="BOM"),
        pytest.param(LANTERN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(LANTERN.encode("utf-16"), id="UTF-16"),
        pytest.param(json.dumps(yaml.safe_load(LANTERN), sort_keys=True), id="sorted keys"),
        pytest.param(AS_JSON, id="tab-indented JSON"),
        pytest.param(AS_JSON.replace("\n", "\r\n").encode("utf-16"), id="JSON from PowerShell"),
        pytest.param(LANTERN.replace("true", "Yes").replace("false", "off"), id="yes and off"),
        pytest.param(LANTERN.replace("wits: 1}", 'wits: "1"}'), id="a stat in quotes"),
        pytest.param(LANTERN.replace("max: 10", "max: 010").replace("-5", "-5.0"), id="padded numbers"),
        pytest.param(
            LANTERN.replace("fallen: {", "fallen: &out {").replace("lost: {skips_turn: true}", "lost: {<<: *out}"),
            id="merged alias",
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(check, saved):
    assert json.loads(check(saved, "--json").stdout) == json.loads(check(LANTERN, "--json").stdout)


def test_json_may_escape_an_emoji(check):
    assert json.loads(check(json.dumps({"name": "Lantern 🏮", "pools": ["hp"]}), "--json").stdout)["name"][-1] == "🏮"


def test_a_colon_may_touch_a_bracket_and_a_block_of_text_may_start_with_a_tab(check):
    typed = "pools: {hp:{max: 3}, mp:}\nactions:\n  shout:\n    text: |\n      \tHo!\n      Ho!\n    steps: [say: Ho]"
    definition = json.loads(check(typed, "--json").stdout)
    assert (list(definition["pools"]), definition["actions"]["shout"]["text"]) == (["hp", "mp"], "Ho!\nHo!")


def test_yamls_words_for_true_and_false_can_be_names(check):
    definition = json.loads(check("pools: [hp]\nconditions: [on, No]\nstats: {off: 1}", "--json").stdout)
    assert (list(definition["conditions"]), definition["stats"]) == (["on", "no"], {"off": 1})


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("pools:\n  hp:\n  mp:\n  hp: {max: 3}", ":4: pools.hp: this is given on line 2 too"),
        ('{"pools": ["hp"],\n"pools": ["mp"]}', ":2: pools: this is given on line 1 too"),
        (
            "pools:\n  Hit Points:\n    flor: -3",
            ":3: pools.Hit Points.flor: there is no such field here; did you mean floor",
        ),
        ("pools:\n  Hit Points:\n    buffer: ward", ":3: pools.hit_points.buffer: 'ward' is not among"),
        ("pools: [hp]\nstats:\n  grit: high", ":3: stats.grit: 'high' is not among the `stats`"),
        ("pools: [hp]\nthresholds:\n  - at_most: 0\n    pool: hp", ":3: thresholds.0: give a `condition` or `steps`"),
        ("pools:\n\thp:", ":2: not valid YAML or JSON"),
        ("pools: [hp]\n---\npools: [mp]", ":2: `---` starts a second document"),
        ("pools: !!python/object/apply:os.getcwd []", "at least one pool"),
        ("? [a]\n: b", ":1: a name must be plain text"),
        ("name:\xa0Lantern\npools: [hp]", "no-break spaces"),
        ("- hp", "`name: value` pairs"),
        ("# Nothing yet.", "the file is empty"),
        ("name: Café".encode("cp1252"), "save the file as UTF-8"),
        ("pools: &self [*self]", "an alias contains itself"),
        pytest.param("[" * 100_000, "nested too deeply", id="nesting"),
        pytest.param(BOMB, "over 100,000 values", id="alias bomb"),
        pytest.param(MERGE_BOMB, "over 100,000 values", id="merge bomb"),
        pytest.param(f"name: &a {'a' * 2000}\npools: [{'*a, ' * 600}]", "over 1,048,576 characters", id="long alias"),
        pytest.param(DEEP_ALIASES, "nested too deeply", id="nested aliases"),
        ("name: !%c0%80 Lantern", "not valid YAML"),
        (r'name: "\UFFFFFFFF"', "names no character"),
        ("name: *Lantern", "no `&Lantern` comes before it"),
        pytest.param("#" * (MOST_BYTES + 1), "1 MiB", id="size"),
    ],
)
def test_each_error_has_its_place_and_cause(check, content, said):
    result = check(content, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert said in result.stderr


def test_errors_come_together_in_the_order_of_their_lines(check):
    said = check("initiative: d20 + speed\npools:\n  hp: {buffer: ward}").stderr
    assert [line.split(":")[1] for line in said.splitlines()] == ["1", "3"]


def test_a_missing_file_is_one_line(tmp_path):
    result = CliRunner().invoke(app, ["check-ruleset", str(tmp_path / "absent.yaml")])
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "absent.yaml" in result.stderr


def test_a_printed_preset_checks_out_as_its_values(check):
    printed, values = (CliRunner().invoke(app, ["preset", "Degrees", *more]).stdout for more in ([], ["--json"]))
    assert json.loads(check(printed, "--json").stdout) | {"preset": "degrees"} == json.loads(values)
    assert "forged" in CliRunner().invoke(app, ["preset"]).stdout
    assert CliRunner().invoke(app, ["preset", "sixth"]).exit_code == 1
