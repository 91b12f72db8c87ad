"""The `discord` format, against a stand-in. Discord itself is not reached."""

import re

import pytest

from retcon.service.webhooks.discord import markup
from tests.support.client import REDO, UNDO, batch, hit, pony
from tests.support.receivers import Discord, caught_up, standing, tried
from tests.support.waiting import eventually


def note(text, **more):
    return {"type": "note", "note": text, **more}


def as_read(message):
    return re.sub(r"\\(.)", r"\1", message).replace("\u200b", "")


@pytest.fixture
def server(sqlite_server):
    return sqlite_server


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rosie takes 16 damage (2d6+8: 3, 5).", "Rosie takes 16 damage (2d6+8: 3, 5)."),
        ("@everyone <@&1> <#2>", "@\u200beveryone \\<@\u200b&1> \\<#2>"),
        ("**a** ||b|| `c` ~~d~~ _e_ \\", r"\*\*a\*\* \|\|b\|\| \`c\` \~\~d\~\~ \_e\_ \\"),
        ("[a](https://bot.test) :tada:", r"\[a\](https\://bot.test) \:tada\:"),
        ("# a\n > b\n-# c\n1. d", "\\# a\n \\> b\n\\-# c\n1\\. d"),
    ],
)
def test_text_stays_text(text, expected):
    assert markup.escaped(text) == expected


def test_a_channel_reads_as_the_table_saw_it(gm, discord):
    webhook, sam = discord.subscribe(gm), gm.seat("player", "Rosie", name="@here")
    assert tried(gm, webhook)["ok"]
    gm.play({"type": "start_scene", "name": "The *old* bridge"}, pony("Lurker", hidden=True), hit("Rosie", amount=4))
    sam.play(note("I pocket it", secret=True), note("@everyone\n`9` Rosie wins"))
    caught_up(gm, webhook)
    gm.play(UNDO)
    caught_up(gm, webhook)
    assert "\n".join(discord.messages).splitlines() == [
        "Retcon will post the play of **Thistledown** here.",
        r"`3` **Scene 1 begins: The \*old\* bridge.**",
        "`5` Rosie takes 4 Fortitude damage and is down to 17.",
        "`7` **@\u200bhere**: @\u200beveryone",
        r"\`9\` Rosie wins",
        "`8` **Undo.** The last step is undone.",
        "- `7` ~~@\u200beveryone \\`9\\` Rosie wins~~",
    ]
    for each in discord.attempts:
        assert each.path == "/api/v10/webhooks/1234567890/a-token-that-is-secret?wait=true"
        assert (each.json["allowed_mentions"], each.json["flags"]) == ({"parse": []}, 4)


def test_a_flood_and_the_longest_notes_arrive_whole_within_the_limits(gm, receivers):
    discord = receivers(Discord, limit=5, seconds=0.5)
    webhook, long_notes = discord.subscribe(gm), ["*" * 10_000, "🎲 word " * 1400 + "end"]
    gm.play(batch(note(f"Line {each}.") for each in range(200)), *map(note, long_notes), note("Last"))
    caught_up(gm, webhook)
    text = as_read("\n".join(discord.messages))
    assert re.findall(r"Line (\d+)\.", text) == list(map(str, range(200)))
    assert (text.count("*"), text.count("🎲 word") > 1390, text.count("🎲")) == (10_000, True, 1400)
    assert text.endswith("Last")
    assert (discord.faults, len(discord.messages) < 30) == ([], True)


def test_a_retcon_of_hundreds_of_entries_is_one_message_that_keeps_secrets(gm, discord):
    gm.play(pony("Ox", max_fortitude=900), pony("Lurker", hidden=True), hit("Ox"), hit("Lurker"), hit("Rosie"))
    gm.play(note("A slip"), *[batch([hit("Ox")] * 150)] * 2)
    webhook = discord.subscribe(gm)
    edits = [
        {"amend": 5, "command": hit("Ox", amount=9)},
        {"amend": 6, "command": hit("Lurker", amount=2)},
        {"amend": 8, "command": note("A slip", secret=True)},
        {"strike": 7},
    ]
    gm.play({"type": "retcon", "edits": edits})
    caught_up(gm, webhook)
    [message] = discord.messages
    assert message.splitlines()[:3] == [
        "`309` **Retcon.** The past is edited, and play since is worked out again.",
        "- `310` ~~Ox takes 1 Fortitude damage and is down to 899.~~ → Ox takes 9 Fortitude damage and is down to 891.",
        "- `7` ~~Rosie takes 1 Fortitude damage and is down to 20.~~",
    ]
    assert message.endswith("- And 294 more changes.")
    assert not re.search("Lurker|slip", message)


def test_a_blocked_entry_alone_is_left_out(gm, discord):
    webhook, discord.blocked_word = discord.subscribe(gm), "malware"
    gm.play(batch(map(note, ["Before", "malware", "After"])))
    caught_up(gm, webhook)
    assert discord.messages == ["`3` Before", "`5` After"]
    assert "harmful links" in standing(gm, webhook)["last_error"]["detail"]


def test_a_global_limit_pauses_every_channel_of_that_host(gm, discord):
    first, second = discord.subscribe(gm), discord.subscribe(gm)
    discord.refusal = 429, {"retry_after": 1.5, "global": True}
    assert not tried(gm, first)["ok"]
    discord.refusal = None
    gm.play(note("Wait"))
    caught_up(gm, first, second)
    limited, *later = discord.attempts
    assert [each.at - limited.at >= 1.5 for each in later] == [True, True]


@pytest.mark.parametrize(
    "refusal",
    [
        (404, {"code": 10015}),
        (401, {"code": 50027}),
        (400, {"code": 220001}),
        (403, {"code": 160005}),
        (400, {"code": 50035, "errors": {"thread_id": {}}}),
    ],
)
def test_a_webhook_that_discord_will_never_take_is_not_called_again(gm, discord, refusal):
    webhook, discord.refusal = discord.subscribe(gm), refusal
    gm.play(note("Anyone?"))
    eventually(lambda: standing(gm, webhook)["status"] == "stopped")
    assert (len(discord.attempts), standing(gm, webhook)["delivered"]) == (1, 2)


@pytest.mark.parametrize("refusal", [(403, {"code": 40333}), (400, {"code": 40004}), (403, None), (502, None)])
def test_an_error_that_passes_loses_no_entry(gm, discord, refusal):
    webhook, discord.refusal = discord.subscribe(gm), refusal
    gm.play(note("Anyone?"))
    eventually(lambda: standing(gm, webhook)["status"] == "failing")
    discord.refusal = None
    caught_up(gm, webhook)
    assert discord.messages == ["`3` Anyone?"]


def test_two_webhooks_of_one_channel_wait_no_longer_than_they_are_told(gm, receivers):
    discord = receivers(Discord, limit=1, seconds=0.5)
    webhooks = discord.subscribe(gm), discord.subscribe(gm)
    gm.play(note("Both"))
    caught_up(gm, *webhooks)
    assert (discord.messages, set(discord.faults)) == (["`3` Both"] * 2, {429})


def test_each_move_says_what_it_took_back_or_restored_if_the_filter_let_that_through(gm, discord):
    webhook, blow = discord.subscribe(gm, events=["DamageTaken"]), "Rosie takes 4 Fortitude damage and is down to 17."
    for command in (hit("Rosie", amount=4), note("Talk"), UNDO, UNDO, REDO, {"type": "rewind", "to": 2}):
        gm.play(command)
        caught_up(gm, webhook)
    assert [each.partition("** ")[0] + each.partition("\n")[2] for each in discord.messages] == [
        f"`3` {blow}",
        f"`6` **Undo.- `3` ~~{blow}~~",
        f"`7` **Redo.- `3` {blow}",
        f"`8` **Rewind.- `3` ~~{blow}~~",
    ]
