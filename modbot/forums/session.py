"""HTTP for every adapter: throttled, bounded in size and time, same-origin only, and never retrying a write."""

import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any, override
from urllib.parse import urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt, wait_exponential
from urllib3.exceptions import ConnectTimeoutError, MaxRetryError

from modbot.config import SiteConfig
from modbot.forums.download import MAX_PAGE_BYTES, Downloader, OversizeError
from modbot.forums.forum import ForumUnavailableError, InterventionRequiredError, RateLimitError, UnconfirmedWriteError
from modbot.forums.profile import ForumLimits

VERSION = "0.1"
USER_AGENT = f"modbot/{VERSION} (a bot that hosts forum games of Mafia)"
MAX_REDIRECTS = 5
MAX_WAIT = timedelta(hours=6)
READ_ATTEMPTS = 3


class RetryableError(ForumUnavailableError):
    """A transient failure of a read, which is retried immediately."""


class CrossOriginError(ForumUnavailableError):
    """A URL outside the site. No request was sent to it."""

    def __init__(self, host: str, url: str) -> None:
        other = _get_origin(url)[1] or "an invalid URL"
        super().__init__(
            f"{host} points to another site ({other}), and modbot sends requests only to the configured one."
            " If the forum has moved, change its url."
        )
        self.url = url


class ForumClock:
    """The forum's clock, from its Date headers. It may be wrong, stop or jump."""

    def __init__(self, visibility_lag: timedelta) -> None:
        self._visibility_lag = visibility_lag
        self._date: datetime | None = None
        self._observed_at = time.monotonic()
        self.through = datetime.min.replace(tzinfo=UTC)  # the latest response includes all posts before this time

    def get_time(self) -> datetime:
        return self._date or datetime.now(UTC)

    def estimate_time(self) -> datetime:
        """Return the latest Date header plus the time elapsed since it was received."""
        return self._date + timedelta(seconds=time.monotonic() - self._observed_at) if self._date else self.get_time()

    def observe_response(self, response: requests.Response, started_at: float) -> None:
        date = parse_http_date(response.headers.get("Date", "")) or self.estimate_time()
        self._observed_at = time.monotonic()
        # Date is set after the page is built, so the page is only known to be current as of the request's start.
        start = date - timedelta(seconds=self._observed_at - started_at)
        start = min(date, max(start, self._date or start))
        cached = _parse_seconds(response.headers.get("Age", "")) or timedelta()
        self.through = (start - cached - self._visibility_lag).replace(microsecond=0)
        self._date = date


class _GuardedAdapter(HTTPAdapter):
    """Applies the session's limits to every request, including redirects and requests made by a library."""

    def __init__(self, session: SiteSession, pace: float, timeout: float) -> None:
        super().__init__()
        self._session, self._pace, self._timeout = session, pace, timeout
        self._next_request_at, self._downloader = 0.0, Downloader()

    @override
    def send(self, request: requests.PreparedRequest, *_: Any, **options: Any) -> requests.Response:
        host = self._session.host
        if not self._session.is_same_origin(request.url or ""):
            raise CrossOriginError(host, request.url or "")
        if (pause := self._next_request_at - time.monotonic()) > 0:
            time.sleep(pause)
        started_at = time.monotonic()
        self._next_request_at = started_at + self._pace
        is_read = request.method in ("GET", "HEAD")
        options["timeout"] = self._timeout
        send_request = partial(super().send, request, **options)
        try:
            response = self._downloader.download_response(send_request, 2 * self._timeout)
        except OversizeError:
            raise (ForumUnavailableError if is_read else UnconfirmedWriteError)(
                f"{host} sent a page over the limit of {MAX_PAGE_BYTES:,} bytes."
            ) from None
        except (requests.RequestException, TimeoutError) as error:
            # The library's message is not shown, because it contains the URL, which may contain a session id.
            if isinstance(error, requests.exceptions.SSLError) and "CERTIFICATE" in str(error):
                raise ForumUnavailableError(f"{host} has a certificate that cannot be trusted.") from None
            cause = error.args[0] if error.args else None
            if isinstance(cause, MaxRetryError) and isinstance(cause.reason, ConnectTimeoutError):
                raise (RetryableError if is_read else ForumUnavailableError)(
                    f"{host} cannot be reached. Check the URL and the network connection."
                ) from None
            raise (RetryableError if is_read else UnconfirmedWriteError)(
                f"{host} sent no complete response: it timed out or closed the connection."
            ) from None
        if response.headers.get("cf-mitigated") == "challenge":
            raise InterventionRequiredError(
                f"{host} answers with a Cloudflare challenge, which modbot does not work around."
                " Ask the forum's administrator to let the bot through."
            )
        self._session.clock.observe_response(response, started_at)
        return response


class SiteSession(requests.Session):
    """Sends requests only to the origins of `site.url` and `extra_origins`. Raises only ForumError."""

    def __init__(self, site: SiteConfig, limits: ForumLimits, extra_origins: Iterable[str] = ()) -> None:
        super().__init__()
        self.base = site.url
        self.host = urlsplit(site.url).netloc
        self.clock = ForumClock(limits.settle)
        self._origins = {_get_origin(url) for url in (site.url, *extra_origins)}
        self._origins |= {
            ("https", host, 443) for scheme, host, port in self._origins if (scheme, port) == ("http", 80)
        }
        self.max_redirects = MAX_REDIRECTS
        # Proxies and certificates are read from the environment once. Credentials in ~/.netrc are never used.
        settings = self.merge_environment_settings(site.url, {}, None, None, None)
        self.proxies, self.verify, self.trust_env = settings["proxies"], settings["verify"], False
        self.headers.update({"User-Agent": USER_AGENT, "Cache-Control": "no-cache"})
        pace = (limits.pace if site.pace is None else site.pace).total_seconds()
        adapter = _GuardedAdapter(self, pace, limits.timeout.total_seconds())
        self.mount("http://", adapter)
        self.mount("https://", adapter)
        self.retrying = Retrying(
            retry=retry_if_exception_type(RetryableError),
            stop=stop_after_attempt(READ_ATTEMPTS),
            wait=wait_exponential(multiplier=2 * pace, max=10),
            reraise=True,
        )

    def is_same_origin(self, url: str) -> bool:
        return _get_origin(url) in self._origins

    def read_url(self, url: str, **options: Any) -> requests.Response:
        """Send a GET, retrying transient failures. The caller handles statuses below 500 other than 408 and 429."""
        return self.retrying(self.read_url_once, url, **options)

    def read_url_once(self, url: str, **options: Any) -> requests.Response:
        try:
            response = self.get(urljoin(self.base, url), **options)
        except requests.RequestException, ValueError:
            raise ForumUnavailableError(f"{self.host} redirects in a loop, or to an invalid URL.") from None
        if response.status_code == 429 or (response.status_code == 503 and "Retry-After" in response.headers):
            raise self._build_rate_limit_error(response)
        if response.status_code >= 500 or response.status_code == 408:
            raise RetryableError(f"{self.host} is failing (HTTP status {response.status_code}).")
        return response

    def send_write(self, url: str, method: str = "POST", **options: Any) -> requests.Response:
        """Send one request, without retries. A redirect is returned, not followed."""
        try:
            response = self.request(method, urljoin(self.base, url), allow_redirects=False, **options)
        except requests.RequestException, ValueError:
            raise UnconfirmedWriteError(f"{self.host} sent a response that cannot be parsed.") from None
        if response.status_code == 429:
            raise self._build_rate_limit_error(response)
        if response.status_code >= 500:
            raise UnconfirmedWriteError(
                f"{self.host} failed while processing a message (HTTP status {response.status_code})."
            )
        return response

    def _build_rate_limit_error(self, response: requests.Response) -> RateLimitError:
        retry_after = response.headers.get("Retry-After", "")
        wait = until - self.clock.get_time() if (until := parse_http_date(retry_after)) else _parse_seconds(retry_after)
        wait = timedelta(minutes=1) if wait is None else min(max(wait, timedelta()), MAX_WAIT)
        return RateLimitError(f"{self.host} asks for a pause of {wait.total_seconds():.0f} seconds.", wait)


def _get_origin(url: str) -> tuple[str, str, int]:
    with suppress(ValueError):
        parts = urlsplit(url)
        if "@" not in parts.netloc:  # URL parsers disagree on the host of a URL with userinfo
            return parts.scheme, parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
    return "", "", 0


def _parse_seconds(header: str) -> timedelta | None:
    return timedelta(seconds=int(header)) if header.isdecimal() and len(header) < 9 else None


def parse_http_date(header: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        date = parsedate_to_datetime(header)
        return date.astimezone(UTC) if date.tzinfo else date.replace(tzinfo=UTC)
    return None
