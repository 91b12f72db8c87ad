"""What is wrong in a file, and where."""

from typing import NamedTuple

Place = tuple[str | int, ...]
_LONGEST_STEP, _LONGEST_CAUSE = 60, 500


class Fault(NamedTuple):
    line: int | None
    place: Place
    cause: str

    @property
    def field(self) -> str:
        return ".".join(str(step)[:_LONGEST_STEP] for step in self.place)

    def told_at(self, where: str) -> str:
        return ": ".join(filter(None, (where, self.field, self.cause)))


class InvalidDocument(Exception):
    def __init__(self, *faults: Fault) -> None:
        self.faults = tuple(fault._replace(cause=fault.cause[:_LONGEST_CAUSE]) for fault in faults)
        super().__init__(*self.faults)
