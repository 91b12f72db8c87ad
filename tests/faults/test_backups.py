"""`retcon backup` and `retcon restore`, on each database."""

import os
import re
import resource
import shlex
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from retcon.service.store import catalog
from tests.conftest import DATABASES, lacking
from tests.fixtures import HERE
from tests.service.store.test_released_formats import assert_whole_and_playable, restore
from tests.support.client import UNDO, Client, hit, ok, pony, problem
from tests.support.listeners import following
from tests.support.load import Load, notes_in, table_on
from tests.support.pooler import pooled
from tests.support.postgres import Cluster, scratch_database, server_binaries
from tests.support.receivers import LOOPBACK, Receiver, caught_up, standing
from tests.support.server import RETCON, ROOT, Deployment
from tests.support.stores import store_of

AWKWARD = "A tab\t, a \\N, a \\. and a new line\n\\.\nCOPY public.events (x) FROM stdin; ü 🎲"


@pytest.fixture(scope="module")
def own_postgres():
    """Of the same version as its tools."""
    if not server_binaries():
        lacking("Postgres server binaries")
    with Cluster() as cluster:
        yield cluster.url


@pytest.fixture
def postgres(own_postgres, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", f"{server_binaries()}{os.pathsep}{os.environ['PATH']}")
    with scratch_database(own_postgres) as url:
        yield Deployment(tmp_path / "data", url, webhook_networks=LOOPBACK)


@pytest.fixture(params=DATABASES)
def deployment(request, tmp_path):
    (tmp_path / "data").mkdir()
    sqlite = Deployment(tmp_path / "data", webhook_networks=LOOPBACK)
    return request.getfixturevalue("postgres") if request.param == "postgres" else sqlite


@pytest.fixture
def file(tmp_path):
    return tmp_path / "retcon.backup"


def done(deployment, *arguments):
    result = deployment.cli(*arguments)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def refusal(deployment, *arguments):
    result = deployment.cli(*arguments)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr


def kept_by(printed):
    return Path(re.search("is kept as (.+)", printed)[1])


def lose(deployment):
    if deployment.url:
        deployment.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    else:
        (deployment.folder / "retcon.sqlite").unlink()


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
        with Load([gm], [server]) as load:
            load.advance()
            kept = kept_by(done(deployment, "restore", file))
            load.advance()
        since = notes_in(gm.all(limit=1000))
        done(deployment, "restore", kept)
        assert set(load.acknowledged[gm.id]) <= {*since, *notes_in(gm.all(limit=1000))}


def test_a_missing_empty_cut_changed_or_foreign_file_changes_nothing(deployment, file, tmp_path):
    with deployment.serve() as server:
        gm = table_on(server)
        gm.play({"type": "note", "note": "The vault is empty."})
        done(deployment, "backup", file)
        gm.play(hit("rosie"))
        with closing(sqlite3.connect(theirs := tmp_path / "theirs")) as connection:
            connection.execute("CREATE TABLE campaigns (id)")
        whole, foreign = file.read_bytes(), theirs.read_bytes()
        if deployment.url:
            subprocess.run(["pg_dump", "-Fc", "-t", "campaigns", "-f", theirs, deployment.url], check=True)
            subprocess.run(["pg_dump", "-Fc", "-Z0", "-f", file, deployment.url], check=True)
            changed, other_kind = file.read_bytes().replace(b"empty".hex().encode(), b"full!".hex().encode()), foreign
        else:
            changed, other_kind = whole.replace(b"is empty", b"is full!"), b"PGDMP" + bytes(100)
        for content, cause in [
            (b"", "is empty"),
            (whole[:-1], "cut short"),
            (whole[: len(whole) // 2], "cut short"),
            (changed, "Entry 3: it does not match its hash"),
            (theirs.read_bytes(), "no backup of Retcon's"),
            (gm.get("/export").content, "no backup of Retcon's"),
            (other_kind, "RETCON_DATABASE_URL"),
        ]:
            file.write_bytes(content)
            assert cause in refusal(deployment, "restore", file)
        assert "No such file" in refusal(deployment, "restore", tmp_path / "absent")
        assert gm.read("/verify")["version"] == 4
    assert {each.name for each in deployment.folder.iterdir()} <= {"retcon.sqlite"}


def test_a_backup_replaces_no_good_file_with_a_worse_one(deployment, file, tmp_path):
    assert "no campaign" in refusal(deployment, "backup", file)
    assert not file.exists()
    assert not (deployment.folder / "retcon.sqlite").exists()
    with deployment.serve() as server:
        table_on(server).play(hit("rosie"))
    (notes := tmp_path / "notes.txt").write_text("Mine.")
    assert "exists, and is no backup" in refusal(deployment, "backup", notes)
    done(deployment, "backup", file)
    good = file.read_bytes()

    def with_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) // 2,) * 2)

    assert deployment.cli("backup", file, preexec_fn=with_a_full_disk).returncode == 1
    deployment.sql("DELETE FROM events WHERE topic = 'DamageTaken'")
    assert "Entry 3" in refusal(deployment, "backup", file)
    assert (file.read_bytes(), notes.read_text()) == (good, "Mine.")
    done(deployment, "backup", "--force", tmp_path / "as-it-is")
    done(deployment, "restore", file)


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


def test_an_erasure_that_a_restore_overtakes_takes_no_more_rows(deployment, file):
    with deployment.serve() as server:
        gm = table_on(server)
    done(deployment, "backup", file)
    with closing(store_of(deployment)) as store:
        next(erasure := catalog.erase(store.database, gm.id))
        done(deployment, "restore", file)
        list(erasure)
    done(deployment, "verify", gm.id)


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


def test_a_damaged_sqlite_file_is_set_aside_once_nothing_uses_it(tmp_path, file):
    deployment = Deployment(tmp_path / "data")
    live = deployment.folder / "retcon.sqlite"
    with deployment.serve() as server:
        gm = table_on(server)
        revoked = gm.seat("gm")
        done(deployment, "backup", file)
        gm.request("DELETE", f"/seats/{revoked.seat_id}").raise_for_status()
        assert "is the database itself" in refusal(deployment, "backup", live)
        assert "is the database itself" in refusal(deployment, "restore", live)
        deployment.sql("PRAGMA wal_checkpoint(TRUNCATE)")
        [(page,)] = deployment.sql("SELECT rootpage FROM sqlite_master WHERE name = 'journal'")
        subprocess.run(f"dd if=/dev/zero of={live} bs=4096 seek={page - 1} count=1 conv=notrunc".split(), check=True)
        assert "damaged and in use" in refusal(deployment, "restore", file)
    assert "Seats revoked again: 1" in done(deployment, "restore", file)
    live.write_bytes(b"Overwritten." * 1000)
    printed = done(deployment, "restore", file)
    assert "too damaged to tell" in printed
    assert kept_by(printed).read_bytes().startswith(b"Overwritten.")


def test_what_an_admin_added_to_postgres_is_neither_saved_nor_disturbed(postgres, file):
    postgres.sql("CREATE ROLE gm LOGIN PASSWORD 'p'; CREATE SCHEMA \"Our Games\" AUTHORIZATION gm")
    postgres.sql('ALTER ROLE gm SET search_path = "Our Games"; CREATE EXTENSION pg_stat_statements')
    deployment = Deployment(postgres.folder, f"{postgres.url} user=gm password=p")
    with deployment.serve() as server, postgres.serve() as neighbour:
        gm, theirs = table_on(server), table_on(neighbour)
        postgres.sql('CREATE EXTENSION citext SCHEMA "Our Games"; CREATE TABLE "Our Games".ledger AS SELECT 1')
        postgres.sql('CREATE VIEW report AS SELECT count(*) FROM "Our Games".sheets')
        done(deployment, "backup", file)
        assert not re.search("ledger|EXTENSION|public", subprocess.check_output(["pg_restore", "-l", file], text=True))
        subprocess.run(["pg_dump", "-Fc", "-f", everything := file.with_name("everything"), postgres.url], check=True)
        for backup in (file, everything):
            gm.play(hit("rosie"))
            version = theirs.play(hit("rosie"))["version"]
            done(deployment, "restore", backup)
            assert (gm.read()["version"], theirs.read()["version"]) == (2, version)
            assert postgres.sql('SELECT * FROM report, "Our Games".ledger') == [(1, 1)]


def test_a_backup_goes_through_a_pooler_only_in_session_mode(postgres, file):
    with postgres.serve() as server:
        table_on(server)
    with pooled(postgres.url) as url:
        assert "transaction mode" in refusal(Deployment(postgres.folder, url), "backup", file)
    with pooled(postgres.url, "session") as url:
        done(Deployment(postgres.folder, url), "backup", file)
        done(Deployment(postgres.folder, url), "restore", file)


def test_the_manuals_commands_for_compose_run_the_images_entry_point(postgres, tmp_path):
    """There may be no Docker, so this does what `docker compose run` would with its options."""
    assert "postgresql-client" in (ROOT / "deploy/Dockerfile").read_text()
    services = yaml.safe_load((ROOT / "deploy/compose.yaml").read_text())["services"]
    lines = re.findall("^docker compose run .*/backups:?.*$", (ROOT / "docs/operations.md").read_text(), re.MULTILINE)
    with postgres.serve() as server:
        gm = table_on(server)
        for line in lines:
            *_, variable, service, command, path = shlex.split(line.replace("/backups", str(tmp_path)))
            assert service in services
            subprocess.run(
                [*RETCON, command, path], env=postgres.environment() | dict([variable.split("=")]), check=True
            )
            gm.play(hit("rosie"))
        assert (len(lines), gm.read()["version"]) == (2, 3)
