"""WebRTC in LiveKit's Python library ignores loopback. It needs another interface, even one that leads nowhere."""

import socket

import psutil

NO_INTERFACE = (
    "Calls cannot connect while loopback is the only network interface. Join any network, or add an interface that "
    "leads nowhere: `ip link add va type veth peer vb; ip addr add 198.18.0.1 dev va; ip link set va up; "
    "ip link set vb up`."
)


def has_interface_for_calls() -> bool:
    """One with an IPv4 address, since the built-in LiveKit server listens on 127.0.0.1."""
    addresses = psutil.net_if_addrs()
    return any(
        address.family == socket.AF_INET
        for name, state in psutil.net_if_stats().items()
        if state.isup and "loopback" not in state.flags
        for address in addresses.get(name, ())
    )
