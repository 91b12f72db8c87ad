"""Which requests the environment's proxy may carry."""

from ipaddress import ip_address
from typing import Any

import httpx


def opened(
    kind: type[httpx.Client | httpx.AsyncClient], url: str, options: dict[str, Any]
) -> httpx.Client | httpx.AsyncClient:
    """A proxy would take this machine's address for its own, and be handed the token."""
    if _is_this_machine(httpx.URL(url).host) and "trust_env" not in options:
        verify = options.get("verify", True)
        options = options | {"trust_env": False, "verify": httpx.create_ssl_context() if verify is True else verify}
    try:
        return kind(base_url=url, **options)
    except (ValueError, httpx.InvalidURL):
        if "proxy" in options or not options.get("trust_env", True):
            raise
        raise OSError(
            "ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY cannot be read. "
            "A proxy's address starts with http://, https://, socks5:// or socks5h://."
        ) from None


def _is_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified
