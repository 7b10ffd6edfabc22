"""The address at which phones can reach this computer. Nothing is sent to find it."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr

_EVERYWHERE = ("0.0.0.0", "::", "")
# Containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL_STARTS = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni"),
    *("flannel", "bridge", "tun", "utun", "tap", "wg", "zt", "ppp", "ipsec"),
)
_VIRTUAL_WORDS = ("virtual", "vmware", "hyper-v", "vpn", "tailscale", "wireguard", "zerotier")
_WIFI_STARTS = ("wl", "wi-fi", "wifi", "en0")
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def urls_for(host: str, port: int) -> list[str]:
    """For a server that listens on `host`: at least one, the likeliest first."""
    hosts = (ranked(_interfaces()) or ["localhost"]) if host in _EVERYWHERE else [host]
    return [f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}" for name in hosts]


def ranked(interfaces: Iterable[tuple[str, str]]) -> list[str]:
    """From pairs of an interface's name and an IPv4 address. Loopback is left out."""
    usable = [(name, ip) for name, ip in interfaces if not is_loopback(ip)]
    return list(dict.fromkeys(ip for _, ip in sorted(usable, key=lambda pair: _rank(*pair))))


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _interfaces() -> list[tuple[str, str]]:
    return [
        (adapter.nice_name, address.ip)
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)  # IPv6 comes as a tuple
    ]


def _rank(interface: str, ip: str) -> tuple[bool, bool, bool, bool, int]:
    name, address = interface.lower(), IPv4Address(ip)
    virtual = name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)
    homes = [n for n, network in enumerate(_HOME_NETWORKS) if address in network]
    wifi = name.startswith(_WIFI_STARTS) or "wi-fi" in name or "wireless" in name
    return virtual, address.is_link_local, not homes, not wifi, min(homes, default=0)
