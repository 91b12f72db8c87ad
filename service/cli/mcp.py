"""`retcon mcp`."""

from importlib.util import find_spec
from typing import Annotated

import typer


def mcp(url: Annotated[str, typer.Option(help="Where the service is.")] = "http://127.0.0.1:8000") -> None:
    """Offer a campaign to an assistant as MCP tools, over standard input and output. RETCON_TOKEN is its seat's."""
    from retcon.client import AsyncClient
    from retcon.service.base.tokens import campaign_of
    from retcon.service.cli import remote, terminal

    with terminal.reporting_faults():
        if not find_spec("mcp"):
            raise OSError("This needs the extra `mcp`. In the checkout, run: pip install '.[mcp]'")
        if not campaign_of(token := remote.token()):
            raise OSError("RETCON_TOKEN must be a seat's token. Make the assistant a seat of its own.")
        client = AsyncClient(remote.checked(url), token, patience=15)
    from retcon.mcp.tools import server_for

    server_for(client).run()
