"""Who gets the owner's key, and who does not."""

import asyncio
import os
from typing import get_args

import click
import pytest
from websockets.exceptions import InvalidStatus

from qmb.errors import UserError
from qmb.hub.owner import keys, messages
from qmb.store.pin import Pin, is_pin
from tests.owner.line import PIN, Line, become_owner


def test_someone_who_has_joined_chooses_the_first_pin_and_the_tv_says_so(hub):
    tv, visitor, line = hub.enter(tv=True, token=hub.tv_token), hub.enter(), Line(hub)
    assert line.ask("Status", seat=visitor.token) == {"has_pin": False, "joined": False}
    assert "Join the room first" in line.refusal("ChoosePin", pin=PIN, seat=visitor.token)
    visitor.move("join:0", {"name": "Ada", "face": 0})
    tv.catch_up()
    for bad in ("123", "12a4", "١٢٣٤", "1" * 13, "1234\n"):
        assert line.refusal("ChoosePin", pin=bad, seat=visitor.token) == "A PIN is 4 to 12 digits."
    line.ask("ChoosePin", pin=PIN, seat=visitor.token)
    assert tv.receive("cues")["cues"][0]["text"] == "Ada has chosen this box's owner PIN"
    assert "already has a PIN" in line.refusal("ChoosePin", pin="1111", seat=visitor.token)
    assert line.refusal("SignIn", pin="1111") == "That is not the PIN."
    assert Line(hub, line.ask("SignIn", pin=PIN)).ask("Settings")["code"] == hub.code


def test_no_token_but_the_owners_key_opens_any_request(hub, host, owner):
    kinds = [kind.__name__ for kind in get_args(messages.Order | messages.Job)]
    assert {"Find", "Export", "BackUp", "Overview", "TakeHost"} <= set(kinds)
    for token in ("", host.token, hub.tv_token, PIN, owner.key.upper() + "0"):
        assert {Line(hub, token).attempt(kind)["state"] for kind in kinds} == {"locked"}
    host.send(type="Find", search={}, key=owner.key)
    assert host.receive("refused")["code"] == "malformed"
    with pytest.raises(InvalidStatus, match="403"):
        Line(hub, owner.key, origin="http://elsewhere.test")


def test_signing_out_ends_one_key_and_a_new_pin_ends_them_all(hub, owner):
    second, third = (Line(hub, Line(hub).ask("SignIn", pin=PIN)) for _ in range(2))
    second.ask("SignOut")
    assert [one.attempt("Settings")["state"] for one in (second, third)] == ["locked", "done"]
    owner.key = owner.ask("ChangePin", pin="13579")
    assert [one.attempt("Settings")["state"] for one in (owner, third)] == ["done", "locked"]
    assert Line(hub).refusal("SignIn", pin=PIN) == "That is not the PIN."


def test_qmb_pin_resets_or_sets_it_while_the_hub_runs(hub, host, owner, qmb, monkeypatch):
    assert qmb("pin").returncode == 0
    assert owner.attempt("Settings")["state"] == "locked"
    again = become_owner(hub, host)
    monkeypatch.setattr(click, "prompt", lambda *args, **options: "9090")
    assert qmb("pin", "--set").returncode == 0
    assert again.attempt("Settings")["state"] == "locked"
    assert Line(hub).ask("SignIn", pin="9090")


def test_a_hub_starts_without_a_pin_if_the_boot_partition_asks(start_hub, reset_file):
    with start_hub() as hub:
        become_owner(hub, hub.join("Ada", 0))
    reset_file.touch()
    with start_hub() as hub:
        assert not Line(hub).ask("Status")["has_pin"]


def test_a_reset_file_that_stays_works_once_for_each_saving(database, reset_file):
    pin = Pin(database)
    reset_file.touch()

    def is_reset_when_saved_at(when):
        pin.choose(PIN, replacing=pin.stored())
        os.utime(reset_file, (when, when))
        pin.reset_if_asked([reset_file])
        return not pin.stored()

    first, an_hour_on, later = 1000, 4600, 5000
    found = [is_reset_when_saved_at(when) for when in (first, first, an_hour_on, later)]
    assert found == [True, False, False, True]


def test_the_pin_is_kept_only_as_a_salted_hash(database):
    pin, long_pin = Pin(database), "902190219021"
    first = pin.choose(long_pin, replacing="")
    assert pin.choose(long_pin, replacing=first) != first
    assert not any(long_pin.encode() in path.read_bytes() for path in database.folder.iterdir())
    assert (is_pin(long_pin, first), is_pin(PIN, first), is_pin("", "")) == (True, False, False)


class Door:
    """On a clock that is moved by hand, and without the cost of hashing."""

    def __init__(self, database, monkeypatch):
        Pin(database).choose(PIN, replacing="")
        monkeypatch.setattr(keys, "is_pin", lambda given, stored: given == PIN)
        self.now = 0
        self.keys = keys.Keys(Pin(database), lambda: self.now)

    def knock(self, *pins, address="phone"):
        """All at once. Each gives a key, or the reason why not."""

        async def knock_one(pin):
            try:
                return await self.keys.sign_in(pin, address)
            except UserError as error:
                return str(error)

        async def knock_all():
            return await asyncio.gather(*map(knock_one, pins))

        return asyncio.run(knock_all())


@pytest.fixture
def door(database, monkeypatch):
    return Door(database, monkeypatch)


def test_wrong_tries_wait_longer_and_longer_even_when_sent_at_once(door):
    assert door.knock("1", "2", "3", PIN) == [
        *["That is not the PIN."] * 3,
        "Too many wrong tries. Try again in 5 s.",
    ]
    for wait in (5, 10, 20, 40, 80, 160, 300, 300):
        assert door.knock(PIN) == [f"Too many wrong tries. Try again in {wait} s."]
        door.now += wait
        assert door.knock("0") == ["That is not the PIN."]
    assert door.keys.session(*door.knock(PIN, address="the owner's laptop"))


def test_many_addresses_do_not_give_many_more_tries(door, database):
    answers = [door.knock("0", address=str(number))[0] for number in range(40)]
    assert answers.count("That is not the PIN.") == keys.FREE_TRIES_IN_ALL
    Pin(database).choose(PIN, replacing=Pin(database).stored())
    assert door.keys.session(*door.knock(PIN))


def test_a_key_lasts_while_it_is_used(door):
    (key,) = door.knock(PIN)
    for _ in range(3):
        door.now += keys.KEY_SECONDS
        assert door.keys.session(key)
    door.now += keys.KEY_SECONDS + 1
    assert door.keys.session(key) is None
