"""What a campaign's library holds. It is no part of the story: commands copy from it, and record what they copied."""

from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, TypeAdapter

from retcon.domain.base import limits
from retcon.domain.base.model import Input, sparse
from retcon.domain.base.vocabulary import Label, Name, PlainJson, Prose, Slug
from retcon.domain.engine.command import HowMany

TOO_MANY_ITEMS = f"A library holds {limits.LIBRARY_ITEMS:,} items."

Fields = dict[str, Any]
_Fields = Annotated[dict[str, PlainJson], Field(max_length=limits.ITEMS)]


class Template(Input):
    """A character that can be added any number of times."""

    type: Literal["template"] = "template"
    id: Slug
    name: Name
    character: _Fields
    """The other fields of the game's `add_character`."""
    if_rolled: _Fields = sparse({})
    """What changes in `character` if hit points are `rolled`."""
    notes: Annotated[tuple[Prose, ...], Field(max_length=limits.ITEMS)] = sparse(())
    """What its import did not understand."""


class Member(Input):
    """Some of an encounter's characters. Any other field overrides the template's."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, PlainJson] = Field(init=False)

    from_: Name = Field(alias="from")
    """A template's id."""
    count: HowMany = sparse(1)
    hidden: bool | None = sparse(None)
    rolled: bool = sparse(False)
    """Their hit points are rolled."""
    group: Label | None = sparse(None)
    """Those of one group share one initiative roll and one turn."""

    def arrival(self) -> Fields:
        """As the fields of an `add_character`."""
        return self.model_dump(mode="json", exclude={"group"})


class PreparedEncounter(Input):
    """A fight that one command sets up."""

    type: Literal["encounter"] = "encounter"
    id: Slug
    name: Name
    members: Annotated[tuple[Member, ...], Field(min_length=1, max_length=limits.TARGETS)]
    note: Prose | None = sparse(None)
    """For the GM. It does not go into the log."""


LibraryItem = Annotated[Template | PreparedEncounter, Field(discriminator="type")]
LIBRARY_ITEM: TypeAdapter[LibraryItem] = TypeAdapter(LibraryItem, config=ConfigDict(defer_build=True))
Library = Callable[[str], LibraryItem | None]
"""Looks an item up by its id."""


def no_library(_: str) -> None:
    return None
