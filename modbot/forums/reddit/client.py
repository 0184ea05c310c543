"""Wraps PRAW so that it never repeats a write or sleeps through a rate limit, and raises only ForumError."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, override
from urllib.parse import urlsplit

import praw
import requests
from praw.exceptions import PRAWException, RedditAPIException
from prawcore import exceptions
from prawcore.requestor import Requestor

from modbot.config import SiteConfig, read_secret
from modbot.forums.forum import (
    ForumError,
    ForumUnavailableError,
    InterventionRequiredError,
    RateLimitError,
    RequestRejectedError,
    UnconfirmedWriteError,
)
from modbot.forums.profile import ForumLimits
from modbot.forums.reddit.things import FRONT_PAGE, Things, flatten_response
from modbot.forums.responses import parse_response
from modbot.forums.session import VERSION, SiteSession

API_URL = "https://oauth.reddit.com"
TOKEN_PATH = "/api/v1/access_token"
MORE_CHILDREN_PATH = "/api/morechildren/"
API_SHUTDOWN_NOTICE = (
    "modbot needs an approved script app that is registered at https://developers.reddit.com/app-registration."
    " Reddit is reported to remove unregistered apps from 2027-01-12, and to end public API access in March 2027."
)
UNIT_SECONDS = {"h": 3600, "m": 60, "s": 1}


class RecipientUnreachableError(RequestRejectedError):
    """The recipient accepts only chats that they started."""


class _Requestor(Requestor):
    """Raises ForumError before prawcore sees a failure, because prawcore retries writes."""

    def __init__(self, session: SiteSession, **options: Any) -> None:
        super().__init__(session=session, **options)
        self._site = session
        self._quota_reset_at: datetime | None = None
        self._fatal_error: InterventionRequiredError | None = None

    @override
    def request(self, method: str, url: str, **options: Any) -> requests.Response:  # type: ignore[override]
        if self._fatal_error:
            raise self._fatal_error
        if self._quota_reset_at and (wait := self._quota_reset_at - self._site.clock.estimate_time()) > timedelta():
            raise RateLimitError("The app has used up its requests to Reddit for now.", wait)
        options.pop("allow_redirects", None)
        try:
            response = self._send_request(method.upper(), url, options)
        except UnconfirmedWriteError as error:
            if url.endswith((TOKEN_PATH, MORE_CHILDREN_PATH)):  # reads that are sent by POST
                raise ForumUnavailableError(f"{self._site.host} sent no usable response.") from error
            raise
        if url.endswith(TOKEN_PATH):
            self._validate_login(response)
        elif response.status_code in (401, 403):
            # prawcore raises KeyError if this header has an unknown value, or is missing from a 401.
            response.headers.pop("www-authenticate", None)
            if response.status_code == 401:
                response.headers["www-authenticate"] = 'Bearer error="invalid_token"'
        if re.fullmatch(r"0(\.0*)?", response.headers.get("x-ratelimit-remaining", "")):
            # With this header, prawcore would sleep for up to ten minutes.
            del response.headers["x-ratelimit-remaining"]
            reset = response.headers.get("x-ratelimit-reset", "")
            self._quota_reset_at = self._site.clock.get_time() + timedelta(
                seconds=int(reset) if reset.isdecimal() else 60
            )
        return response

    def _send_request(self, method: str, url: str, options: dict[str, Any]) -> requests.Response:
        if method == "GET":
            return self._site.read_url(url, allow_redirects=False, **options)
        response = self._site.send_write(url, method, **options)
        if response.status_code == 408 or (response.status_code == 200 and not response.text.startswith(("{", "["))):
            raise UnconfirmedWriteError(f"{self._site.host} neither confirmed nor rejected the message.")
        return response

    def _validate_login(self, response: requests.Response) -> None:
        if response.status_code in (401, 403):
            self._fatal_error = InterventionRequiredError(
                f"Reddit refuses the app. Check its client id and secret. {API_SHUTDOWN_NOTICE}"
            )
        elif response.status_code != 200:
            raise ForumUnavailableError(f"Reddit responded to the login with HTTP status {response.status_code}.")
        elif re.search("unauthorized_client|unsupported_grant_type", response.text):
            self._fatal_error = InterventionRequiredError(
                f'Reddit allows a password login only to an app of the type "script". {API_SHUTDOWN_NOTICE}'
            )
        elif '"access_token"' not in response.text:
            self._fatal_error = InterventionRequiredError(
                "Reddit rejected the bot's name or password. The account must be a developer of the app,"
                " with two-factor login off."
            )
        if self._fatal_error:
            raise self._fatal_error


class RedditClient:
    def __init__(self, site: SiteConfig, limits: ForumLimits) -> None:
        self._site = site
        is_reddit = re.search(r"(^|\.)(reddit\.com|redd\.it)$", urlsplit(site.url).hostname or "")
        # With any other URL, such as that of a fake server, no request goes to Reddit itself.
        self.base, self._api = (FRONT_PAGE, API_URL) if is_reddit else (site.url, site.url)
        self.session = SiteSession(site, limits, extra_origins=[self.base, self._api])

    @cached_property
    def reddit(self) -> praw.Reddit:
        site = self._site
        if not site.username:
            raise InterventionRequiredError(
                "Reddit shows nothing to a program without an account. Set username, password_env, client_id_env"
                f" and client_secret_env for it in config.toml, or save the thread's JSON and give that file."
                f" {API_SHUTDOWN_NOTICE}"
            )
        return praw.Reddit(
            client_id=read_secret(site.client_id_env, "client_id_env"),
            client_secret=read_secret(site.client_secret_env, "client_secret_env"),
            username=site.username,
            password=read_secret(site.password_env, "password_env"),
            user_agent=f"python:modbot:v{VERSION} (by /u/{site.username})",
            reddit_url=self.base.rstrip("/"),
            oauth_url=self._api.rstrip("/"),
            check_for_updates=False,
            check_for_async=False,
            ratelimit_seconds=-1,
            requestor_class=_Requestor,
            requestor_kwargs={"session": self.session},
        )

    def fetch_json(self, path: str, **params: str | int) -> Any:
        with self.translate_errors(f"show {path}"):
            return self.reddit.request(method="GET", path=path, params=params)

    def fetch_things(self, path: str, **params: str | int) -> Things:
        """Avoids PRAW's models, which make a request for every field that a response lacks."""
        return parse_response(Things, flatten_response(self.fetch_json(path, **params)), self.session.host)

    def fetch_more_children(self, thread: str, ids: tuple[str, ...]) -> Things:
        form = {"link_id": f"t3_{thread}", "children": ",".join(ids), "sort": "old"}
        with self.translate_errors("show more comments"):
            body = self.reddit.request(method="POST", path=MORE_CHILDREN_PATH, data=form)
        return parse_response(Things, flatten_response(body), self.session.host)

    @contextmanager
    def translate_errors(
        self, operation: str, fallback_error: type[ForumError] = ForumUnavailableError
    ) -> Iterator[None]:
        """Translate PRAW's errors. `fallback_error` is raised for a response that cannot be interpreted."""
        try:
            yield
        except RedditAPIException as error:
            raise _translate_api_error(operation, error) from None
        except exceptions.ResponseException as error:
            if error.response.status_code in (401, 403):
                self._verify_access()
            if not 400 <= error.response.status_code < 500:
                raise fallback_error(f"Reddit sent no usable response when asked to {operation}.") from None
            raise RequestRejectedError(f"Reddit refused to {operation}: {_extract_reason(error.response)}") from None
        except exceptions.PrawcoreException, PRAWException, ValueError, LookupError, TypeError, AttributeError:
            raise fallback_error(f"Reddit sent no usable response when asked to {operation}.") from None

    def _verify_access(self) -> None:
        """Raise InterventionRequiredError if the app has lost access to the whole API, not only to one request."""
        try:
            self.reddit.request(method="GET", path="api/v1/me")
        except exceptions.PrawcoreException as error:
            if isinstance(error, exceptions.ResponseException) and error.response.status_code in (401, 403):
                raise InterventionRequiredError(f"Reddit refuses this app's requests. {API_SHUTDOWN_NOTICE}") from None
            raise ForumUnavailableError("Reddit sent no usable response.") from None


def _extract_reason(response: requests.Response) -> str:
    with suppress(ValueError, AttributeError):
        if reason := response.json().get("explanation") or response.json().get("message"):
            return f'"{reason}"'[:400]
    return f"HTTP status {response.status_code}"


def _translate_api_error(operation: str, error: RedditAPIException) -> ForumError:
    code, text = error.items[0].error_type, error.items[0].message or ""
    if code == "RATELIMIT":
        # "9 minutes" and "1m30s" both occur, and the first is rounded down.
        parts = re.findall(r"(\d{1,4}) ?(h|m(?!illi|s)|s)", text)
        seconds = (
            sum(int(amount) * UNIT_SECONDS[unit] for amount, unit in parts) + UNIT_SECONDS[parts[-1][1]]
            if parts
            else 60
        )
        return RateLimitError(f"Reddit asks for a pause: {text}", timedelta(seconds=seconds))
    if code in ("NOT_WHITELISTED_BY_USER_MESSAGE", "RESTRICTED_TO_PM"):
        return RecipientUnreachableError(
            f"Reddit will not {operation} until they write first. Ask them to open a chat with the bot."
        )
    return RequestRejectedError(f"Reddit will not {operation}: {text} ({code})")
