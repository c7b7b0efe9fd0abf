import pytest

from qmb.store import pin
from tests.cli.conftest import add_plugin, qmb
from tests.hub.conftest import hub, start_hub
from tests.owner.line import become_owner
from tests.store.conftest import database, write_pack

__all__ = ["add_plugin", "database", "hub", "qmb", "start_hub", "write_pack"]


@pytest.fixture(autouse=True)
def reset_file(tmp_path, monkeypatch):
    """Stands in for the boot partition."""
    monkeypatch.setattr(pin, "RESET_FILES", (tmp_path / "qmb-reset-pin",))
    return tmp_path / "qmb-reset-pin"


@pytest.fixture
def host(hub):
    return hub.join("Hana", "host")


@pytest.fixture
def owner(hub, host):
    return become_owner(hub, host)
