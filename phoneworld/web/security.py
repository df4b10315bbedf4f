"""What every PhoneWorld server refuses: other sites' pages, requests without the token, and large requests."""

import hmac
from base64 import b64decode
from collections.abc import Callable
from ipaddress import ip_address
from typing import TypeVar
from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

from phoneworld.errors import InputError
from phoneworld.web.tokens import check_token

MAX_REQUEST_BYTES = 64 * 1024
NEEDS_TOKEN = "PHONEWORLD_NEEDS_TOKEN"
"""In an app's config: it may not be served without a token, even on loopback."""
TOKEN_IN_URL = "PHONEWORLD_TOKEN_IN_URL"
"""In an app's config: clients that take only a URL may give the token as its password, which they send as Basic."""
HEADERS = {
    # Painted screens place their marks with style attributes, and hold their pictures as data.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}

View = TypeVar("View", bound=Callable[..., object])
_PUBLIC, _BODY_OPTIONAL = "is_public", "is_body_optional"


def is_loopback(host: str) -> bool:
    """No name is looked up: whoever owns a name can point it anywhere."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_exposure(host: str, token: str | None) -> None:
    if token is not None:
        check_token(token)
    elif not is_loopback(host):
        raise InputError(f"other machines could reach {host!r}, so it needs a token: give --token")


def public(view: View) -> View:
    """Marks a view that needs no token, since it gives only files that come with the package."""
    setattr(view, _PUBLIC, True)
    return view


def body_optional(view: View) -> View:
    """Marks a view that takes a POST with neither a body nor a Content-Type. It must change no episode."""
    setattr(view, _BODY_OPTIONAL, True)
    return view


def harden(app: Flask, token: str | None) -> None:
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES

    @app.before_request
    def refuse() -> None:
        view, in_url = app.view_functions.get(request.endpoint or ""), bool(app.config.get(TOKEN_IN_URL))
        is_public = getattr(view, _PUBLIC, False)
        # A site can point its own name at this machine, but it cannot know the token.
        if token is None and not is_loopback(_host_name()):
            abort(403, "the Host header must be localhost or a loopback address")
        if _is_cross_site() and not (is_public and request.headers.get("Sec-Fetch-Dest") == "document"):
            abort(403, "requests from other sites' pages are refused")
        if token is not None and not is_public and not _carries(token, in_url):
            other_way = ", or give the address as http://phoneworld:TOKEN@HOST:PORT" * in_url
            abort(401, f"the token is missing or wrong; send it as 'Authorization: Bearer TOKEN'{other_way}")
        is_bare = getattr(view, _BODY_OPTIONAL, False) and not request.content_type and not request.content_length
        # A page may send a form anywhere, but JSON only where the server agrees.
        if request.method == "POST" and request.mimetype != "application/json" and not is_bare:
            abort(415, "the Content-Type must be application/json")
        if (request.content_length or 0) > MAX_REQUEST_BYTES:
            abort(413, f"a request may hold at most {MAX_REQUEST_BYTES} bytes")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        if response.status_code == 401:
            response.headers["WWW-Authenticate"] = "Bearer"
        return response


def _host_name() -> str:
    try:
        return urlsplit(f"//{request.host}").hostname or ""
    except ValueError:
        return ""


def _is_cross_site() -> bool:
    host = request.headers.get("Host", "").lower()
    if request.headers.get("Origin", f"http://{host}").lower() not in (f"http://{host}", f"https://{host}"):
        return True
    return request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")


def _carries(token: str, in_url: bool) -> bool:
    scheme, _, given = request.headers.get("Authorization", "").partition(" ")
    if in_url and scheme.lower() == "basic":
        # No answer asks for Basic, so a browser has no password of this server to send unasked.
        try:
            password = b64decode(given).partition(b":")[2]
        except ValueError:
            return False
        return hmac.compare_digest(password, token.encode())
    return scheme.lower() == "bearer" and hmac.compare_digest(given.strip().encode(), token.encode())
