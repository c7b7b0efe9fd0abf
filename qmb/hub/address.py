"""Finding the address at which phones can reach this box."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

_VIRTUAL = re.compile(
    r"^(br-|cni|veth|virbr|lxc|lxd|podman|flannel|cali|dummy|tun|tap|utun|wg|ppp|ipsec|zt|feth|awdl|llw|bridge1\d\d)"
    r"|docker|vmnet|vmenet|vbox|virtual|vmware|hyper-v|tailscale|zerotier|wireguard|wintun|vpn|nordlynx|proton"
    r"|mullvad|hamachi|anyconnect|cscotun|warp|^gpd\d|incus|qemu",
    re.IGNORECASE,
)
#: Virtual, but it can stand for the real port, on systems whose gateways are not looked up.
_MAY_BE_BRIDGED = re.compile(r"^bridge|hyper-v", re.IGNORECASE)


@dataclass(frozen=True)
class Interface:
    name: str
    address: IPv4Address
    up: bool = True
    has_gateway: bool = False


def best_address(interfaces: Iterable[Interface]) -> str:
    """A real network's address if there is one; failing that a virtual one; failing that loopback."""

    def drawbacks(interface: Interface) -> tuple[bool, ...]:
        address = interface.address
        return (
            address.is_loopback,
            bool(_VIRTUAL.search(interface.name)),
            address.is_link_local,
            # This includes 100.64.0.0/10, which overlay networks use, but so do hotels and campuses.
            not address.is_private,
            not interface.has_gateway,
            address.packed[:2] != bytes([192, 168]),
        )

    best = min((interface for interface in interfaces if interface.up), key=drawbacks, default=None)
    return str(best.address) if best else "127.0.0.1"


def has_network(interfaces: Iterable[Interface]) -> bool:
    """Containers and VPNs keep their addresses when the Wi-Fi goes, and no phone in the room is on them."""
    return any(
        one.up
        and not (one.address.is_loopback or one.address.is_link_local)
        and (one.has_gateway or not _VIRTUAL.search(one.name) or _MAY_BE_BRIDGED.search(one.name))
        for one in interfaces
    )


def interfaces() -> list[Interface]:
    gateways = _gateway_interfaces()
    return [
        Interface(adapter.nice_name, IPv4Address(ip.ip), _is_up(adapter.name), adapter.name in gateways)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def _is_up(name: str) -> bool:
    """On Linux an unplugged port can keep its address."""
    with suppress(OSError):
        return Path(f"/sys/class/net/{name}/operstate").read_text().strip() in ("up", "unknown")
    return True


def _gateway_interfaces() -> set[str]:
    with suppress(OSError):
        routes = [line.split() for line in Path("/proc/net/route").read_text().splitlines()]
        return {route[0] for route in routes if route[1:2] == ["00000000"]}
    return set()
