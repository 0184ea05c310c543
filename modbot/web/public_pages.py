"""The game pages that show only what the thread shows."""

from flask import abort, request
from flask.typing import ResponseReturnValue

from modbot.store.public_view import load_public_view
from modbot.store.tables import EventRow, OutboxRow
from modbot.web import posts, votes
from modbot.web.request_context import RequestContext, paginate_query, register_page


@register_page("", "reader", endpoint="tally")
def show_tally(context: RequestContext) -> ResponseReturnValue:
    record, post = context.record, None
    if post_reference := request.args.get("post", "").strip()[:500]:
        if (post := posts.find_post(record.game, post_reference)) is None:
            return context.render("no_post", post_reference=post_reference), 404
        record = load_public_view(record.game, post)
    tally = votes.get_recorded_tally(record) if post else votes.get_live_tally(context.game, record)
    chart = votes.build_chart(record, record.days[-1]) if record.days else None
    return context.render("tally", record=record, tally=tally, post=post, chart=chart, deadline=record.deadline)


@register_page("/votes", "reader", endpoint="history")
def show_vote_history(context: RequestContext) -> ResponseReturnValue:
    record = context.record
    days = {day.view.number: day for day in record.days}
    if not days:
        return context.render("history", day=None)
    day = days.get(request.args.get("day", max(days), type=int)) or abort(404)
    listed = paginate_query(
        votes.exclude_recounts(votes.select_day_votes(record.game, day)).order_by(EventRow.id.desc()), 100
    )
    chart = votes.build_chart(record, day)
    return context.render(
        "history", day=day, chart=chart, listed=listed, vote_changes=votes.load_vote_changes(listed.rows)
    )


@register_page("/players", "reader", endpoint="activity")
def show_activity(context: RequestContext) -> ResponseReturnValue:
    return context.render("activity", rows=posts.count_activity(context.record, context.game.state))


@register_page("/players/<int:seat>", "reader", endpoint="player")
def show_player(context: RequestContext, seat: int) -> ResponseReturnValue:
    record = context.record
    player = record.players[seat] if seat < len(record.players) else abort(404)
    listed = paginate_query(posts.select_player_posts(record.game, context.game.state, player), 25)
    return context.render("player", player=player, listed=listed, vote_changes=None)


@register_page("/players/<int:seat>/votes", "reader", endpoint="player_votes")
def show_player_votes(context: RequestContext, seat: int) -> ResponseReturnValue:
    record = context.record
    player = record.players[seat] if seat < len(record.players) else abort(404)
    listed = paginate_query(votes.select_player_votes(record, player).order_by(EventRow.id.desc()), 100)
    return context.render("player", player=player, listed=listed, vote_changes=votes.load_vote_changes(listed.rows))


@register_page("/write-ups", "reader", endpoint="write_ups")
def show_write_ups(context: RequestContext) -> ResponseReturnValue:
    game = context.game.row.id
    listed = paginate_query(posts.select_sent_write_ups(game).order_by(OutboxRow.id.desc()), 10)
    return context.render("write_ups", listed=listed, posts=posts.find_write_up_posts(game, listed.rows))
