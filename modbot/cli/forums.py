"""`modbot read` and `modbot check`."""

import json
import os
import re
from pathlib import Path
from typing import Annotated
lazy from zoneinfo import ZoneInfo

import typer

from modbot.cli.options import DEFAULT_CONFIG, AsJson, ConfigPath, find_site_name
from modbot.errors import ModbotError, suggest_name
lazy from modbot.config import Config, SiteConfig, load_config
lazy from modbot.datafiles import validate_model
lazy from modbot.forums.connect import connect_forum
lazy from modbot.forums.forum import CheckResult, ForumCapabilities, RequestRejectedError
lazy from modbot.forums.guest import read_as_member, read_page
lazy from modbot.forums.round_trip import check_round_trip
lazy from modbot.markup import Markup
lazy from modbot.parsing.body import SizeLimitError, read_body
lazy from modbot.records import Post
lazy from modbot.rules.loading import load_ruleset
lazy from modbot.rules.ruleset import Ruleset

app = typer.Typer()

STATUS_LABELS = {True: "ok ", False: "FIX", None: " ? "}


@app.command("read")
def read_thread_page(
    source: Annotated[str, typer.Argument(help="The URL of a thread's page, or a saved page.")],
    parser: Annotated[
        str | None, typer.Option("--parser", help="A profile's name or file. By default it is detected.")
    ] = None,
    timezone: Annotated[
        str, typer.Option("--timezone", help="The zone of the page's times, if the page does not show it.")
    ] = "",
    as_json: AsJson = False,
    config_path: ConfigPath = DEFAULT_CONFIG,
) -> None:
    """Show what a profile sees on a page of a thread. On a site in config.toml, it reads as the bot."""
    zone = ZoneInfo(validate_model(Config, {"timezone": timezone or "UTC"}, "--timezone").timezone)
    if site := _find_login_site(source, config_path):
        page = read_as_member(
            source, site.model_copy(update={"parser": parser or site.parser}), config_path.resolve().parent
        )
    else:
        page = read_page(source, parser, config_path.resolve().parent, zone)
    posts = [(post, _extract_bold(post, page.markup)) for post in page.posts]
    if as_json:
        typer.echo(json.dumps([_serialize_post(post, bold) for post, bold in posts], indent=2))
        return
    typer.echo(f"{len(posts)} post{'s' * (len(posts) != 1)}, read with the profile {page.parser}.")
    if page.zone_assumed and not (timezone or site):
        typer.echo("The page does not show its time zone, so UTC is assumed. Give another with --timezone.")
    for post, bold in posts:
        timestamp = f"{post.time:%Y-%m-%d %H:%M:%S} UTC" if post.time else "no time"
        typer.echo(
            f"\n{post.id}  {_strip_control_characters(post.author.name) or 'no author'}"
            f"  {timestamp}{'  edited' * post.edited}"
        )
        for passage in bold:
            typer.echo(f"    bold: {_strip_control_characters(passage)}")


def _find_login_site(source: str, config_path: Path) -> SiteConfig | None:
    """Return the configured site that contains the URL `source`, if its credentials are set."""

    def normalize_url(url: str) -> str:
        return re.sub(r"//(?:www|old)\.(?=reddit\.com/)", "//", url)

    sites = load_config(config_path).sites.values() if "://" in source and config_path.is_file() else ()
    login_sites = (site for site in sites if site.username and os.environ.get(site.password_env))
    return next((site for site in login_sites if normalize_url(source).startswith(normalize_url(site.url))), None)


def _extract_bold(post: Post, markup: Markup) -> list[str]:
    try:
        return list(read_body(post.html, markup).bold)
    except SizeLimitError as error:
        typer.echo(f"Post {post.id} was not read: {error}", err=True)
        return []


def _serialize_post(post: Post, bold: list[str]) -> dict[str, object]:
    time = post.time and post.time.isoformat(timespec="seconds").replace("+00:00", "Z")
    return {"id": post.id, "author": post.author.name, "time": time, "edited": post.edited, "bold": bold}


def _strip_control_characters(text: str) -> str:
    """Return `text` on one line, without control characters."""
    return "".join(character for character in text.replace("\n", " / ") if character.isprintable())


@app.command("check")
def check_sites(
    thread: Annotated[str | None, typer.Argument(help="A thread in which to try the rights to post and lock.")] = None,
    ruleset: Annotated[str, typer.Option("--ruleset", help="The ruleset that the game will use.")] = "classic",
    site: Annotated[
        str | None, typer.Option("--site", help="By default, the thread's site, or else every site.")
    ] = None,
    round_trip: Annotated[
        str | None,
        typer.Option("--round-trip", metavar="MEMBER", help="Wait for a PM from this member, and reply to it."),
    ] = None,
    config_path: ConfigPath = DEFAULT_CONFIG,
) -> None:
    """Try the bot's account before a game depends on it. Nothing is posted, or sent without --round-trip."""
    config = load_config(config_path)
    rules = load_ruleset(ruleset, config.home)
    failure_count = 0
    for name in _select_sites(config, site, thread):
        typer.echo(f"{name}: {config.sites[name].url} ({config.sites[name].parser})")
        for finding in _check_site(config, name, thread, rules, round_trip):
            typer.echo(f"  {STATUS_LABELS[finding.ok]}  {finding.subject}: {_strip_control_characters(finding.detail)}")
            failure_count += finding.ok is False
    typer.echo(
        f"{failure_count} thing{'s' * (failure_count != 1)} to fix." if failure_count else "Nothing to fix was found."
    )
    raise typer.Exit(1 if failure_count else 0)


def _select_sites(config: Config, site: str | None, thread: str | None) -> list[str]:
    if site and site not in config.sites:
        raise ModbotError(f'config.toml has no site "{site}". {suggest_name(site, config.sites)}')
    if not config.sites:
        raise ModbotError("config.toml has no site yet. Add one with `modbot init URL`.")
    return [site] if site else [find_site_name(thread, config)] if thread else list(config.sites)


def _check_site(
    config: Config, name: str, thread_url: str | None, rules: Ruleset, round_trip: str | None
) -> list[CheckResult]:
    step, thread, missing = "profile", None, []
    try:
        forum = connect_forum(config.sites[name], config.home, prune_inbox=False)
        step = "login"
        forum.get_own_account()
        step = "reading"
        try:
            thread = forum.find_thread(thread_url) if thread_url else None
        except RequestRejectedError as error:
            missing = [CheckResult("thread", False, str(error))]
        findings = [*missing, *forum.run_checks(thread)]
    except ModbotError as error:
        return [CheckResult(step, False, str(error))]
    if round_trip:
        findings.append(check_round_trip(forum, round_trip, lambda instruction: typer.echo(f"  {instruction}")))
        if findings[-1].ok:  # a successful round trip supersedes the inconclusive inbox check
            findings = [finding for finding in findings if finding.subject != "inbox" or finding.ok is not False]
    elif "pm" in forum.capabilities.features:
        findings.append(CheckResult("round trip", None, "To prove that PMs arrive, add --round-trip YOUR_FORUM_NAME."))
    if not rules.wants_lock:
        findings = [finding for finding in findings if finding.subject != "locking" or finding.ok is not False]
    return [*findings, *_check_ruleset_support(rules, forum.capabilities, findings)]


def _check_ruleset_support(
    rules: Ruleset, capabilities: ForumCapabilities, findings: list[CheckResult]
) -> list[CheckResult]:
    """Report the features that `rules` needs and the forum or the bot's account lacks."""
    failed = {finding.subject for finding in findings if finding.ok is False}
    gaps: list[tuple[bool | None, str]] = []
    if "post" not in capabilities.features or "posting" in failed:
        gaps.append((False, "No game can be run until the bot can post."))
    if "pm" not in capabilities.features or failed & {"PMs", "inbox", "round trip"}:
        gaps.append((False, "Roles, night orders and private talk need the bot to send and read PMs."))
    if rules.wants_lock and ("lock" not in capabilities.features or "locking" in failed):
        gaps.append((None, "It shuts the thread between days. With no lock, a post out of turn can only be flagged."))
    if rules.conduct.edits != "allowed":
        gaps.append((None, "It limits edits. One made before the bot first reads the post cannot be seen."))
    if rules.conduct.private_talk == "banned":
        visible_pms = "only a PM that includes it" if "group_pm" in capabilities.features else "no PM between players"
        gaps.append((None, f"It bans private talk, but the bot can see {visible_pms}."))
    return [CheckResult(rules.title, *gap) for gap in gaps or [(True, "This forum supports every rule.")]]
