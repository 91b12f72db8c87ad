"""`retcon backup` and `restore`."""

import os
import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from retcon.service.cli import maintenance
from retcon.service.cli.options import AsJson

Force = Annotated[bool, typer.Option("--force", help="Even if a campaign in it is damaged.")]
_STOP_HELP = "For a copy that must not post to the real receivers. Testing a webhook starts it again."
_REVOKED_AGAIN = {
    "SeatRevoked": "Seats revoked again",
    "SeatGranted": "Tokens replaced again",
    "SeatChanged": "Roles lowered again",
    "webhook": "Webhooks deleted again",
}


def backup(file: Annotated[str, typer.Argument(help="An earlier backup is replaced.")], force: Force = False) -> None:
    """Save every campaign, with its seats, webhooks and library, while play goes on."""
    from retcon.service.cli import terminal
    from retcon.service.store.backups.making import back_up

    _clean_up_when_terminated()
    with terminal.reporting_faults():
        if file.endswith(("/", os.sep)):
            raise IsADirectoryError(f"{file} names a folder. Add a name, such as retcon.backup.")
        saved = back_up(terminal.read_settings(), Path(file), force)
    entries = sum(campaign.version for campaign in saved)
    print(f"Backed up to {file}. Campaigns: {len(saved):,}. Entries: {entries:,}.")


def restore(
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="A backup, or - for standard input.")],
    stop_webhooks: Annotated[bool, typer.Option("--stop-webhooks", help=_STOP_HELP)] = False,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Check a backup, keep what the database holds, replace that with the backup, and verify."""
    from retcon.service.cli import terminal
    from retcon.service.store.backups import restoring

    _clean_up_when_terminated()
    with terminal.reporting_faults():
        restored = restoring.restore(terminal.read_settings(), file, force, stop_webhooks)
    told = [f"Restored {file.name}."]
    if restored.kept:
        told.append(f"What it replaced is kept as {restored.kept}")
    told += (f"{_REVOKED_AGAIN[kind]}: {number:,}." for kind, number in restored.revoked_again.items())
    if restored.is_doubtful:
        told.append("What it replaced was too damaged to tell all that it had revoked. Check the seats and webhooks.")
    print(*told, sep="\n", file=sys.stderr if as_json else sys.stdout, flush=True)
    maintenance.verify(None, as_json)


def _clean_up_when_terminated() -> None:
    """By default SIGTERM would leave a copy of the database in a hidden folder."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
