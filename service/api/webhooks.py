"""Routes for an organizer's webhooks. Only a key with full power may call them."""

from service.api.operation import Call, operation
from service.usecases.paging import ListQuery
from service.usecases.webhooks import managing


@operation("POST", "/v1/webhooks", status=201)
async def make_webhook(call: Call, body: managing.NewWebhook) -> managing.MadeWebhook:
    """Have the feed's events from now on sent to an address, signed or as Discord messages."""
    return await managing.make_webhook(call.cairn, call.caller, body, call.terms)


@operation("GET", "/v1/webhooks", needs_token=True)
async def list_webhooks(call: Call, query: ListQuery) -> managing.WebhookList:
    """The organizer's webhooks, oldest first."""
    return await managing.list_webhooks(call.cairn, call.caller, query)


@operation("GET", "/v1/webhooks/{id}", needs_token=True)
async def get_webhook(call: Call, id: str) -> managing.WebhookView:
    """One webhook, and whether it is failing or was turned off."""
    return await managing.read_webhook(call.cairn, call.caller, id)


@operation("DELETE", "/v1/webhooks/{id}")
async def delete_webhook(call: Call, id: str) -> managing.DeletedWebhook:
    """Delete a webhook, with its log and whatever it has yet to receive."""
    return await managing.delete_webhook(call.cairn, call.caller, id)


@operation("GET", "/v1/webhooks/{id}/deliveries", needs_token=True)
async def list_deliveries(call: Call, id: str, query: ListQuery) -> managing.DeliveryList:
    """Its latest attempts, newest first."""
    return await managing.list_deliveries(call.cairn, call.caller, id, query)


@operation("POST", "/v1/webhooks/{id}/test")
async def send_webhook_test(call: Call, id: str) -> managing.DeliveryView:
    """Send a `webhook.test` event, and wait to say how it went."""
    return await managing.send_test(call.cairn, call.caller, id, call.terms)


@operation("POST", "/v1/webhooks/{id}/enable")
async def enable_webhook(call: Call, id: str, body: managing.EnableWebhook) -> managing.WebhookView:
    """Turn on again a webhook that was turned off."""
    return await managing.enable_webhook(call.cairn, call.caller, id, body)
