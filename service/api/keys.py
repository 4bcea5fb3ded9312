"""Routes for an organizer's keys. Only a key with full power may call them."""

from service.api.operation import Call, operation
from service.usecases.officials import managing, reissuing


@operation("POST", "/v1/keys", status=201)
async def make_key(call: Call, body: managing.NewKey) -> managing.MadeKey:
    """Make a key for a co-host, or one that only reads. Its token is not stored, and no list shows it."""
    return await managing.make_key(call.cairn, call.caller, body, call.terms)


@operation("GET", "/v1/keys", needs_token=True)
async def list_keys(call: Call, query: managing.KeyQuery) -> managing.KeyList:
    """The organizer's keys, oldest first."""
    return await managing.list_keys(call.cairn, call.caller, query)


@operation("DELETE", "/v1/keys/{id}")
async def revoke_key(call: Call, id: str) -> managing.RevokedKey:
    """Revoke one key. Every process refuses it, and ends its live feeds, within five seconds."""
    return await managing.revoke_key(call.cairn, call.caller, id)


@operation("POST", "/v1/keys/{id}/replace-tokens")
async def replace_tokens_of_key(call: Call, id: str, query: reissuing.ReissueQuery) -> reissuing.Reissued:
    """Replace every token that a revoked key could print. Send it again with `after` until `next` is null."""
    return await reissuing.replace_tokens_of(call.cairn, call.caller, id, query)
