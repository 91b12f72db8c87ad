"""The `retcon` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import atexit
import gc
import sys
from io import TextIOWrapper
from typing import Annotated

import typer

from retcon.service.cli import audit, backups, check_ruleset, distribute, library, maintenance, mcp, serve, transfer

_ON_THE_DATABASE = {
    "campaigns",
    "log",
    "report",
    "export",
    "import",
    "verify",
    "rebuild",
    "library",
    "backup",
    "restore",
}

app = typer.Typer(
    help="Campaign state for tabletop role-playing games. RETCON_DATABASE_URL chooses the database.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)


def _print_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"retcon {version('retcon-service')}")
        raise typer.Exit


@app.callback()
def _options(
    context: typer.Context,
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")] = False,
) -> None:
    # Windows gives a file or a pipe its own code page, which lacks most of the world's letters.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if context.invoked_subcommand in _ON_THE_DATABASE:
        _start_quickly()


def _start_quickly() -> None:
    from retcon.domain.base.model import leave_fields_undescribed

    # Loading makes many objects and no garbage, and at the exit there is no point in looking for any.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    leave_fields_undescribed()


app.command()(serve.serve)
app.command()(audit.campaigns)
app.command()(audit.log)
app.command()(audit.report)
app.command()(transfer.export)
app.command("import")(transfer.import_)
app.command()(maintenance.verify)
app.command()(maintenance.rebuild)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(distribute.distribute)
app.command()(check_ruleset.check_ruleset)
app.command()(check_ruleset.preset)
app.command()(mcp.mcp)
app.add_typer(library.app, name="library")
