"""Scripts, styles and images. Browsers keep them, and ask each time whether they have changed."""

from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from litestar import Request, Response

from domain.refusal import not_found
from service.web.pages import SAFE_HEADERS, UNFRAMED, at

FOLDER = Path(__file__).with_name("static")
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
# Only what is listed here is served, so no address leads out of the folder.
FILES = {
    f"/{file.relative_to(FOLDER).as_posix()}": file
    for file in FOLDER.rglob("*")
    if file.suffix in MEDIA_TYPES
}


def revalidated(request: Request[Any, Any, Any], content: bytes, media_type: str) -> Response[bytes]:
    tag = _tag(content)
    headers = SAFE_HEADERS | UNFRAMED | {"etag": tag}
    # A proxy that compresses makes the tag weak, by a prefix.
    if tag in request.headers.get("if-none-match", ""):
        return Response(b"", status_code=304, media_type=media_type, headers=headers)
    return Response(content, media_type=media_type, headers=headers)


@at("/static/{name:path}")
async def static_file(request: Request[Any, Any, Any], name: str) -> Response[bytes]:
    if (file := FILES.get(name)) is None:
        raise not_found("There is no such file.")
    return revalidated(request, _content(file, file.stat().st_mtime_ns), MEDIA_TYPES[file.suffix])


@at("/favicon.ico")
async def icon(request: Request[Any, Any, Any]) -> Response[bytes]:
    return revalidated(request, _content(FILES["/icon.svg"], 0), MEDIA_TYPES[".svg"])


@cache
def _content(file: Path, changed_at: int) -> bytes:
    return file.read_bytes()


@cache
def _tag(content: bytes) -> str:
    return f'"{sha256(content).hexdigest()[:32]}"'
