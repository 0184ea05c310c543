"""Finds members by name, and addresses a PM form to them."""

from collections.abc import Sequence

from modbot.forums.forum import RequestRejectedError
from modbot.forums.scraper.browser import Browser, format_url
from modbot.forums.scraper.forms import get_default_fields
from modbot.forums.scraper.layout import FormAction
from modbot.forums.scraper.outcomes import match_outcome
from modbot.forums.scraper.page import HtmlPage
from modbot.forums.scraper.posts import parse_account
from modbot.forums.scraper.selection import select_all
from modbot.records import Account

MAX_SEARCH_PAGES = 50


def find_member(browser: Browser, name: str) -> Account | None:
    members, name = browser.members, " ".join(name.split())
    url = format_url(members.search, name=name)
    for _ in range(MAX_SEARCH_PAGES):
        page = browser.open_page(url)
        accounts = [parse_account(link, members) for link in select_all(page.root, members.found)]
        if not accounts and page.status != 404:
            for pattern in members.in_address:
                if match := pattern.search(page.url):
                    return Account(match[1], name)
            if page.status != 200 or match_outcome(page, browser.layout.outcomes):
                raise browser.build_page_error(page, "the list of members")
        matches = [account for account in accounts if account.id and account.name.casefold() == name.casefold()]
        if matches or not (url := page.find_link(members.next)):
            break
    return min(matches, key=lambda account: account.name != name, default=None)


def open_pm_form(browser: Browser, action: FormAction, recipients: Sequence[Account]) -> tuple[HtmlPage, FormAction]:
    """Return the form's page, and the action that addresses it to all `recipients`."""
    if len(recipients) == 1 or not action.recipients_field:
        return _open_member_form(browser, action, recipients[0]), action
    # The form takes names, which can change, so each is read from the form that the forum prefills for that id.
    pages = [_open_member_form(browser, action, recipient) for recipient in recipients]
    fields = [dict(get_default_fields(browser.get_form(page, action))) for page in pages]
    names = [page_fields.get(action.recipients_field, "").strip(", ") for page_fields in fields]
    if not all(name and "," not in name for name in names):
        raise RequestRejectedError(f"{browser.host} did not fill in the name of every recipient.")
    joined = ", ".join(names).replace("{", "{{").replace("}", "}}")
    return pages[-1], action.model_copy(update={"fill": action.fill | {action.recipients_field: joined}})


def _open_member_form(browser: Browser, action: FormAction, recipient: Account) -> HtmlPage:
    values = {"id": recipient.id, "name": recipient.name}
    try:
        return browser.open_form(action, values)
    except RequestRejectedError:
        # A name that the recipient gave up may now belong to another member, who must not get the PM.
        named_member = find_member(browser, recipient.name) if action.by_name else None
        if named_member is None or named_member.id != recipient.id:
            raise
    return browser.open_form(action.model_copy(update={"address": action.by_name, "follow": ""}), values)
