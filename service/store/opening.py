"""From settings to a store that is ready for use."""

from retcon.service.base.settings import Settings
from retcon.service.store.application import Store
from retcon.service.store.database import Database
from retcon.service.store.set_up import set_up


def open_store(settings: Settings, connections: int = 2) -> Store:
    database = open_database(settings, connections)
    try:
        set_up(database)
        return Store(database)
    except BaseException:
        database.close()
        raise


def open_database(settings: Settings, connections: int = 2) -> Database:
    """As it is: nothing in it is made or migrated."""
    # Each driver is imported only if it is used, for a quicker start.
    if settings.database_url:
        from retcon.service.store.citus.database import Citus
        from retcon.service.store.postgres.connecting import Server
        from retcon.service.store.postgres.database import Postgres

        server = Server.at(settings.database_url.get_secret_value())
        return (Citus if server.is_distributed else Postgres)(server, min(connections, settings.pool_size))
    from retcon.service.store.sqlite import SQLite

    return SQLite(settings.sqlite_file)
