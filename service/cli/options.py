"""The arguments that several subcommands take."""

from typing import Annotated

import typer

_CAMPAIGN_HELP = "A campaign's name, its id, or the start of its id."

Campaign = Annotated[str, typer.Argument(help=_CAMPAIGN_HELP, show_default=False)]
Campaigns = Annotated[list[str] | None, typer.Argument(help=f"{_CAMPAIGN_HELP} By default, all.", show_default=False)]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
