"""Loads a ruleset for a game on a particular site."""

import pickle
from functools import lru_cache
from pathlib import Path

from modbot import datafiles
from modbot.errors import ModbotError
from modbot.rules.loading import build_ruleset
from modbot.rules.ruleset import Ruleset
from modbot.rules.untrusted import parse_ruleset_text
from modbot.store.game_drafts import find_published_toml
from modbot.worker.site_context import SiteContext

_FEATURE_DESCRIPTIONS = {
    "post": "post",
    "pm": "send private messages",
    "edit": "edit",
    "lock": "lock",
    "group_pm": "see group PMs",
}


def load_playable_ruleset(site: SiteContext, source: str) -> Ruleset:
    """Raise ModbotError if the ruleset needs a feature that the site's forum lacks."""
    toml = find_published_toml(source)
    if toml is None:
        path = datafiles.find_data_file("rulesets", source, site.config.home)
        rules = _build_from_layers(pickle.dumps(datafiles.read_toml_layers("rulesets", path, site.config.home)), path)
    else:
        rules = _build_from_text(toml)
    if missing := sorted(set(rules.needs) - set(site.forum.capabilities.features)):
        missing_text = " and ".join(_FEATURE_DESCRIPTIONS[feature] for feature in missing)
        raise ModbotError(f"{rules.name} needs the bot to {missing_text}, which it cannot do on {site.name}.")
    return rules


@lru_cache(maxsize=64)
def _build_from_layers(pickled_layers: bytes, path: Path) -> Ruleset:
    """Each poll in sign-ups reloads the ruleset, and validating it costs far more than reading its files."""
    return build_ruleset(pickle.loads(pickled_layers), path)


_build_from_text = lru_cache(maxsize=64)(parse_ruleset_text)
