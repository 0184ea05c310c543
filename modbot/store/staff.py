"""The hosts and moderators that config.toml lists for a site. The re-exported functions take the moderators."""

from modbot.config import Config
from modbot.decider.staff import StaffRoleName as StaffRoleName
from modbot.decider.staff import find_staff_member as find_staff_member
from modbot.decider.staff import get_player_ids as get_player_ids
from modbot.decider.staff import get_staff_role as get_staff_role
from modbot.decider.staff import list_moderators as list_moderators
from modbot.decider.staff import list_staff as list_staff
from modbot.engine.state import Moderator
from modbot.records import Account
from modbot.store.tables import AccountRow


def list_site_moderators(config: Config, name: str) -> list[Moderator]:
    """Return the moderators whose account the worker has resolved. A name keeps the id that it first resolved to."""
    site = config.reload_site(name)
    if site is None or not (site.moderators or site.spoiled_moderators):
        return []
    spoilers_by_name = {moderator_name.casefold(): False for moderator_name in site.moderators}
    spoilers_by_name |= {moderator_name.casefold(): True for moderator_name in site.spoiled_moderators}
    return [
        Moderator(Account(row.account_id, row.name), spoilers_by_name[row.name.casefold()])
        for row in AccountRow.select_where("site = ?", name)
        if row.name.casefold() in spoilers_by_name
    ]


def is_site_host(config: Config, name: str, account_id: str) -> bool:
    """Return whether config.toml lets the account create games on the site `name`."""
    site = config.reload_site(name)
    host_names = {host_name.casefold() for host_name in site.hosts} if site else set()
    rows = AccountRow.select_where("site = ? AND account_id = ?", name, account_id) if host_names else ()
    return any(row.name.casefold() in host_names for row in rows)
