"""The box's SQLite database: the bank, played memory, history and the live game.

`editor` and `backup` bring in every file reader, which the hub can do without, so import them by name.
"""

from .database import Database
from .journal import Journal
from .questions import SqlBank
from .search import Search
from .starter import install_packs

__all__ = ["Database", "Journal", "Search", "SqlBank", "install_packs"]
