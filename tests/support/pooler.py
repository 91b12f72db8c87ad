"""PgBouncer, on loopback, in front of one database."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from tests.conftest import lacking
from tests.support.postgres import IS_ROOT, free_port
from tests.support.server import is_listening
from tests.support.waiting import eventually

SERVER_CONNECTIONS = 4
"""Fewer than one instance asks for."""
_ADDRESS = ("host", "port", "dbname", "user", "password")


@contextmanager
def pooled(url, mode="transaction", connections=SERVER_CONNECTIONS):
    """The URL that reaches the same database through it."""
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin") or lacking("pgbouncer")
    given, port = conninfo_to_dict(url), free_port()
    target = " ".join(
        f"{name}={given[name]}" for name in ("host", "port", "dbname", "user", "password") if name in given
    )
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (settings := Path(folder, "pgbouncer.ini")).write_text(
            f"""
            [databases]
            {given["dbname"]} = {target}
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = {port}
            unix_socket_dir =
            auth_type = any
            pool_mode = {mode}
            default_pool_size = {connections}
            server_round_robin = 1
            server_login_retry = 0.2
            """
        )
        # It will not run as root.
        process = subprocess.Popen([program, "--quiet", settings], **({"user": "nobody"} if IS_ROOT else {}))
        try:
            eventually(lambda: is_listening(port))
            yield make_conninfo(url, host="127.0.0.1", port=port, sslmode="disable")
        finally:
            process.kill()
            process.wait()
