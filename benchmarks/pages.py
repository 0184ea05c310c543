"""Checks the profiles against a directory of saved pages, and compares their CPU time with BeautifulSoup's alone.

    python -m benchmarks.pages DIRECTORY

Every .html, .html.xz and .json file under DIRECTORY is read. If its directory has an expected.json, exported from the
forum's database, each post is compared with that. Any other thread must yield as many posts as regular expressions,
which share nothing with the profiles, find in its markup. A page that is named for a form, an error or an inbox must be
recognised as such by the profile that its directory is named for.
"""

import json
import lzma
import re
import sys
import tempfile
import time
import timeit
from datetime import UTC, datetime
from pathlib import Path

from bs4 import BeautifulSoup

from modbot.errors import ModbotError
from modbot.forums.guest import read_page
from modbot.forums.profile import get_platform
from modbot.forums.scraper.document import parse_html
from modbot.forums.scraper.layout import ScraperProfile
from modbot.forums.scraper.outcomes import match_outcome
from modbot.forums.scraper.page import HtmlPage, extract_first
from modbot.forums.scraper.posts import parse_messages, parse_thread_page
from modbot.forums.scraper.selection import has_match, select_all, select_first
from modbot.forums.scraper.times import PageTimeParser
from modbot.records import Account

ID_MARKER = re.compile(r'\bid="(?:post_message_|js-post-|elComment_|pid_|msg_|Comment_|Discussion_|post_content)(\d+)"')
BODY_MARKER = re.compile(
    r"""class="(?:messageText[ "]|js-post__content-text|postauthor)|component="post/content"|class='post' itemprop"""
    r"""|<dl class="postprofile"""
)


def get_outcome(page, layout, action):
    outcome = match_outcome(page, action.outcomes + layout.outcomes)
    return outcome and outcome.rule.result


def is_form_usable(page, layout, action):
    form = select_first(page.root, action.form)
    return form is not None and not has_match(form, layout.captcha)


def has_row_ids(page, layout):
    rows = select_all(page.root, layout.inbox.row)
    return has_match(page.root, layout.inbox.list) and any(extract_first(row, layout.inbox.id) for row in rows)


def has_complete_messages(page, layout):
    time_parser = PageTimeParser(page, layout.times, UTC)
    messages = parse_messages(page, layout.inbox.message, layout.members, time_parser, Account("", ""))
    return messages and all(pm.sender.id.isdecimal() and pm.time and pm.subject and pm.html for pm in messages)


NON_THREAD_CHECKS = {
    "login-form": lambda page, layout: is_form_usable(page, layout, layout.login),
    "login-failed": lambda page, layout: (
        get_outcome(page, layout, layout.login) == "refused" or has_match(page.root, layout.login.form)
    ),
    "reply-form": lambda page, layout: is_form_usable(page, layout, layout.reply),
    "new-replies-warning": lambda page, layout: get_outcome(page, layout, layout.reply) != "done",
    "flood-error": lambda page, layout: get_outcome(page, layout, layout.reply) == "flood",
    "pm-compose-form": lambda page, layout: is_form_usable(page, layout, layout.pm),
    "pm-compose-captcha": lambda page, layout: has_match(select_first(page.root, layout.pm.form), layout.captcha),
    "pm-inbox": has_row_ids,
    "pm-read": has_complete_messages,
    "pm-inbox-with-bodies": lambda page, layout: has_row_ids(page, layout) and has_complete_messages(page, layout),
}


def compare_with_database(posts, expected_posts, precision):
    visible = [post for post in expected_posts if not post["deleted"]]
    if [post.id for post in posts] != [str(post["id"]) for post in visible]:
        yield "the ids differ"
    for actual, expected in zip(posts, visible, strict=False):
        author = Account(str(expected["author_id"]), expected["author"])
        if (actual.author, actual.edited) != (author, expected["edited"]):
            yield f"{actual.id}: the author or the edit notice differs"
        if not actual.time or not 0 <= (datetime.fromisoformat(expected["time"]) - actual.time) / precision < 1:
            yield f"{actual.id}: the time differs"


def measure_cpu_time(function):
    return min(timeit.repeat(function, timer=time.process_time, repeat=5, number=1))


def describe_overhead(html, layout):
    baseline = measure_cpu_time(lambda: BeautifulSoup(html, "lxml"))
    seconds = measure_cpu_time(lambda: parse_thread_page(HtmlPage(parse_html(html)), layout, UTC))
    return f"{seconds / baseline:.2f} x the CPU of BeautifulSoup's parse alone"


def check_thread(path, expected):
    """Return a summary of the page, and a list of errors."""
    page, html = read_page(path), path.read_text(errors="replace")
    details = [f"{page.parser}, {len(page.posts)} posts, {sum(not post.time for post in page.posts)} with no time"]
    errors, deleted_count = [], 0
    if get_platform(page.parser) == "scraper":
        layout = ScraperProfile.load_profile(page.parser)
        details.append(describe_overhead(html, layout))
        deleted_count = len(parse_thread_page(HtmlPage(parse_html(html)), layout, UTC).deleted)
        if expected:
            errors += compare_with_database(page.posts, expected["posts"], layout.limits.precision)
    count = len(set(ID_MARKER.findall(html))) or len(BODY_MARKER.findall(html))
    if not expected and path.suffix == ".html" and count != len(page.posts) + deleted_count:
        errors.append(f"the markup has {count} posts")
    return ", ".join(details), errors


def check_page(path, temporary_directory):
    if path.suffix == ".xz":
        (unpacked := temporary_directory / path.stem).write_bytes(lzma.decompress(path.read_bytes()))
        return check_thread(unpacked, None)
    if is_recognised := NON_THREAD_CHECKS.get(path.stem):
        page, layout = HtmlPage(parse_html(path.read_text())), ScraperProfile.load_profile(path.parent.name)
        return "not a thread", [] if is_recognised(page, layout) else ["not recognised"]
    expected_path = path.with_name("expected.json")
    expected = json.loads(expected_path.read_bytes())["pages"].get(path.name) if expected_path.exists() else None
    return check_thread(path, expected)


def main(directory):
    paths = [path for path in sorted(directory.rglob("*")) if path.suffix in (".html", ".json", ".xz")]
    paths, error_count = [path for path in paths if path.stem != "expected"], 0
    with tempfile.TemporaryDirectory() as temporary_directory:
        for path in paths:
            try:
                summary, errors = check_page(path, Path(temporary_directory))
            except ModbotError as error:
                summary, errors = "not read", [str(error).removeprefix(f"{path}: ")]
            error_count += bool(errors)
            print(f"{'WRONG' if errors else 'ok':6}{path.relative_to(directory)}: {'; '.join([summary, *errors])}")
    print(f"{len(paths) - error_count} of {len(paths)} pages are correct.")
    return 1 if error_count or not paths else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
