"""Where the shipped assets and the box's own data live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent

#: A wheel carries the assets inside the package; in a checkout they sit beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
#: How the module name of a plugin in the data folder starts. Its own name could shadow a library.
FILE_PLUGIN = "qmb_plugin_"


def data_folder() -> Path:
    named = os.environ.get("QMB_HOME")
    return Path(named).expanduser() if named else platformdirs.user_data_path("qmb", appauthor=False)
