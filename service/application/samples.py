"""Each game's sample campaign: played for `--demo`, and the source of the API's examples."""

import secrets

from retcon.domain.engine.parsing import parse_command
from retcon.domain.engine.sample import Sample
from retcon.domain.rulesets.registry import RULESETS
from retcon.service.application.backend import Backend
from retcon.service.application.campaigns import Campaigns, Created, Creator
from retcon.service.application.envelope import CommandEnvelope
from retcon.service.base import tokens
from retcon.service.store import catalog, library


def sample_of(ruleset: str) -> Sample:
    """Its first."""
    return RULESETS[ruleset].samples()[0]


def all_samples() -> list[tuple[str, Sample]]:
    return [(name, sample) for name, game in RULESETS.items() for sample in game.samples()]


async def play_demos(backend: Backend, admin_key: str) -> list[Created]:
    """Idempotency keys make it happen once, and give the same tokens again at every start."""
    demos, campaigns, database = [], Campaigns(backend, 10), backend.store.database
    for ruleset, sample in all_samples():
        creator = Creator(admin_key, f"demo {tokens.token_hash(repr(sample))}")
        made = f"demo {ruleset} {sample.name}"
        if catalog.creation(database, made) and not catalog.creation(database, creator.claim or ""):
            continue  # It was deleted, and stays so.
        demos.append(demo := await campaigns.create(creator, sample.name, ruleset, sample.settings))
        catalog.use_up(database, made)
        handler, gm = await campaigns.handler(demo.id), tokens.token_hash(demo.gm_token)
        if handler.loaded.campaign.version <= len(sample.play) and gm in handler.loaded.roster.seats:
            with backend.store.database.transaction() as sql:
                there = library.contents(sql, demo.id)
                library.add(sql, demo.id, [library.ItemRow.of(it) for it in sample.library if it.id not in there])
            for index, command in enumerate(sample.play):
                await handler.submit(
                    CommandEnvelope(gm, parse_command(command), secrets.token_hex(16), key=f"demo {index}")
                )
    return demos
