"""One game's flags."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from modbot.store.flags import Flag
from modbot.web.flag_cards import FlagCard, FlagReader
from modbot.web.request_context import RequestContext, paginate_query, register_page

FLAGS_PER_PAGE = 15


@register_page("/flags", "moderator", endpoint="flags")
def show_flags(context: RequestContext) -> ResponseReturnValue:
    reader, shows_decided = FlagReader(context.config), "decided" in request.args
    conditions = Flag.game == context.game.row.id, (Flag.status != "open") == shows_decided
    order = [Flag.id.desc()] if shows_decided else [Flag.urgent.desc(), Flag.id]
    listed = paginate_query(reader.select_flags().where(*conditions).order_by(*order), FLAGS_PER_PAGE)
    return context.render(
        "flags",
        decided=shows_decided,
        listed=listed,
        cards=reader.build_cards(listed.rows),
        hidden_count=reader.select_flags(spoilers=True).where(*conditions).count() - listed.total,
    )


@register_page("/flags/<int(max=999999999999):number>", "moderator", endpoint="flag")
def show_flag(context: RequestContext, number: int) -> ResponseReturnValue:
    if card := find_flag_card(context, number):
        return context.render("flag", card=card)
    if context.shows_spoilers or not context.has_spoiler_access:
        abort(404)
    return context.render("spoiler_prompt", title=f"Flag {number}", what="a flag that may reveal a role")


def find_flag_card(context: RequestContext, number: int) -> FlagCard | None:
    """Return the flag `number` with its full text, or None if the visitor may not see it."""
    reader = FlagReader(context.config)
    flags = reader.select_flags().where(Flag.game == context.game.row.id, Flag.number == number)
    return next(iter(reader.build_cards(flags, shorten=False)), None)
