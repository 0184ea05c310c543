"""Rewrites compound commands and paraphrases into the plain form that the grammar grades."""

import re
from collections.abc import Sequence
from itertools import pairwise

from modbot.parsing.votes import phrases
from modbot.parsing.votes.keywords import WORD
from modbot.parsing.votes.scanner import CommandMention
from modbot.parsing.votes.sentences import PARENTHETICAL, normalize_words

_CHAIN_GAP = re.compile(r"[\s:]*+(?:,\s)?(?:[^\s,;]++\s*+){0,3}?[\s,;&/.]*+(?:(?:and|then|first)\b[\s,]*+)*+[#/]*")


def link_mentions(mentions: Sequence[CommandMention]) -> list[CommandMention]:
    """Give each later part of a compound such as "unvote Ada and vote Brin" the lead of its first part."""
    linked = list(mentions[:1])
    for previous, mention in pairwise(mentions):
        is_label = previous.kind == "vote" and previous.emphasis == "plain" != mention.emphasis
        if previous.line_index != mention.line_index or is_label:
            linked.append(mention)
            continue
        _, separator, gap = mention.lead.rpartition(previous.keyword or "\n")
        gap = PARENTHETICAL.sub("", gap.lower())
        is_compound = separator and _CHAIN_GAP.fullmatch(gap)
        if (
            is_compound
            and (previous.kind in ("unvote", mention.kind) or (previous.kind == "vote" and not WORD.search(gap)))
            and not _has_own_lead(gap, previous.kind)
        ):
            mention = mention._replace(lead=linked[-1].lead, starts_span=linked[-1].starts_span)
            # Adjacent tags form one span, and a tag may contain a second keyword.
            if previous.emphasis == "tag" and (
                not WORD.search(gap) or (mention.is_marked and mention.emphasis == "bold")
            ):
                mention = mention._replace(emphasis="tag", is_marked=True)
            # "unvote, vote Ada" is a set formula, which marks a command as a colon does.
            if previous.kind == "unvote" and not WORD.search(gap) and mention.emphasis != "plain":
                linked[-1] = linked[-1]._replace(is_marked=True, is_compound=True)
                mention = mention._replace(is_marked=True, is_compound=True)
        linked.append(mention)
    return linked


def _has_own_lead(gap: str, previous_kind: str) -> bool:
    words = normalize_words(gap)
    if ")" in gap or (previous_kind != "unvote" and len(words.split()) > 1):
        return True
    return bool(phrases.GOVERNING_WORD.search(words) or phrases.CONDITION.search(words) or "my" in words.split())


def rewrite_paraphrase(mention: CommandMention) -> CommandMention:
    """Rewrite a mention whose keyword is a noun ("I retract my vote", "my vote goes to Ada") as a plain command."""
    lead, argument = mention.lead.lower().rstrip(), mention.argument.lower()
    if not lead[-1:].isalpha() and not phrases.RETRACT_LINK.match(argument):
        return mention
    my_lead = phrases.MY_LEAD.search(lead)
    retraction = phrases.RETRACT_LEAD.search(lead) or (
        argument.startswith((" off", " back")) and phrases.TAKE_LEAD.search(lead)
    )
    move = phrases.MOVE_LEAD.search(lead)
    if (move and (link := phrases.MOVE_LINK.match(argument))) or (
        my_lead and (link := phrases.MY_LINK.match(argument))
    ):
        start = min(match.start() for match in (move, my_lead) if match)
        keyword, argument = mention.keyword + mention.argument[: link.end()], mention.argument[link.end() :]
        return mention._replace(lead=lead[:start], keyword=lead[start:] + " " + keyword, argument=argument)
    if retraction:
        start = retraction.start()
        return mention._replace(kind="unvote", lead=lead[:start], keyword=f"{lead[start:]} {mention.keyword}")
    if link := phrases.RETRACT_LINK.match(argument):
        lead, keyword = lead[: my_lead.start()] if my_lead else lead, mention.keyword + link[0]
        return mention._replace(kind="unvote", lead=lead, keyword=keyword, argument=mention.argument[link.end() :])
    return mention
