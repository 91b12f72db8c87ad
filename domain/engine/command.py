"""What every command is: an intent, which the rules may refuse."""

from collections.abc import Collection
from typing import Annotated, Any, ClassVar, Literal, Self, cast

from pydantic import BeforeValidator, Discriminator, Field, ModelWrapValidatorHandler, Tag, model_validator
from pydantic.json_schema import SkipJsonSchema

from retcon.domain.base import limits
from retcon.domain.base.kinds import AnyKind
from retcon.domain.base.model import Input, sparse
from retcon.domain.base.refusal import Malformed
from retcon.domain.base.vocabulary import Character, Keyword, Kind, Name, Number, Prose, Slug, as_keyword
from retcon.domain.campaign.campaign import Campaign

_Server = Annotated[Keyword[Literal["server"]], Tag("<server>")]
_FaceOrServer = Annotated[
    Annotated[Number, Tag("<face>")] | _Server,
    Discriminator(lambda given: "<server>" if as_keyword(given) == "server" else "<face>"),
]
Faces = Annotated[tuple[_FaceOrServer, ...], Field(max_length=limits.DICE_IN_A_ROLL, fail_fast=True)]
_FacesOrServer = Annotated[
    Annotated[Faces, Tag("<faces>")] | _Server,
    Discriminator(
        lambda given: "<faces>" if isinstance(given, list | tuple) else f"<{as_keyword(given)}>",
        custom_error_type="faces",
        custom_error_message="give a list of faces, such as [3, 5], or 'server'",
    ),
]


class Command(Input):
    type: str
    note: Prose | None = None
    """Kept with the entry."""
    by: Name | None = None
    """Whom a bot acts for. Kept beside the seat, never in place of it."""
    dice: Annotated[dict[Name, _FacesOrServer], Field(max_length=limits.ITEMS, fail_fast=True)] | None = None
    """Physical faces by roll name, `purpose` or `purpose:character`. The value `server` has the server roll that
    one; under the name `*`, every roll that is not given. Rolls of one name share a list, in which `server` stands
    for one of them."""

    def without_dice(self) -> Self | None:
        """What stays the same while a table is asked for its dice. None if the server rolls them all."""
        return None if self.dice is None else self.but(dice=None)

    def as_recorded(self) -> dict[str, Any]:
        recorded: dict[str, Any] = self.__pydantic_serializer__.to_python(self, mode="json", exclude_none=True)
        return recorded


class PlayCommand(Command):
    """A command that makes one entry of the story. It is the GM's unless it says otherwise."""

    rolls: ClassVar[tuple[str, ...]] = ()
    """The purposes of the rolls that it may make."""
    may_repeat: ClassVar[tuple[str, ...]] = ()
    """The lists that may name a character more than once. In any other, that is refused."""

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        """Whether a player with these characters may send it."""
        return False

    def completed(self, campaign: Campaign) -> Self:
        """With what it left unsaid filled in, so that it means the same when a retcon decides it again."""
        return self

    def needs_ability(self) -> bool:
        """Whether the character who is `acting` must be able to act. Nobody need be, to make a saving throw."""
        return True

    def rivals(self, campaign: Campaign) -> Collection[str]:
        """Those whose numbers it is measured against, though it does not name them."""
        return ()

    def acting(self) -> str | None:
        """The character who is credited with the damage that it deals."""
        return None


class Action(PlayCommand):
    """Something that a character does, which its player may send."""

    character: Character
    """Who acts."""

    def is_open_to(self, own: Collection[str], campaign: Campaign) -> bool:
        return self.character in own

    def acting(self) -> str:
        return self.character


HowMany = Annotated[int, Field(strict=True, ge=1, le=limits.TARGETS)]


class _Arrival(PlayCommand):
    from_: Name | None = Field(None, alias="from")
    """The id of a template in the library. With it no other field is required, and any overrides the template's."""
    count: HowMany | None = None
    """Adds this many, numbered, in an entry each."""
    rolled: bool = sparse(False)
    """The template's hit points are rolled, where it has dice for them. By default they are the average."""


class NewCharacter(_Arrival):
    """What each game's `add_character` starts from."""

    id: Slug | None = None
    """Made from the name unless given."""
    name: Name
    kind: Keyword[Kind] = "pc"
    hidden: bool = False
    overrides: SkipJsonSchema[dict[str, Any] | None] = sparse(None)
    """With `from`: the other fields as they were sent. They can be checked only together with the template's."""

    @model_validator(mode="wrap")
    @classmethod
    def _waits_for_its_template(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(given, dict) or given.get("from") is None:
            return validate(given)
        own = {field.alias or name for name, field in _Arrival.model_fields.items()}
        arrival = _Arrival.model_validate({name: value for name, value in given.items() if name in own})
        unknown: dict[str, Any] = {name: None for name, field in cls.model_fields.items() if field.is_required()}
        overrides = {name: value for name, value in given.items() if name not in own}
        return cast(Self, cls.model_construct(**unknown, **arrival.__dict__, overrides=overrides))

    @property
    def is_plain(self) -> bool:
        """It states one whole character."""
        return not (self.from_ or self.count or self.rolled or self.overrides)

    def completed(self, campaign: Campaign) -> Self:
        if not self.is_plain:
            raise Malformed("invalid_request", "To use `from` or `count` in an amendment, give its whole `command`.")
        return self.but(id=self.id or campaign.cast.id_for(self.name))

    def identity(self) -> dict[str, Any]:
        return {"id": self.id, "name": self.name, "kind": self.kind, "hidden": self.hidden}


def _with_plain_type(command: Any) -> Any:
    if isinstance(command, dict) and isinstance(typed := command.get("type"), str):
        return command | {"type": as_keyword(typed)}
    return command


AnyCommand = Annotated[Command, AnyKind(), BeforeValidator(_with_plain_type)]
AnyPlayCommand = Annotated[PlayCommand, AnyKind(), BeforeValidator(_with_plain_type)]
