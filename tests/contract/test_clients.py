"""Clients that other people's tools generate from the document."""

import importlib
import shutil
import sys
from pathlib import Path

import pytest

from tests.conftest import lacking
from tests.contract.document import PATH
from tests.support.programs import run

HERE = Path(__file__).parent


@pytest.fixture
def generated(tmp_path, monkeypatch):
    """Imports a module of the Python client. Generating fails if a schema or a response is skipped."""
    (tmp_path / "config.yaml").write_text("post_hooks: []")
    options = ["--path", PATH, "--meta", "none", "--config", "config.yaml", "--output-path", "retcon_client"]
    run(sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning", *options, cwd=tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return lambda module: importlib.import_module(f"retcon_client.{module}")


def test_a_generated_python_client_plays_a_scene(generated, sqlite_server):
    models = generated("models")

    def call(operation, token, *path, **more):
        with generated("client").AuthenticatedClient(sqlite_server.url, token, httpx_args={"trust_env": False}) as http:
            return generated(f"api.{operation}").sync(*path, client=http, **more)

    def play(command, **more):
        return call("play.send_command", campaign.gm_token, campaign.id, body=command, **more)

    admin = sqlite_server.admin.token
    new = models.NewCampaign(name="Thistledown", ruleset=models.NewCampaignRuleset.RIM)
    campaign = call("campaigns.create_campaign", admin, body=new)
    play(models.RimAddCharacter(type_="rim.add_character", name="Rosie", max_fortitude=21))
    play(models.RimAddCharacter(type_="rim.add_character", name="Troll", kind=models.RimAddCharacterKind.NPC))
    play(models.StartScene(type_="start_scene", mode=models.StartSceneMode.CINEMATIC))
    blow = {"type": "rim.damage", "targets": ["Rosie", "Troll"], "to": "fortitude", "severity": "heavy"}
    answer = play(models.RimDamage.from_dict(blow | {"dice": {"harm": [3, 5]}}), idempotency_key="blow", if_match='"4"')
    assert isinstance(answer.entries[0].events[0], models.DamageTaken)
    assert answer.characters[0].fortitude.current == 5

    refusal = play(models.RimDamage.from_dict(blow | {"targets": ["Rosy"]}))
    assert (refusal.code, refusal.matches) == ("unknown_character", ["rosie"])
    play(models.EndScene(type_="end_scene"))
    assert play(models.Undo(type_="undo")).stage.scene.round_ == 1

    viewer = models.NewSeat(name="Sam", role=models.NewSeatRole.VIEWER)
    seat = call("seats.create_seat", campaign.gm_token, campaign.id, body=viewer)
    seen = call("state.read_campaign", seat.token, campaign.id)
    assert [type(sheet) for sheet in seen.characters] == [models.RimSheet, models.NpcSheet]
    assert [frame.entry.number for frame in call("audit.replay_scene", seat.token, campaign.id, 1).frames] == [4, 5]
    assert len(call("log.list_entries", seat.token, campaign.id).items) == seen.version

    export = call("campaigns.export_campaign", campaign.gm_token, campaign.id)
    assert call("campaigns.import_campaign", admin, body=export).hash_ == seen.hash_


def test_the_generated_typescript_compiles(tmp_path):
    npm = shutil.which("npm") or lacking("npm")
    for name in ("package.json", "usage.ts"):
        shutil.copy(HERE / name, tmp_path)
    run(npm, "install", "--no-package-lock", "--ignore-scripts", "--no-audit", "--prefer-offline", cwd=tmp_path)
    tools = tmp_path / "node_modules" / ".bin"
    run(tools / "openapi-typescript", PATH, "--default-non-nullable=false", "--output", "retcon.ts", cwd=tmp_path)
    run(tools / "tsc", "--strict", "--noEmit", "--target", "es2022", "--module", "preserve", "usage.ts", cwd=tmp_path)
