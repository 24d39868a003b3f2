"""Where phones may find this laptop. It is read from the system's own list: nothing is sent."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Containers, virtual machines, VPNs and one-to-one links have networks of their own, on which no
# phone is. Linux and macOS name an adapter by its kind, and Windows by its maker's description.
_UNLIKELY = re.compile(
    r"^(awdl|br-|bridge|cni|docker|feth|ham\d|ipsec|llw|lxc|lxd|p2p|podman|ppp|tap|tun|utun|veth"
    r"|virbr|vmnet|vboxnet|wg|zt)"
    r"|virtual|vpn|tunnel|wintun|loopback|bluetooth|wi-?fi direct|hyper-v|vmware|parallels"
    r"|anyconnect|cloudflare|fortinet|hamachi|mullvad|netbird|nordlynx|pangp|proton|surfshark"
    r"|tailscale|wireguard|zerotier|zscaler",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
# Whatever they are called, VPNs give themselves away by this range, or by a network of one or two.
_SHARED_RANGE = IPv4Network("100.64.0.0/10")
_LONGEST_PREFIX = 29


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    prefix: int = 24


def local_addresses() -> list[Address]:
    """This machine's addresses on local networks, the likeliest first."""
    return rank(
        Address(ip.ip, adapter.nice_name, ip.network_prefix)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv6 comes as a tuple.
    )


def rank(addresses: Iterable[Address]) -> list[Address]:
    """Drop those that no phone could reach, and those that the whole internet could."""

    def is_local(address: Address) -> bool:
        ip = IPv4Address(address.ip)
        # An adapter gives itself a link-local address when it has found no network.
        return not (ip.is_global or ip.is_loopback or ip.is_link_local or ip.is_unspecified)

    def unlikeliness(address: Address) -> tuple[bool, bool, bool]:
        return (
            bool(_UNLIKELY.search(address.adapter)) or address.prefix > _LONGEST_PREFIX,
            not _WIRELESS.search(address.adapter),
            IPv4Address(address.ip) in _SHARED_RANGE,
        )

    return sorted(filter(is_local, addresses), key=unlikeliness)
