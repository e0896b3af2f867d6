"""Where other phones in the house can reach this computer."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Likeliest first: home routers use the first, and containers and VPNs the later ones.
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def home_network_address() -> str | None:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:  # Some sandboxes do not let a program list them.
        return None
    addresses = [
        IPv4Address(each.ip)
        for adapter in adapters
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return next((str(ip) for network in _PRIVATE for ip in addresses if ip in network), None)
