"""Introducing the box to the TV over HDMI-CEC, without which the TV sends it no keys."""

import re

from .machine import Machine

_UNPLUGGED = "f.f.f.f"


def introduce(machine: Machine, device: str) -> str:
    """The adapter keeps its role, and takes it up by itself with a TV that is connected later."""
    if not machine.has("cec-ctl"):
        return "The TV's remote needs cec-ctl. Install v4l-utils."
    machine.run("cec-ctl", "-d", device, "--playback", "--osd-name", "Quiz Me Baby")
    found = re.search(r"Physical Address\s*:\s*(\S+)", machine.run("cec-ctl", "-d", device))
    if not found or found[1] == _UNPLUGGED:
        return f"No TV is on {device} yet."
    # A TV passes its remote's keys only to the source that is showing.
    machine.run("cec-ctl", "-d", device, "--to", "0", "--image-view-on")
    machine.run("cec-ctl", "-d", device, "--active-source", f"phys-addr={found[1]}")
    return f"The TV on {device} has been asked to show this box."
