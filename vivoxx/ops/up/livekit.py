"""The LiveKit server, kept to this machine."""

import json
from collections.abc import Mapping
from pathlib import Path

from vivoxx.ops.up.keys import Keys
from vivoxx.ops.up.ports import LOOPBACK, Ports
from vivoxx.ops.up.supervisor import Part

LOGGED_FIELDS = ("ts", "level", "logger", "caller", "msg")


def livekit_part(program: Path, ports: Ports, keys: Keys, inherited: Mapping[str, str]) -> Part:
    config = {
        "port": ports.livekit,
        "bind_addresses": [LOOPBACK],
        "keys": {keys.livekit_api_key: keys.livekit_api_secret},
        "rtc": {
            "udp_port": ports.livekit_media,
            "tcp_port": 0,
            # Without these, the server asks Google's and Twilio's STUN servers, and tells browsers to do the same.
            "node_ip": LOOPBACK,
            "use_external_ip": False,
            "stun_servers": [f"{LOOPBACK}:{ports.livekit}"],  # Nothing answers there. On the media port, calls fail.
            "enable_loopback_candidate": True,
            "ips": {"includes": [f"{LOOPBACK}/32"]},
        },
        "room": {"auto_create": False},  # Or an old token would bring an ended call's room back.
        "logging": {"json": True, "level": "warn"},
    }
    variables = {**inherited, "LIVEKIT_CONFIG": json.dumps(config)}
    return Part("livekit", [str(program)], variables, f"http://{LOOPBACK}:{ports.livekit}/", screen=without_details)


def without_details(line: str) -> str:
    """A record's message is a constant. Its other fields quote tokens, URLs and what participants sent."""
    if not line.startswith("{"):
        return line  # Why it could not start, or a panic's stack.
    try:
        record = json.loads(line)
    except json.JSONDecodeError:
        return "(an overlong record)"
    return json.dumps({name: record[name] for name in LOGGED_FIELDS if name in record})
