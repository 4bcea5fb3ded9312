"""Telling systemd that the service is ready, as sd_notify(3) describes."""

import logging
import os
import socket

log = logging.getLogger(__name__)


def notify_ready() -> None:
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
            # `@` stands for the zero byte that begins an abstract address.
            manager.sendto(b"READY=1", "\0" + address[1:] if address.startswith("@") else address)
    except OSError as error:
        log.warning("systemd could not be told that Cairn is ready: %s", error)
