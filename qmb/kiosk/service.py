"""What systemd and the kernel say of an installed kiosk."""

from typing import NamedTuple

from .machine import SERVICE, Machine


class Service(NamedTuple):
    at_boot: bool
    running: bool
    #: In systemd's words, such as `activating (auto-restart)`.
    state: str


def ask_systemd(machine: Machine) -> Service:
    shown = machine.run("systemctl", "show", SERVICE, "--property=ActiveState,SubState,UnitFileState")
    facts = dict(line.partition("=")[::2] for line in shown.splitlines())
    active = facts.get("ActiveState", "unknown")
    return Service(
        facts.get("UnitFileState") == "enabled", active == "active", f"{active} ({facts.get('SubState', '')})"
    )


def connected_screens(machine: Machine) -> list[str]:
    """Such as `HDMI-A-1`. This needs no hold on the screen, which a running show has."""
    return sorted(
        status.parent.name.partition("-")[2]
        for status in machine.root.glob("sys/class/drm/card*-*/status")
        if status.read_text().strip() == "connected"
    )
