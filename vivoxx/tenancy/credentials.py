"""Keys, which are stored only as digests, and signed tokens, which are not stored at all."""

import hashlib
import hmac
import secrets
from dataclasses import asdict
from datetime import timedelta

import jwt
from pydantic import SecretStr
from sqlalchemy import select

from sse_contract.wire import Wire
from vivoxx.config.environment import Environment
from vivoxx.store import Store, Transaction
from vivoxx.store.tables import ApiKey
from vivoxx.tenancy.actors import Actor, Agent, Caller, Kiosk, Service, Staff, Visitor
from vivoxx.tenancy.problems import Unauthenticated

Bearer = Visitor | Caller | Agent
LIFETIMES: dict[type[Bearer], timedelta] = {
    Visitor: timedelta(minutes=10),
    Caller: timedelta(minutes=10),
    Agent: timedelta(hours=12),
}
ROLES = {role.__name__: role for role in LIFETIMES}
ISSUER = "vivoxx.api"


class IssuedKey(Wire):
    id: str
    key: str
    """Shown only this once."""


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest_of(secret: str) -> str:
    """Secrets are random and long, so a fast unsalted hash gives nothing away."""
    return hashlib.sha256(secret.encode()).hexdigest()


def issue_key(tx: Transaction, org_id: str, clinic_id: str | None = None) -> IssuedKey:
    key = f"vvx_{new_secret()}"
    row = ApiKey(digest=digest_of(key), org_id=org_id, clinic_id=clinic_id)
    tx.add(row)
    tx.flush()
    return IssuedKey(id=row.id, key=key)


class Credentials:
    def __init__(self, environment: Environment, store: Store) -> None:
        self._environment = environment
        self._store = store
        self._signing_key = jwt.Key.from_secret(store.key_for("tokens"), "HS256")
        livekit_secret = environment.livekit_api_secret.get_secret_value()
        self._livekit_key = jwt.Key.from_secret(livekit_secret, "HS256") if livekit_secret else None

    def token_for(self, bearer: Bearer) -> str:
        expiry = self._store.clock() + LIFETIMES[type(bearer)]
        claims = {"iss": ISSUER, "exp": expiry, "role": type(bearer).__name__, "scope": asdict(bearer)}
        return jwt.encode(claims, self._signing_key)

    async def identify(self, credential: str) -> Actor:
        if _is(self._environment.service_key, credential):
            return Service()
        if _is(self._environment.operator_key, credential):
            return Staff(id="operator-key", name="VIVOXX_OPERATOR_KEY", role="operator")
        try:
            return self._read_token(credential)
        except jwt.ExpiredSignatureError:
            raise Unauthenticated("token_expired", "The token has expired. Ask for a new one.") from None
        except jwt.PyJWTError:
            return await self._store.read(lambda tx: _key_holder(tx, credential))

    def _read_token(self, token: str) -> Bearer:
        try:
            # Expiry is judged by the installation's clock, which the library cannot be given.
            claims = jwt.decode(token, self._signing_key, ["HS256"], {"verify_exp": False}, issuer=ISSUER)
        except jwt.InvalidSignatureError:
            return self._read_room_token(token)
        if claims["exp"] <= self._store.clock().timestamp():
            raise jwt.ExpiredSignatureError
        return ROLES[claims["role"]](**claims["scope"])

    def _read_room_token(self, token: str) -> Caller:
        match self._livekit_key and jwt.decode(token, self._livekit_key, ["HS256"], {"require": ["exp"]}):
            case {"video": {"roomJoin": True, "room": str(room)}}:
                return Caller(session_id=room)
        raise jwt.InvalidTokenError


def _is(key: SecretStr, credential: str) -> bool:
    return bool(key) and hmac.compare_digest(credential.encode(), key.get_secret_value().encode())


def _key_holder(tx: Transaction, key: str) -> Staff | Kiosk:
    row = tx.scalar(select(ApiKey).filter_by(digest=digest_of(key)))
    if row is None:
        raise Unauthenticated("unknown_credential", "This installation did not issue that key or token. Check it.")
    return Kiosk(row.clinic_id) if row.clinic_id else Staff(row.id, "API key", "admin", (row.org_id,))
