"""Files, databases and runs that are not whole."""

import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing

from retcon.service.store import catalog
from tests.faults.backups.commands import done, kept_by, refusal
from tests.support.client import hit
from tests.support.load import table_on
from tests.support.server import RETCON, Deployment
from tests.support.stores import store_of
from tests.support.waiting import eventually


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
    if deployment.url:
        subprocess.run(["pg_dump", "-Fc", "-t", "sheets", "-f", notes, deployment.url], check=True)
    else:
        assert "may be in use" in refusal(deployment, "backup", shutil.copy(deployment.folder / "retcon.sqlite", notes))
        notes.unlink()
        with closing(sqlite3.connect(notes)) as connection:
            connection.execute("CREATE TABLE invoices (id)")
    theirs = notes.read_bytes()
    assert "exists, and is no backup" in refusal(deployment, "backup", notes)
    done(deployment, "backup", file)
    good = file.read_bytes()

    def with_a_full_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) // 2,) * 2)

    assert deployment.cli("backup", file, preexec_fn=with_a_full_disk).returncode == 1
    deployment.sql("DELETE FROM events WHERE topic = 'DamageTaken'")
    assert "Entry 3" in refusal(deployment, "backup", file)
    assert (file.read_bytes(), notes.read_bytes()) == (good, theirs)
    done(deployment, "backup", "--force", tmp_path / "as-it-is")
    done(deployment, "restore", file)


def test_a_restore_that_is_terminated_leaves_no_copy_behind(tmp_path):
    command = [*RETCON, "restore", "-"]
    with subprocess.Popen(command, env=Deployment(tmp_path).environment(), stdin=subprocess.PIPE) as process:
        eventually(lambda: list(tmp_path.glob(".retcon-*/backup")))
        process.terminate()
        process.wait()
    assert list(tmp_path.iterdir()) == []


def test_an_erasure_that_a_restore_overtakes_takes_no_more_rows(deployment, file):
    with deployment.serve() as server:
        gm = table_on(server)
    done(deployment, "backup", file)
    with closing(store_of(deployment)) as store:
        next(erasure := catalog.erase(store.database, gm.id))
        done(deployment, "restore", file)
        list(erasure)
    done(deployment, "verify", gm.id)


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
