"""The service's settings, from `RETCON_*` variables unless a host application gives them."""

import os
import secrets
import tempfile
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Any

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, PositiveInt, SecretStr, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _items(given: str | list[str]) -> list[str]:
    return given.replace(",", " ").replace(";", " ").split() if isinstance(given, str) else given


def _origins(given: str | list[str]) -> list[str]:
    return [origin.rstrip("/").lower() for origin in _items(given)]


def _networks(given: str | list[str]) -> list[IPv4Network | IPv6Network]:
    return [ip_network(each, strict=False) for each in _items(given)]


_Origins = Annotated[list[str], NoDecode, BeforeValidator(_origins)]
_Networks = Annotated[list[IPv4Network | IPv6Network], NoDecode, BeforeValidator(_networks)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="RETCON_", validate_default=False)

    database_url: SecretStr | None = None
    pool_size: PositiveInt = 9
    data_dir: Path = Field(default_factory=lambda: user_data_path("retcon", appauthor=False))
    admin_key: SecretStr | None = None
    cors_origins: _Origins = []
    webhook_networks: _Networks = []
    seat_rate: PositiveInt = 50
    seat_bytes: PositiveInt = 16 * 2**20
    max_requests: PositiveInt = 2000
    max_streams: PositiveInt = 10_000
    send_timeout: PositiveInt = 30
    receive_timeout: PositiveInt = 20
    cached_campaigns: PositiveInt = 1000
    access_log: bool = False

    @model_validator(mode="before")
    @classmethod
    def _trimmed(cls, given: dict[str, Any]) -> dict[str, Any]:
        """A file of variables that was saved on Windows leaves a carriage return on each. A blank one is unset."""
        trimmed = {name: value.strip() if isinstance(value, str) else value for name, value in given.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    def data_folder(self) -> Path:
        try:
            folder = self.data_dir.expanduser()
        except RuntimeError:
            raise OSError(f"RETCON_DATA_DIR starts with {self.data_dir.parts[0]}, which is nobody's home.") from None
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder

    @property
    def sqlite_file(self) -> Path:
        return self.data_folder() / "retcon.sqlite"

    @property
    def admin_key_file(self) -> Path:
        return self.data_folder() / "admin.key"

    def resolved_admin_key(self) -> str:
        if self.admin_key:
            return self.admin_key.get_secret_value()
        if not self.admin_key_file.exists():
            # Linked into place whole, so that instances starting together all read the same key.
            with tempfile.NamedTemporaryFile("w", dir=self.data_folder()) as file, suppress(FileExistsError):
                print(f"admin_{secrets.token_urlsafe(32)}", file=file, flush=True)
                os.fsync(file.fileno())
                os.link(file.name, self.admin_key_file)
        if key := self.admin_key_file.read_text("utf-8-sig").strip():
            return key
        raise OSError(f"{self.admin_key_file} is empty. Delete it to have a new key made.")
