"""`retcon library`."""

import sys
from typing import Annotated

import typer

from retcon.service.cli.options import AsJson, Campaign, Url
from retcon.service.cli.source import opened

app = typer.Typer(help="Import, list or download a campaign's templates and prepared encounters.", no_args_is_help=True)


@app.command("import")
def import_(
    campaign: Campaign,
    file: Annotated[typer.FileBinaryRead, typer.Argument(help="YAML, JSON, CSV or text, or - for standard input.")],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Change nothing, and show what would be added.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace items that have the same id.")] = False,
    as_json: AsJson = False,
    url: Url = None,
) -> None:
    """Add what is in a file, all or nothing."""
    from msgspec import Raw, json

    from retcon.domain.base.wording import counted
    from retcon.service.cli import terminal
    from retcon.service.library.reading import MOST_BYTES

    with opened(url) as source:
        summary = terminal.find(source.campaigns(), campaign)
        imported = source.add_to_library(summary, file.read(MOST_BYTES + 1), replace, dry_run)
    if as_json:
        terminal.print_json(imported.decode())
        return
    parts = json.decode(imported, type=dict[str, Raw])
    added, notes = json.decode(parts["added"]), json.decode(parts["notes"])
    terminal.print_table(("Id", "Name", "Type"), ((item["id"], item["name"], item["type"]) for item in added))
    for note in notes:
        print(terminal.plain(f"{note['name']}: {note['detail']}"))
    verb = "Would add" if dry_run else "Added"
    print(f"{verb} {counted(len(added), 'item')}, with {counted(len(notes), 'note')}.")


@app.command("list")
def list_(
    campaign: Campaign,
    words: Annotated[list[str] | None, typer.Argument(help="Only items that have all of these.")] = None,
    as_json: AsJson = False,
    url: Url = None,
) -> None:
    """Search the library."""
    from retcon.service.cli import terminal

    with opened(url) as source:
        found = source.search_library(terminal.find(source.campaigns(), campaign), " ".join(words or ()))
    if as_json:
        terminal.print_json(found)
    else:
        terminal.print_table(("Id", "Name", "Type"), ((item.id, item.name, item.type) for item in found))


@app.command()
def export(campaign: Campaign, url: Url = None) -> None:
    """Print the whole library as JSON, which another campaign can import."""
    from retcon.service.cli import terminal

    with opened(url) as source:
        sys.stdout.buffer.write(source.library_file(terminal.find(source.campaigns(), campaign)))
