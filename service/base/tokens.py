"""Seat tokens: `<campaign id>.<secret>`. Only their hashes are stored."""

import hmac
import re
import secrets
from hashlib import sha256

from retcon.domain.base.vocabulary import Role
from retcon.domain.campaign.roster import ADMIN, Seat, SeatGranted

CAMPAIGN_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def new_token(campaign_id: str) -> str:
    return f"{campaign_id}.{secrets.token_hex(20)}"


def repeatable_token(campaign_id: str, creator: str, key: str) -> str:
    """For a creation with an idempotency key: its creator, and nobody else, can be given the same token again."""
    return f"{campaign_id}.{keyed_digest(creator, f'token {campaign_id} {key}')[:40]}"


def keyed_digest(creator: str, text: str) -> str:
    return hmac.new(creator.encode(), text.encode(), sha256).hexdigest()


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def campaign_of(token: str) -> str | None:
    campaign_id, _, secret = token.partition(".")
    return campaign_id if secret and CAMPAIGN_ID.fullmatch(campaign_id) else None


def new_seat(name: str, role: Role) -> Seat:
    return Seat(id=secrets.token_hex(6), name=name, role=role)


def first_gm(token: str) -> SeatGranted:
    return SeatGranted(by=ADMIN.id, seat=new_seat("GM", "gm"), token_hash=token_hash(token))
