"""Closes the ways out of the network that livekit-agents opens by itself, or when a variable tells it to."""

from collections.abc import MutableMapping

from vivoxx.errors import VivoxxError

REFUSED = {
    "LIVEKIT_OBSERVABILITY_URL": "uploads logs and transcripts",
    "LIVEKIT_REMOTE_EOT_URL": "sends the caller's audio to a remote turn detector",
    "LIVEKIT_DEV_MODE": "sends the caller's audio to LiveKit Cloud",
    "LIVEKIT_WORKER_TOKEN": "is for workers hosted by LiveKit Cloud",
    "LK_DUMP_TTS": "writes what is said to disk",
    "LK_OPENAI_DEBUG": "logs what is said",
}
PROXIES = ("http_proxy", "https_proxy", "all_proxy", "ws_proxy", "wss_proxy")
FIXED = {
    "LIVEKIT_INFERENCE_URL": "http://127.0.0.1:9",  # A backstop: nothing asks for a cloud model.
    "LIVEKIT_AGENTS_PRELOAD_LOCAL_INFERENCE": "0",  # 244 MB of a turn detector that is never used.
    "LIVEKIT_AGENTS_LOOP_BLOCK_WARN_MS": "0",  # A watchdog thread for each call, waking 50 times a second.
}


def seclude(variables: MutableMapping[str, str]) -> None:
    """Call it before importing LiveKit, which reads some variables as it loads."""
    for name, effect in REFUSED.items():
        if variables.get(name):
            raise VivoxxError(f"{name} is set, which {effect}. Unset it.")
    for name in [name for name in variables if name.lower() in PROXIES]:
        del variables[name]
    variables.update(FIXED)
