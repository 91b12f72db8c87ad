"""What a restore brings back, and what it does not."""

import re
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from itertools import count, takewhile

import pytest

from tests.faults.backups.commands import done, kept_by, lose
from tests.fixtures import HERE
from tests.service.store.test_released_formats import assert_whole_and_playable, restore
from tests.support.client import UNDO, Client, hit, ok, pony, problem
from tests.support.listeners import following
from tests.support.load import Load, notes_in, table_on
from tests.support.receivers import Receiver, caught_up, standing

AWKWARD = "A tab\t, a \\N, a \\. and a new line\n\\.\nCOPY public.events (x) FROM stdin; ü 🎲"


def test_a_backup_taken_under_load_is_private_and_restores_whole_into_an_empty_database(deployment, file):
    with deployment.serve() as server:
        gm = table_on(server)
        gm.play({"type": "note", "note": AWKWARD}, pony("Lurker", hidden=True), hit("lurker"), UNDO)
        wolf = {"max_fortitude": 9}
        ok(gm.request("POST", "/library", json=[{"name": "Timber wolf", "character": wolf, "notes": [AWKWARD]}]))
        player, library = gm.seat("player", "Rosie"), gm.read("/library/timber-wolf")
        done(deployment, "backup", file)
        with Load([gm], [server]) as load:
            load.advance()
            acknowledged = set(load.acknowledged[gm.id])
            done(deployment, "backup", file)
        hashes = [entry["hash"] for entry in gm.all(limit=1000)]
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert sorted(each.name for each in file.parent.iterdir()) == ["data", file.name]
    lose(deployment)
    assert "is kept as" not in done(deployment, "restore", file)
    with deployment.serve() as server:
        gm = gm.on(server)
        verdict = gm.read("/verify")
        assert verdict["hash"] == hashes[verdict["version"] - 1]
        assert acknowledged | {AWKWARD} <= set(notes_in(gm.all(limit=1000)))
        assert gm.read("/library/timber-wolf") == library
        assert "Lurker" not in player.on(server).get().text
        assert gm.play(hit("rosie"))["version"] == verdict["version"] + 1


def test_a_database_is_restored_to_an_older_state_under_running_instances_and_what_it_held_is_kept(deployment, file):
    with deployment.serve_several(2) as (server, other):
        written, rewound, watched, overtaken, reseated = gms = [table_on(server) for _ in range(5)]
        done(deployment, "backup", file)
        younger = table_on(server)
        for gm in gms[:-1]:
            gm.play(*[hit("rosie", note="lost")] * 12)
        lost_seat = reseated.seat("gm")
        with following(watched) as follower:
            kept = kept_by(done(deployment, "restore", file))
            assert follower.numbers_until_it_ends() == []

        assert problem(watched.get("/stream", after=14)) == (404, "unknown_entry")
        assert problem(younger.post(hit("rosie"))) == (404, "unknown_campaign")
        assert written.play(hit("rosie"))["version"] == 3
        assert problem(rewound.post({"type": "rewind", "to": 4})) == (409, "unknown_entry")

        # These two come as far again as the cached history went, by another way.
        overtaken.on(other).play(*[hit("rosie", amount=2)] * 12)
        new_seat = reseated.on(other).seat("gm")
        assert overtaken.read() == overtaken.on(other).read()
        assert problem(lost_seat.get()) == (401, "unauthorized")
        assert new_seat.on(server).read()["version"] == 2
        assert all(gm.read("/verify")["ok"] and not notes_in(gm.all()) for gm in gms)

        assert stat.S_IMODE(kept.stat().st_mode) == 0o600
        done(deployment, "restore", kept)
        assert [each.read()["version"] for each in (younger, lost_seat, written)] == [2, 2, 14]


def test_each_command_acknowledged_during_a_restore_is_in_the_database_or_in_what_was_kept(deployment, file):
    with deployment.serve() as server:
        gm = table_on(server)
        done(deployment, "backup", file)
        with ThreadPoolExecutor(1) as background:
            restoring, acknowledged = background.submit(done, deployment, "restore", file), set()
            for note in takewhile(lambda _: not restoring.done(), map(str, count())):
                if gm.post({"type": "note", "note": note}, key=note).is_success:
                    acknowledged.add(note)
        kept = kept_by(restoring.result())
        since = notes_in(gm.all(limit=1000))
        done(deployment, "restore", kept)
        assert "0" in acknowledged - set(since)
        assert acknowledged <= {*since, *notes_in(gm.all(limit=1000))}


def test_a_restore_brings_back_no_token_role_or_webhook_that_was_taken_away(deployment, file, tmp_path):
    with deployment.serve() as server, Receiver() as spy, Receiver() as honest:
        gm, erased = table_on(server), table_on(server)
        done(deployment, "backup", before_them_all := tmp_path / "older")
        revoked, leaked, demoted, trusted = (gm.seat("gm", name=name) for name in ("A", "B", "C", "D"))
        deleted, kept = spy.subscribe(gm, role="gm"), honest.subscribe(trusted)
        spy.subscribe(leaked, role="gm")
        stranger = erased.seat("gm")
        done(deployment, "backup", file)

        gm.request("DELETE", f"/seats/{revoked.seat_id}").raise_for_status()
        gm.request("DELETE", f"/webhooks/{deleted['id']}").raise_for_status()
        ok(gm.request("PATCH", f"/seats/{demoted.seat_id}", json={"role": "viewer"}))
        between, renewed = (
            Client(gm.http, ok(gm.request("POST", f"/seats/{leaked.seat_id}/token"))["token"], gm.id) for _ in range(2)
        )
        erased.request("DELETE", f"/seats/{stranger.seat_id}").raise_for_status()
        server.admin.request("DELETE", f"/v1/campaigns/{erased.id}").raise_for_status()

        # The second time, no roster in the database tells of these seats.
        for backups in ([file], [before_them_all, file]):
            printed = [done(deployment, "restore", each) for each in backups][-1]
            assert re.findall(r"again: (\d)", printed) == ["2", "1", "1", "2"]
            assert {each.get().status_code for each in (revoked, leaked, between, stranger)} == {401}
            roles = [each.read("/v1/me")["seat"]["role"] for each in (renewed, demoted, trusted, erased)]
            assert roles == ["gm", "viewer", "gm", "gm"]
            assert [each["id"] for each in gm.read("/webhooks")["items"]] == [kept["id"]]
            gm.play(pony("Lurker", hidden=True), hit("rosie"))
            caught_up(gm, kept)
        assert spy.attempts == []
        done(deployment, "restore", "--stop-webhooks", file)
        assert standing(gm, kept)["status"] == "stopped"


def test_after_a_restore_entry_numbers_come_again_under_new_message_ids(deployment, file):
    with Receiver() as receiver, deployment.serve() as server:
        gm = table_on(server)
        webhook = receiver.subscribe(gm)
        done(deployment, "backup", file)
        gm.play(*[hit("rosie")] * 3)
        caught_up(gm, webhook)
        done(deployment, "restore", file)
        gm.play(hit("rosie", amount=2))
        caught_up(gm, webhook)
        assert receiver.numbers == [3, 4, 5, 3]
        assert len({each.headers["webhook-id"] for each in receiver.attempts}) == 4


@pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=lambda folder: folder.name)
def test_a_released_format_is_backed_up_unchanged_and_its_own_manuals_backup_restores(deployment, folder, file):
    campaigns = restore(folder, deployment)
    stored_format = deployment.sql("SELECT format FROM formats")
    done(deployment, "backup", file)
    assert deployment.sql("SELECT format FROM formats") == stored_format
    by_hand = file.with_name("by-hand")
    if deployment.url:
        subprocess.run(["pg_dump", "--format=custom", f"--file={by_hand}", deployment.url], check=True)
    else:
        deployment.sql(f"VACUUM INTO '{by_hand}'")
    if deployment.url and folder.name == "format-2":
        done(deployment, "campaigns")
        subprocess.run(["pg_restore", "--clean", "--if-exists", "-1", "-d", deployment.url, by_hand], check=True)
    assert (
        done(deployment, "restore", by_hand).partition("Campaign")[2]
        == (done(deployment, "restore", file).partition("Campaign")[2])
    )
    with deployment.serve() as server:
        for then in campaigns:
            assert_whole_and_playable(Client(server.http, then["token"], then["id"]), then)
