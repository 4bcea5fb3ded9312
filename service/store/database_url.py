"""Database URLs as hosts hand them out. The driver takes any parameter that it does not know for a server setting.

Messages name a parameter and never repeat the URL, which holds a password.
"""

import os
import re
import socket
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from service.config import StartupError

URL_HINT = (
    "the database URL must look like postgresql://USER:PASSWORD@HOST:PORT/DATABASE, "
    "with any of @ / ? # % in the password percent-encoded"
)

_SCHEME = re.compile(r"\A\s*(jdbc:)?postgres(ql)?(\+\w+)?://", re.IGNORECASE)
_VARIABLES = {
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "channel_binding": "PGCHANNELBINDING",
    "gssencmode": "PGGSSENCMODE",
    "require_auth": "PGREQUIREAUTH",
    "connect_timeout": "PGCONNECT_TIMEOUT",
}
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_FILES = {
    "sslrootcert": "root certificate",
    "sslcert": "client certificate",
    "sslkey": "client key",
    "sslcrl": "revocation list",
}
# These protect the connection or say where it goes, and the driver cannot do them. With the values that ask nothing.
_IMPOSSIBLE = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "require_auth": (),
    "requirepeer": (),
    "sslcrldir": (),
    "hostaddr": (),
}
# These tune some other client.
_IGNORED = (
    "connection_limit",
    "fallback_application_name",
    "gssdelegation",
    "load_balance_hosts",
    "pool_timeout",
    "prepared_statement_cache_size",
    "socket_timeout",
    "sslcompression",
    "sslsni",
    "statement_cache_size",
    "supa",
    "uselibpqcompat",
)
# macOS has its own name for the first, and lacks the last.
_TCP_OPTIONS = {
    "keepalives_idle": getattr(socket, "TCP_KEEPIDLE", None) or getattr(socket, "TCP_KEEPALIVE", None),
    "keepalives_interval": socket.TCP_KEEPINTVL,
    "keepalives_count": socket.TCP_KEEPCNT,
    "tcp_user_timeout": getattr(socket, "TCP_USER_TIMEOUT", None),
}
_LONGEST_KEEPALIVE = {"keepalives_idle": 32_767, "keepalives_interval": 32_767, "keepalives_count": 127}


@dataclass(slots=True)
class ConnectionPlan:
    """What a URL asks for."""

    # Without the password, for messages.
    place: str
    # With only what the driver understands.
    url: str = field(default="", repr=False)
    connect_timeout: int | None = None
    # It says that it leads to a pooler.
    pooled: bool = False
    # Arguments for `setsockopt`.
    socket_options: list[tuple[int, int, int]] = field(default_factory=list)
    # What is not done as written, for the operator.
    notes: list[str] = field(default_factory=list)
    # A check of the server's certificate stands in for `channel_binding=require`.
    replaces_binding: bool = False


def plan_connection(url: str) -> ConnectionPlan:
    url, known_scheme = _SCHEME.subn("postgresql://", url.strip())
    try:
        parts = urlsplit(url)
        given = dict(parse_qsl(parts.query.strip("&"), strict_parsing=True))
    except ValueError:
        raise StartupError(URL_HINT) from None
    strays = parts.netloc.count("@") > 1 or "@" in parts.path or "#" in url
    hosts = parts.netloc.rpartition("@")[2]
    well_formed = all(re.fullmatch(r"(\[.*\]|[^:]*)(:\d*)?", host) for host in hosts.split(","))
    if not known_scheme or strays or not well_formed:
        raise StartupError(URL_HINT)

    plan = ConnectionPlan((hosts or given.get("host", "localhost")) + parts.path)
    _respell(given)
    # The variables are meant for a database on the network, not for the private one. A service file beats them.
    if "service" not in given and (hosts or not given.get("host", "").startswith("/")):
        given = {name: os.environ[key] for name, key in _VARIABLES.items() if os.environ.get(key)} | given
    _take_unsupported(given, plan)
    _settle_tls(given, plan)
    _take_socket_options(given, plan)
    plan.connect_timeout = _take_number(given, "connect_timeout") or None
    plan.pooled = _take_choice(given, "pgbouncer", ("false", "true", "0", "1")) in ("true", "1")
    plan.url = f"postgresql://{parts.netloc}{parts.path}?{urlencode(given)}"
    return plan


def _respell(given: dict[str, str]) -> None:
    """Other clients' names for what PostgreSQL's own has."""
    mode = _take_choice(given, "ssl", ("true", "false", "1", "0", *_SSL_MODES))
    if _take_choice(given, "requiressl", ("0", "1")) == "1" or mode in ("true", "1"):
        mode = "require"
    elif mode in ("false", "0"):
        mode = "disable"
    # Of two, the stricter.
    if modes := [one for one in (mode, _take_choice(given, "sslmode", _SSL_MODES)) if one]:
        given["sslmode"] = max(modes, key=_SSL_MODES.index)
    if (schema := given.pop("schema", "public")) != "public":
        given["search_path"] = '"' + schema.replace('"', '""') + '"'


def _take_unsupported(given: dict[str, str], plan: ConnectionPlan) -> None:
    for name, harmless in _IMPOSSIBLE.items():
        if name in given and given.pop(name) not in harmless:
            raise StartupError(
                f"Cairn cannot honour the database URL's `{name}`, and will not connect without it: "
                "take it out, and use sslmode=verify-full to be sure of the server"
            )
    if ignored := [name for name in _IGNORED if given.pop(name, None) is not None]:
        plan.notes.append(f"not honoured in the database URL, and ignored: {', '.join(ignored)}")


def _settle_tls(given: dict[str, str], plan: ConnectionPlan) -> None:
    plan.replaces_binding = (
        _take_choice(given, "channel_binding", ("disable", "prefer", "require")) == "require"
    )
    strict = _take_choice(given, "sslaccept", ("accept_invalid_certs", "strict")) == "strict"
    own_roots = Path(os.path.expanduser("~/.postgresql/root.crt"))
    if given.get("sslmode") == "disable":
        given.pop("sslrootcert", None)
    if plan.replaces_binding or strict or given.get("sslrootcert") == "system":
        if given.get("sslmode") == "disable":
            raise StartupError(
                "the database URL asks for a check of the server, which sslmode=disable rules out"
            )
        # Anybody can get a certificate from a public authority, so the name in it has to be checked too.
        given["sslmode"] = "verify-full"
        given.setdefault("sslrootcert", str(own_roots) if os.path.isfile(own_roots) else "system")
    if plan.replaces_binding:
        plan.notes.append(
            "channel_binding=require is not honoured, since the driver lacks it: "
            "the database's certificate and name are checked instead, as with sslmode=verify-full"
        )
    if given.get("sslrootcert") == "system":
        given["sslrootcert"] = _system_roots()
    elif given.get("sslmode", "").startswith("verify") and "service" not in given:
        given.setdefault("sslrootcert", str(own_roots))
    if given.get("sslmode") not in (None, "disable", "allow", "prefer"):
        _require_files(given)
    elif "sslrootcert" in given:
        plan.notes.append(
            "sslrootcert is not honoured, and no certificate checked, without sslmode=verify-full"
        )


def _require_files(given: dict[str, str]) -> None:
    for name, noun in _FILES.items():
        if name in given and not os.access(given[name], os.R_OK):
            hint = ", or say sslrootcert=system if a public authority signed the server's" * (
                name == "sslrootcert"
            )
            raise StartupError(
                f"the {noun} for the database, {given[name]}, is missing or unreadable: "
                f"name its file in the URL's `{name}`{hint}"
            )


def _system_roots() -> str:
    """As a file, which is all that the driver takes."""
    paths = ssl.get_default_verify_paths()
    usual = (paths.cafile, f"{paths.openssl_capath}/ca-certificates.crt", "/etc/ssl/cert.pem")
    for path in filter(None, (os.environ.get("SSL_CERT_FILE"), *usual)):
        if os.path.isfile(path) or path == os.environ.get("SSL_CERT_FILE"):
            return path
    raise StartupError("this system's root certificates, for the database, were not found: set SSL_CERT_FILE")


def _take_socket_options(given: dict[str, str], plan: ConnectionPlan) -> None:
    # On unless the URL says otherwise, as in PostgreSQL's own client. Zero leaves a value to the system.
    plan.socket_options.append(
        (socket.SOL_SOCKET, socket.SO_KEEPALIVE, _take_number(given, "keepalives") != 0)
    )
    for name, option in _TCP_OPTIONS.items():
        if not (value := _take_number(given, name)):
            continue
        if option is None:
            plan.notes.append(f"not honoured in the database URL, since this system lacks it: {name}")
        else:
            plan.socket_options.append(
                (socket.IPPROTO_TCP, option, min(value, _LONGEST_KEEPALIVE.get(name, value)))
            )


def _take_number(given: dict[str, str], name: str) -> int | None:
    if name not in given:
        return None
    if not re.fullmatch(r"[0-9]{1,9}", text := given.pop(name)):
        raise StartupError(f"the database URL's `{name}` must be a whole number, 0 or more")
    return int(text)


def _take_choice(given: dict[str, str], name: str, choices: tuple[str, ...]) -> str | None:
    if name not in given:
        return None
    if (value := given.pop(name).lower().replace("verify_", "verify-")) not in choices:
        raise StartupError(f"the database URL's `{name}` must be one of: {', '.join(choices)}")
    return value
