"""`retcon check-ruleset` and `retcon preset`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def check_ruleset(
    file: Annotated[Path, typer.Argument(help="A game's definition, in YAML or JSON.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the definition, to post as `settings`.")] = False,
) -> None:
    """Check the definition of a game of your own, and name the line and cause of each error."""
    from retcon.service.cli import terminal
    from retcon.service.files.definitions import read_definition
    from retcon.service.files.faults import InvalidDocument

    try:
        with terminal.reporting_faults():
            definition = read_definition(file)
    except InvalidDocument as invalid:
        for fault in invalid.faults:
            where = f"{file}:{fault.line}" if fault.line else str(file)  # The form that editors link to.
            print(terminal.plain(fault.told_at(where)), file=sys.stderr)
        raise typer.Exit(1) from None
    if as_json:
        terminal.print_json(definition)
    else:
        print(terminal.plain(f"{file} is a valid definition."))


def preset(
    name: Annotated[str | None, typer.Argument(help="Without it, the presets are listed.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print its values, as a campaign stores them.")] = False,
) -> None:
    """Print a ready-made definition in YAML, to read or to start a game of your own from."""
    from retcon.service.cli import terminal
    from retcon.service.files.definitions import preset_named, preset_titles

    if name is None:
        if as_json:
            terminal.print_json(preset_titles())
        else:
            terminal.print_table(("Preset", "Game"), preset_titles().items())
        return
    with terminal.reporting_faults():
        text, settings = preset_named(name)
    if as_json:
        terminal.print_json(settings)
    else:
        print(text, end="")
