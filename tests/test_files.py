"""A file is replaced whole or not at all."""

import errno
import os
import stat

import pytest

from qmb.files import replacing
from qmb.store.files import write_private


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path):
    path = tmp_path / "export.csv"
    path.write_bytes(b"old")

    def fill_the_disk():
        with replacing(path) as file:
            file.write(b"half of the n")
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        fill_the_disk()
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_the_content_is_synced_before_it_is_renamed_and_the_folder_after(tmp_path, monkeypatch):
    path, synced = tmp_path / "export.csv", []
    path.write_bytes(b"old")

    def sync(descriptor):
        status = os.fstat(descriptor)
        synced.append(("folder" if stat.S_ISDIR(status.st_mode) else status.st_size, path.read_bytes()))

    monkeypatch.setattr(os, "fsync", sync)
    with replacing(path) as file:
        file.write(b"newer")
    assert synced == [(5, b"old"), ("folder", b"newer")]


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_nobody_else_may_read_a_private_file(tmp_path):
    write_private(tmp_path / "secret", b"1234")
    assert stat.S_IMODE((tmp_path / "secret").stat().st_mode) == 0o600
