"""What each game's `damage` starts from."""

from domain.command import PlayCommand
from domain.vocabulary import Character


class Blow(PlayCommand):
    attacker: Character | None = None
    """Who is credited with the damage in the session's report."""

    def acting(self) -> str | None:
        return self.attacker
