"""The headers of the Standard Webhooks specification."""

import hmac
from base64 import b64encode
from datetime import datetime


def shown_secret(secret: bytes) -> str:
    return "whsec_" + b64encode(secret).decode()


def signed_headers(secret: bytes, *, id: str, at: datetime, body: bytes) -> dict[str, str]:
    """`id` is the same in every attempt at an event, and `at` is the attempt's time."""
    timestamp = int(at.timestamp())
    signature = hmac.digest(secret, f"{id}.{timestamp}.".encode() + body, "sha256")
    return {
        "webhook-id": id,
        "webhook-timestamp": str(timestamp),
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
