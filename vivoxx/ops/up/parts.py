"""What `vivoxx up` runs, and what each part is told. A part gets only the keys that it needs."""

import json
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import SecretStr

from vivoxx.config.environment import Environment
from vivoxx.ops.capacity import usable_cores
from vivoxx.ops.client_env import ClientEnv
from vivoxx.ops.up.keys import Keys
from vivoxx.ops.up.livekit import livekit_part
from vivoxx.ops.up.ports import LOOPBACK, Ports
from vivoxx.ops.up.supervisor import Part

# Nothing else is inherited: a proxy, a cloud key or a library's debugging switch would each be a way out.
INHERITED = ("PATH", "HOME", "USER", "LANG", "TZ", "TMPDIR", "LD_LIBRARY_PATH", "PYTHONPATH")
INHERITED_PREFIXES = ("LC_", "XDG_", "SSL_CERT_", "CUDA_", "DYLD_", "OMP_", "OPENBLAS_")


@dataclass(frozen=True)
class Plan:
    """The user's settings, with the addresses and keys that `vivoxx up` adds to them."""

    environment: Environment
    keys: Keys
    ports: Ports
    livekit_server: Path

    @property
    def client_env(self) -> ClientEnv:
        environment, keys, ports = self.environment, self.keys, self.ports
        return ClientEnv(
            url=f"http://{LOOPBACK}:{ports.api}",
            api_key=keys.api_key,
            livekit_url=f"ws://{LOOPBACK}:{ports.livekit}",
            livekit_api_key=keys.livekit_api_key,
            livekit_api_secret=keys.livekit_api_secret,
            speech_url=environment.speech_url or f"http://{LOOPBACK}:{ports.speech}",
            speech_key=environment.speech_key.get_secret_value() or keys.speech_key,
            gateway_url=environment.gateway_url or f"http://{LOOPBACK}:{ports.gateway}/v1",
            gateway_key=environment.gateway_key.get_secret_value() or keys.gateway_key,
            gateway_model=environment.gateway_model,
        )

    def parts(self) -> Iterator[Part]:
        """A service that the site names is not started. The worker comes last, and so stops first."""
        yield livekit_part(self.livekit_server, self.ports, self.keys, _inherited())
        if not self.environment.speech_url:
            yield self._speech()
        if not self.environment.gateway_url:
            yield from self._chat_model_and_gateway()
        yield self._api()
        yield self._worker()

    def _speech(self) -> Part:
        variables = self._settings() | {"VIVOXX_SPEECH_KEY": self.client_env.speech_key}
        return Part("speech", _python("vivoxx.speech"), variables, f"{self.client_env.speech_url}/health")

    def _chat_model_and_gateway(self) -> Iterator[Part]:
        model_url = f"http://{LOOPBACK}:{self.ports.chat_model}"
        shared = _inherited() | {"CHAT_MODEL_KEY": self.keys.chat_model_key}
        model = {
            "CHAT_MODEL_PATH": str(self.environment.models_dir / "chat" / "model.gguf"),
            "CHAT_MODEL_CORES": str(usable_cores()),
            "CHAT_MODEL_DEVICE": self.environment.device,
            "CHAT_MODEL_PORT": str(self.ports.chat_model),
        }
        gateway = {
            "CHAT_MODEL_URL": f"{model_url}/v1",
            "GATEWAY_PORT": str(self.ports.gateway),
            "GATEWAY_KEY": self.client_env.gateway_key,
            "GATEWAY_MODEL": self.client_env.gateway_model,
        }
        gateway_health = f"http://{LOOPBACK}:{self.ports.gateway}/health/liveliness"
        yield Part("chat-model", _python("vivoxx.ops.up.chat_model"), shared | model, f"{model_url}/health")
        yield Part("gateway", _python("vivoxx.ops.up.gateway"), shared | gateway, gateway_health)

    def _api(self) -> Part:
        variables = self._settings_for_calls() | {
            "VIVOXX_DEMO": "true",
            "VIVOXX_API_KEY": self.keys.api_key,
            "VIVOXX_SECRET_KEY": self.environment.secret_key.get_secret_value() or self.keys.secret_key,
            "VIVOXX_OPERATOR_KEY": self.environment.operator_key.get_secret_value(),
            "VIVOXX_OIDC_CLIENT_SECRET": self.environment.oidc_client_secret.get_secret_value(),
            "VIVOXX_DATABASE_URL": self.environment.database_url.get_secret_value(),
            "VIVOXX_REDIS_URL": self.environment.redis_url.get_secret_value(),
        }
        return Part("api", _python("vivoxx.api"), variables, f"{self.client_env.url}/health")

    def _worker(self) -> Part:
        variables = self._settings_for_calls() | {
            "VIVOXX_GATEWAY_KEY": self.client_env.gateway_key,
            "VIVOXX_DEEPGRAM_KEY": self.environment.deepgram_key.get_secret_value(),
        }
        return Part("worker", _python("vivoxx.worker"), variables, f"{self.client_env.url}/health", _counts_a_worker)

    def _settings_for_calls(self) -> dict[str, str]:
        client = self.client_env
        services = (client.url, client.livekit_url, client.speech_url, client.gateway_url)
        others = (self.environment.deepgram_url, self.environment.oidc_issuer)
        allowed = (*services, *others, *self.environment.allowed_origins)
        return self._settings() | {
            "VIVOXX_URL": client.url,
            "VIVOXX_SERVICE_KEY": self.keys.service_key,
            "LIVEKIT_URL": client.livekit_url,
            "LIVEKIT_API_KEY": client.livekit_api_key,
            "LIVEKIT_API_SECRET": client.livekit_api_secret,
            "VIVOXX_SPEECH_URL": client.speech_url,
            "VIVOXX_SPEECH_KEY": client.speech_key,
            "VIVOXX_GATEWAY_URL": client.gateway_url,
            "VIVOXX_ALLOWED_ORIGINS": ",".join(filter(None, allowed)),
        }

    def _settings(self) -> dict[str, str]:
        """The user's settings without their secrets, and where to listen."""
        chosen = {
            f"VIVOXX_{name.upper()}": str(value)
            for name, value in self.environment
            if value is not None and not isinstance(value, SecretStr | tuple) and not name.startswith("livekit_")
        }
        ports = {"VIVOXX_PORT": str(self.ports.api), "VIVOXX_SPEECH_PORT": str(self.ports.speech)}
        return _inherited() | chosen | ports


def _inherited() -> dict[str, str]:
    kept = {name: os.environ[name] for name in os.environ if name in INHERITED or name.startswith(INHERITED_PREFIXES)}
    return kept | {"HF_HUB_OFFLINE": "1", "PYTHONUNBUFFERED": "1"}


def _python(module: str) -> list[str]:
    return [sys.executable, "-P", "-m", module]  # -P: nothing is imported from the folder that the user stands in.


def _counts_a_worker(api_health: bytes) -> bool:
    return bool(json.loads(api_health)["workers"])
