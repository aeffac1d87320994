"""The installation's keys: generated on the first start, and kept in the data folder."""

import secrets
from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, Field, ValidationError

from vivoxx.errors import VivoxxError
from vivoxx.ops.private_files import write_private

FILE_NAME = "keys.json"

Key = Annotated[str, Field(repr=False)]


class Keys(BaseModel, frozen=True):
    secret_key: Key
    service_key: Key
    api_key: Key
    livekit_api_key: Key
    livekit_api_secret: Key
    speech_key: Key
    gateway_key: Key
    chat_model_key: Key

    @classmethod
    def read(cls, data_dir: Path) -> Self:
        path = data_dir / FILE_NAME
        try:
            return cls.model_validate_json(path.read_bytes())
        except FileNotFoundError:
            raise VivoxxError(f"There is no {path}. Set VIVOXX_DATA_DIR to the data folder of `vivoxx up`.") from None
        except ValidationError:
            raise VivoxxError(f"{path} is damaged. Restore it from a backup: the journal is signed with it.") from None

    @classmethod
    def read_or_generate(cls, data_dir: Path) -> Self:
        if not (data_dir / FILE_NAME).exists():
            # LiteLLM takes a key for one of its own only if it starts with `sk-`.
            keys = cls(**{name: f"sk-{secrets.token_hex(24)}" for name in cls.model_fields})
            write_private(data_dir / FILE_NAME, keys.model_dump_json(indent=2))
        return cls.read(data_dir)
