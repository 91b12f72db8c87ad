"""`retcon mcp` as a process, through the SDK's own client."""

import asyncio
import json
import os
import re

import mcp

from tests.support.server import RETCON, ROOT

BRAND = {"name": "Brand", "like": "attack", "bonus": 5, "damage": "1d8+3[slashing]"}
CAST = [
    {"type": "custom.add_character", "name": "Ash", "pools": {"hp": 30}, "stats": {"ac": 16}, "actions": [BRAND]},
    {"type": "custom.add_character", "name": "Hag", "kind": "npc", "pools": {"hp": 47}, "stats": {"ac": 13}},
    {"type": "custom.add_character", "name": "Lurker", "kind": "npc", "hidden": True, "pools": {"hp": 5}},
]
ATTACK = {"type": "custom.act", "character": "Ash", "action": "brand", "targets": ["Hag"]}


def assistant(server, seat, script):
    async def run():
        environment = os.environ | {"RETCON_TOKEN": seat.token}
        process = mcp.StdioServerParameters(
            command=RETCON[0], args=[*RETCON[1:], "mcp", "--url", server.url], env=environment, cwd=ROOT
        )
        async with mcp.Client(process) as client:

            async def call(tool, fails=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert bool(result.is_error) == fails, result.content
                return result.content[0].text

            await script(client, call)

    asyncio.run(run())


def test_a_gm_plays_and_retcons_a_fight(sqlite_server):
    gm = sqlite_server.campaign("custom", {"preset": "fifth"})

    async def script(client, call):
        tools = (await client.list_tools()).tools
        # Under 4,000 tokens, even at two characters a token.
        assert len(json.dumps([tool.model_dump(exclude_none=True) for tool in tools], separators=(",", ":"))) < 8000
        assert "custom.act {character, action" in await call("commands")
        assert "targets" in json.loads(await call("commands", name="act"))["properties"]
        await call("play", command={"type": "batch", "commands": CAST})
        await call("play", command={"type": "custom.start_encounter", "order": ["Ash", "Hag"]})
        assert "odds: hag hit 60.0%" in await call("preview", command=ATTACK)
        assert "no dry_run. To change nothing, use" in await call("play", fails=True, command=ATTACK, dry_run=True)
        assert {tool.input_schema["additionalProperties"] for tool in tools} == {False}
        assert "dice_needed" in await call("play", fails=True, command=ATTACK | {"dice": {"attack": [9]}})
        await call("play", command=ATTACK | {"dice": {"attack": [9], "damage": [6]}})
        await call("play", command={"type": "custom.end_turn"})
        assert '"hp":"38/47"' in await call("table")
        assert re.search(r'#3 .*"ac":13', await call("log", with_commands=True))

        edits = [{"amend": 3, "set": {"stats": {"ac": 17}}}]
        preview = await call("retcon", edits=edits)
        assert ("change: hag pools.hp 38 -> 47" in preview, preview.endswith("version 7")) == (True, True)
        assert "version_mismatch" in await call("retcon", fails=True, edits=edits, commit=True, version=6)
        await call("retcon", edits=edits, commit=True, version=7)
        assert json.loads(await call("sheet", character="Hag"))["pools"]["hp"] == "47/47"
        await call("undo")
        assert (await call("log", limit=1)).startswith("#7 ")

        await call("play", command={"type": "custom.set_condition", "character": "Ash", "condition": "shielded"})
        assert '"totals":{"ac":21}' in await call("table")
        assert json.loads(await call("sheet", character="Ash"))["totals"]["ac"] == 21

        await call("library", add="name,hp\nBog Imp,7\n")
        assert "bog-imp (template): Bog Imp" in await call("library", search="imp")

    assistant(sqlite_server, gm, script)
    assert gm.sheet("hag")["pools"]["hp"]["current"] == 38


def test_a_player_has_a_player_s_rights_and_secrecy(sqlite_server):
    gm = sqlite_server.campaign("custom", {"preset": "fifth"})
    gm.play(*CAST)

    async def script(_, call):
        assert "custom.damage" not in await call("commands")
        assert "no command" in await call("commands", fails=True, name="custom.damage")
        told = [await call("play", command=ATTACK | {"dice": {"attack": [19], "damage": [6]}})]
        told += [await call("table"), await call("sheet", character="hag"), await call("log", with_commands=True)]
        assert not re.search(r"Lurker|\b(47|38|13)\b", " ".join(told), re.IGNORECASE)
        assert "forbidden" in await call("retcon", fails=True, edits=[{"strike": 2}])

    assistant(sqlite_server, gm.seat("player", "ash"), script)
