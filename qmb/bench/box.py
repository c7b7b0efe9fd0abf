"""The real `qmb`, on loopback and with a data folder of its own, for a benchmark to drive."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from ..errors import UserError
from ..paths import data_folder


@dataclass(frozen=True)
class Box:
    launcher: int
    port: int
    code: str

    def hub_megabytes(self) -> float:
        """Resident, counting in full what it shares with the launcher."""
        listing = subprocess.check_output(["ps", "-A", "-o", "ppid=,rss="], text=True)
        rows = [[int(word) for word in line.split()] for line in listing.splitlines()]
        return max(kilobytes for parent, kilobytes in rows if parent == self.launcher) * 1024 / 1e6


@contextmanager
def hub_alone() -> Iterator[Box]:
    command = [sys.executable, "-m", "qmb", "--no-tv", "--bind", "127.0.0.1", "--port", "0"]
    # On the disk that the box really saves to: the temporary folder may be in memory.
    data_folder().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="bench-", dir=data_folder(), ignore_cleanup_errors=True) as home:
        environment = os.environ | {"QMB_HOME": home, "PYTHONUTF8": "1"}
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, encoding="utf-8") as qmb:
            try:
                line = next((line for line in qmb.stdout or () if line.startswith("Join at ")), None)
                if line is None:
                    raise UserError("The hub did not start, so it cannot be measured. Try `qmb --no-tv`.")
                url = urlsplit(line.split()[-1])
                yield Box(qmb.pid, url.port or 80, url.path.strip("/"))
            finally:
                qmb.terminate()
