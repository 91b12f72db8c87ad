"""Giving a seat a token, so that a retry gets the same one and changes nothing."""

import time
from collections.abc import Callable
from typing import NamedTuple

from cachetools import TTLCache

from retcon.domain.campaign.roster import Roster, SeatGranted
from retcon.service.application.campaign_handler import CampaignHandler
from retcon.service.base import tokens
from retcon.service.base.errors import KeyReused
from retcon.service.store.application import Loaded

_RETRY_SECONDS_OF_A_REPLACED_TOKEN = 300
_guessed: TTLCache[str, bool] = TTLCache(10_000, _RETRY_SECONDS_OF_A_REPLACED_TOKEN)


class Issued(NamedTuple):
    grant: SeatGranted
    token: str


class TokenRequest(NamedTuple):
    handler: CampaignHandler
    sender: str
    """The token that it was sent with."""
    key: str | None
    content: str
    """What tells it from another request with the same key."""

    async def issue(self, grant: Callable[[Loaded, str], SeatGranted]) -> Issued:
        """`grant` is given the new token's hash."""
        token = self._token(self.handler.loaded.roster)

        def decide(loaded: Loaded) -> SeatGranted:
            if earlier := self._earlier(loaded.roster, token):
                return earlier
            granted = grant(loaded, tokens.token_hash(token))
            return (
                granted.but(fingerprint=tokens.token_hash(self.content), at=int(time.time())) if self.key else granted
            )

        return Issued(await self.handler.change_roster(decide), token)

    def own_renewal(self) -> Issued | None:
        """For a GM who replaced their own token and never got the answer, and so has only the dead one to ask with.

        Whoever else holds that gets one guess at the key.
        """
        roster, sender = self.handler.loaded.roster, tokens.token_hash(self.sender)
        since = time.time() - _RETRY_SECONDS_OF_A_REPLACED_TOKEN
        if not any(each.replaces == sender and each.at > since for each in roster.keyed_grants.values()):
            return None
        earlier = self._earlier(roster, token := self._token(roster))
        if sender in _guessed or not earlier or earlier.replaces != sender:
            _guessed[sender] = True
            return None
        return Issued(earlier, token)

    def _token(self, roster: Roster) -> str:
        if not self.key:
            return tokens.new_token(self.handler.id)
        # With the secret, so that a leaked token and a guessed key do not give away the tokens that they made.
        return tokens.repeatable_token(self.handler.id, self.sender, f"seat {roster.secret} {self.key}")

    def _earlier(self, roster: Roster, token: str) -> SeatGranted | None:
        earlier = roster.keyed_grants.get(tokens.token_hash(token))
        if earlier and earlier.fingerprint != tokens.token_hash(self.content):
            raise KeyReused
        return earlier
