"""The `retcon` command. Each subcommand imports what it needs when it runs, so that `--help` is instant."""

import typer

from service.cli import audit, check_ruleset, maintenance, serve, transfer

app = typer.Typer(
    help="Campaign state for tabletop role-playing games. RETCON_DATABASE_URL chooses the database.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(audit.campaigns)
app.command()(audit.log)
app.command()(audit.report)
app.command()(transfer.export)
app.command("import")(transfer.import_)
app.command()(maintenance.verify)
app.command()(maintenance.rebuild)
app.command()(check_ruleset.check_ruleset)
