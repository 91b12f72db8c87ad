"""How the store fails."""


class Unavailable(Exception):
    """The database did not answer. A write that ends in this may or may not have been committed."""


class Held(Unavailable):
    """Another transaction has the campaign locked. Nothing was written, so try again shortly."""


class Unwritable(Unavailable):
    """The database answers but takes no writes: it is full or read only, or the role lacks a right."""


class StaleProjections(Unavailable):
    """Other code made this campaign's projections, or they are missing. A rebuild mends that."""


class Rejected(Exception):
    """The database would not take a write's data, and stored none of it."""


class UnusableDatabase(Exception):
    """Retrying will not help: the message says what to change."""


class BadBackup(OSError):
    """A file that is no whole backup. The message goes on from its name."""


class NoSuchCampaign(Exception):
    pass
