"""The dashboard's WSGI application. It reads the store, and changes a game only by queueing work for the worker."""

import logging
import time
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, abort, current_app, g, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import BadRequest, HTTPException, ServiceUnavailable

from modbot import datafiles
from modbot.config import Config, WebConfig
from modbot.store.database import DATABASE_ERRORS, describe_database_error
from modbot.web import controls, creation, desk, flag_pages, host_pages, member_pages, public_pages, seat_page  # noqa: F401 - imported to register their game pages
from modbot.web.rate_limits import init_rate_limits
from modbot.web.request_context import games, render_page

MAX_FORM_BYTES = 1_000_000
DATABASE_LOG_INTERVAL = 60  # seconds; describe_database_error checks the integrity of backups, which is slow
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_ERROR_MESSAGES = {
    404: "There is no such page, or it belongs to a private game.",
    413: f"The form is over the limit of {MAX_FORM_BYTES:,} bytes, so nothing was done.",
    500: "The dashboard had an internal error, which is in its log. The game is not affected.",
    503: "The dashboard cannot use its database. Tell whoever runs the bot: the cause is in its log.",
}


def create_app(config: Config) -> Flask:
    """The database must be open, and must be a file if the app is served on several threads."""
    app = Flask(__name__, static_folder=datafiles.get_packaged_directory("templates") / "web" / "static")
    app.config.update(MODBOT=config, MAX_CONTENT_LENGTH=MAX_FORM_BYTES, MAX_FORM_MEMORY_SIZE=MAX_FORM_BYTES)
    # These options redirect to an absolute URL, whose host and scheme are wrong behind a proxy.
    app.url_map.strict_slashes = app.url_map.merge_slashes = False
    for blueprint in (member_pages.pages, desk.pages, creation.pages, games):
        app.register_blueprint(blueprint)
    app.before_request(_reject_cross_site_form)
    init_rate_limits(app)
    app.after_request(_add_headers)
    app.register_error_handler(HTTPException, _render_error)
    for error_type in DATABASE_ERRORS:
        app.register_error_handler(error_type, _render_database_error)
    app.wsgi_app = _mount_at_public_url(app.wsgi_app, config.web)  # type: ignore[method-assign,assignment]
    return app


def _reject_cross_site_form() -> None:
    if request.method == "POST" and request.headers.get("Sec-Fetch-Site", "none") not in ("same-origin", "none"):
        abort(403, "That form came from another site, so nothing was done.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response


def _render_error(error: HTTPException) -> ResponseReturnValue:
    code = error.code or 500
    headers = [header for header in error.get_headers() if header[0] in ("Retry-After", "Allow")]
    text = _ERROR_MESSAGES.get(code, error.description)
    try:
        return render_page("error", title=error.name, text=text, code=code), code, headers
    except DATABASE_ERRORS as database_error:
        return _render_database_error(database_error)


def _render_database_error(error: Exception) -> ResponseReturnValue:
    """Log the cause, which names the server's paths, and render an error page that needs no query."""
    if time.monotonic() >= current_app.extensions.get("next_database_log_time", 0):
        current_app.extensions["next_database_log_time"] = time.monotonic() + DATABASE_LOG_INTERVAL
        logging.getLogger(__name__).error("%s", describe_database_error(error))
    g.sessions = {}
    return _render_error(ServiceUnavailable())


def _mount_at_public_url(app: WSGIApplication, web: WebConfig) -> WSGIApplication:
    """Serve `app` under the path of `web.public_url`, whether or not the proxy strips that prefix."""
    prefix = urlsplit(web.public_url or "").path.rstrip("/")

    def handle_request(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if not _is_trusted_host(environ.get("HTTP_HOST", "localhost"), web):
            error = BadRequest("Unknown Host header. Set public_url under [web] in config.toml to the dashboard's URL.")
            return error(environ, start_response)
        if f"{environ['PATH_INFO']}/".startswith(f"{prefix}/"):
            environ["PATH_INFO"] = environ["PATH_INFO"].removeprefix(prefix) or "/"
        environ["SCRIPT_NAME"] = prefix
        return app(environ, start_response)

    return handle_request


def _is_trusted_host(host: str, web: WebConfig) -> bool:
    """Reject other host names, with which DNS rebinding would let any site read the dashboard."""
    try:
        url = urlsplit(f"//{host}")
        if url.hostname not in ("localhost", web.host.lower(), urlsplit(web.url).hostname):
            ip_address(url.hostname or "")
        return url.port != 0 and url.username is None and url.netloc == host
    except ValueError:
        return False
