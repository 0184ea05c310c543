"""Detects which profile matches a URL or a page."""

from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urljoin, urlsplit

from modbot import datafiles
from modbot.config import SiteConfig
from modbot.errors import ModbotError
from modbot.forums.profile import ForumLimits, ProfileSignature
from modbot.forums.scraper.page import HtmlPage
from modbot.forums.scraper.selection import has_match, select_all
from modbot.forums.session import MAX_REDIRECTS, CrossOriginError, SiteSession


@dataclass(frozen=True, slots=True)
class DetectedForum:
    parser: str
    url: str  # the forum's base URL


def detect_forum(url: str, home: Path | None = None, parser: str | None = None) -> DetectedForum:
    """Make one request as a guest, unless a profile names the host. With `parser`, only the base URL is detected."""
    url = normalize_url(url)
    if host_parser := find_parser_by_host(url, home):
        return DetectedForum(parser or host_parser, find_base_url(url, parser or host_parser, home))
    page = fetch_guest_page(url)
    parser = parser or detect_parsers(page, home, urlsplit(page.url).netloc)[0]
    return DetectedForum(parser, find_base_url(page.url, parser, home, page))


def normalize_url(raw_url: str) -> str:
    url = raw_url.strip() if "://" in raw_url else f"https://{raw_url.strip()}"
    try:
        SiteConfig(url=url, parser="")
    except ValueError:
        raise ModbotError('Expected a URL such as "https://forum.example/", without a name or password.') from None
    return url


def fetch_guest_page(url: str) -> HtmlPage:
    """Fetch `url` as a guest. No credentials are sent, so redirects to another host are followed."""
    for _ in range(MAX_REDIRECTS):
        with SiteSession(SiteConfig(url=url, parser=""), ForumLimits()) as session:
            try:
                return HtmlPage.from_response(session.read_url(url), session.clock.get_time())
            except CrossOriginError as error:
                url = normalize_url(error.url)
    raise ModbotError(f"{urlsplit(url).netloc} redirects in a loop.")


def detect_parsers(page: HtmlPage, home: Path | None, source: str) -> list[str]:
    """Return the profiles that match `page`, best first. Raise ModbotError if none does."""
    if parser := find_parser_by_host(page.url or page.find_link("link[rel=canonical]"), home):
        return [parser]
    signatures = _load_signatures(home)
    # An API is preferred to scraping, and a derived profile to its base.
    ranked = sorted(
        signatures.items(), key=lambda item: (item[1].platform == "scraper", not item[1].extends, -item[1].priority)
    )
    if matches := [name for name, signature in ranked if has_match(page.root, signature.detect)]:
        return matches
    if page.status != 200:
        raise ModbotError(f"{source} returned HTTP status {page.status} and no forum page. Check the URL.")
    raise ModbotError(
        f"{source}: this is not a page of a forum that modbot knows. If it is one, with a theme of its own,"
        f" name its engine with --parser: {', '.join(sorted(signatures))}."
    )


def find_base_url(url: str, parser: str, home: Path | None, page: HtmlPage | None = None) -> str:
    signature = ProfileSignature.from_parser(parser, home)
    parts = urlsplit(url)
    origin = f"{parts.scheme}://{parts.netloc}"
    links = (
        [urljoin(url, page.resolve_url(link.get("href"))) for link in select_all(page.root, signature.front)]
        if page
        else []
    )
    for link in (*links, url):
        if signature.routes and link.startswith(f"{origin}/"):
            path = link.partition("?")[0].partition("#")[0]
            if matches := list(signature.routes.finditer(path, len(origin))):
                return link[: matches[-1].start()].rstrip("/") + "/"
    return urljoin(url, ".") if "." in parts.path.rpartition("/")[2] else origin + parts.path.rstrip("/") + "/"


def find_parser_by_host(url: str, home: Path | None) -> str | None:
    host = "." + url.partition("//")[2].partition("/")[0].lower()
    matching = (
        name
        for name, signature in _load_signatures(home).items()
        if host.endswith(tuple(f".{domain}" for domain in signature.hosts))
    )
    return next(matching, None)


def _load_signatures(home: Path | None) -> dict[str, ProfileSignature]:
    """Load each file's own keys only: a profile that merely inherits `detect` is never detected."""
    keys: dict[str, dict[str, object]] = {}
    paths = [*datafiles.list_data_files("parsers").items(), *datafiles.list_data_files("parsers", home).items()]
    for name, path in dict.fromkeys(paths):
        keys[name] = keys.get(name, {}) | datafiles.read_toml(path)
    return {name: ProfileSignature.from_mapping(keys[name], path) for name, path in dict(paths).items()}
