"""Routes about the service and the caller."""

import asyncio

from msgspec import Struct

from service.api.observing import metrics_page
from service.api.operation import Call, Document, operation
from service.store.database import unavailable
from service.store.uptime import takes_writes
from service.usecases import identity

READY_SECONDS = 2


class Health(Struct):
    status: str


class SigningKey(Struct):
    public_key: str
    key_id: str


@operation("GET", "/v1/me", needs_token=True)
async def get_me(call: Call) -> identity.Me:
    """Who this token is. For an entrant, also their next series, match and station."""
    return await identity.who_is(call.cairn, call.caller)


@operation("GET", "/v1/signing-key")
async def get_signing_key(call: Call) -> SigningKey:
    """The Ed25519 key that receipts and exports are signed with, in hex."""
    return SigningKey(call.cairn.signer.public_key, call.cairn.signer.key_id)


@operation("GET", "/healthz")
async def get_health(call: Call) -> Health:
    """Whether the process lives."""
    return Health("alive")


@operation("GET", "/readyz")
async def get_readiness(call: Call) -> Health:
    """Whether the process can take commands."""
    cairn = call.cairn
    if cairn.heads.closing:
        raise unavailable("This process is shutting down.")
    try:
        async with asyncio.timeout(READY_SECONDS):
            writable = await takes_writes(cairn.database)
    except TimeoutError:
        raise unavailable() from None
    if not writable:
        raise unavailable("The database is not taking writes.")
    return Health("ready")


@operation("GET", "/metrics", produces="text/plain")
async def get_metrics(call: Call) -> Document:
    """This process's Prometheus metrics, and the lag of all jobs."""
    return Document(await metrics_page(call.cairn), "text/plain; version=0.0.4; charset=utf-8")
