"""Forgetting the played questions is the host's until the box has a PIN, and then the owner's."""

import json

from qmb.store import Database
from qmb.store.pin import Pin
from tests.owner.line import Line, become_owner


def may_forget(view):
    return any(control["name"] == "forget" for control in view["controls"])


def test_a_pin_takes_forgetting_from_the_host_until_it_is_reset(hub, host, home):
    host.move("box")
    assert may_forget(host.view)
    owner = become_owner(hub, host)
    assert not may_forget(host.catch_up())
    assert Line(hub).attempt("ForgetPlayed")["state"] == "locked"
    owner.ask("ForgetPlayed")
    assert json.loads(hub.saved_room())["forgotten"] == 1
    with Database(home) as database:
        Pin(database).reset()
    assert may_forget(host.receive("view")["view"])
