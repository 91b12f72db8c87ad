"""Backups of a Postgres as it is deployed: shared, behind a pooler, or in Compose."""

import re
import shlex
import subprocess

import yaml

from tests.faults.backups.commands import done, refusal
from tests.support.client import hit
from tests.support.load import table_on
from tests.support.pooler import pooled
from tests.support.server import RETCON, ROOT, Deployment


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
