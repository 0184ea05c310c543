"""Routes the events that need no immediate PM to a cheaper transport: a room, a digest or the player's page."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from modbot.decider.channels import room_access
from modbot.decider.channels.digests import queue_chat_line
from modbot.decider.channels.seat_history import build_history
from modbot.decider.context import DecisionContext
from modbot.decider.inputs import MessageReceived, PageSubmitted, PostSeen, RoomPostSeen
from modbot.decider.messages import Priority
from modbot.decider.publishing import send_rendered_pm
from modbot.decider.room_binding import RoomBinding
from modbot.engine import channel_access, queries
from modbot.engine.events import private, public
from modbot.engine.events.audience import Event, to_seats
from modbot.engine.events.channels import PageOffered
from modbot.engine.events.messages import HostChatSent
from modbot.rendering.messages import is_reply


@dataclass(frozen=True, slots=True)
class RoomPost:
    binding: RoomBinding
    text: str
    priority: Priority
    events: tuple[Event, ...]  # sent by PM instead, if the room is suspended before the post is made


@dataclass(slots=True)
class RoutedEvents:
    remaining: list[Event]  # for the thread and for ordinary PMs
    room_posts: list[RoomPost] = field(default_factory=list)
    chat_lines: list[private.ChatRelayed | private.ChatSent] = field(default_factory=list)
    replaced_seats: list[int] = field(default_factory=list)

    def remove_events(self, events: Sequence[Event]) -> None:
        removed_ids = set(map(id, events))
        self.remaining = [event for event in self.remaining if id(event) not in removed_ids]


def route_events(context: DecisionContext, events: Sequence[Event]) -> RoutedEvents:
    routed = RoutedEvents([adapted for event in events for adapted in _adapt_event(context, event)])
    routed.replaced_seats = [event.seat for event in events if isinstance(event, public.Replaced)]
    for binding in context.progress.rooms.values():
        _route_room_chat(context, routed, binding)
        if binding.is_usable and binding.channel in context.rules.channels:
            _route_team_notices(context, routed, binding)
    routed.chat_lines = [
        event for event in routed.remaining if isinstance(event, private.ChatRelayed | private.ChatSent)
    ]
    routed.remove_events(routed.chat_lines)
    return routed


def publish_routed_events(context: DecisionContext, routed: RoutedEvents) -> None:
    """Call this after the step's post is queued, so that these messages wait for it."""
    for post in routed.room_posts:
        binding = post.binding
        context.drafts.post(
            post.text, post.priority, thread=binding.thread, channel=binding.channel, events=post.events
        )
    lines = [replace(line, to=to_seats(seat)) for line in routed.chat_lines for seat in line.to.seats]
    for line in sorted(lines, key=lambda line: context.drafts.compute_reference(repr(line.to))):
        queue_chat_line(context, line)
    for seat in routed.replaced_seats:
        if history := build_history(context.views, seat):
            send_rendered_pm(context, context.render_events([history])[0], [history], Priority.RESULT)


def _adapt_event(context: DecisionContext, event: Event) -> list[Event]:
    """Return the events to send in place of `event`."""
    game_input, state = context.input, context.state
    if isinstance(game_input, PageSubmitted) and is_reply(event):
        sender = state.find_seat(game_input.command.by.id)
        if sender and event.to.seats == (sender.id,):
            return []  # the player's page shows the reply
    match event:
        case public.RosterChanged() if state.phase == "signups":
            context.progress.unposted_roster = event
        case private.Withdrew() if state.phase == "signups" and isinstance(game_input, PostSeen):
            return []
        case private.SignedUp(reserve=False) if state.phase == "signups":
            return [event] if isinstance(game_input, MessageReceived) else []
        case private.SignedUp(reserve=False):
            return []  # this sign-up filled the game, so a role PM follows
        case private.RoleCard(why="dealt" | "replacement" | "resent") if url := context.site.config.web.public_url:
            return [event, PageOffered(event.to, f"{url}g/{state.tag}/me")]
        case private.ChatSent(channel=name) if name:
            return [_build_own_line(context, event)]
    return [event]


def _build_own_line(context: DecisionContext, receipt: private.ChatSent) -> Event:
    """Give the speaker the same text as the other members, if one PM or post can then serve them all."""
    rules, state, seat = context.rules, context.state, context.state.seats[receipt.to.seats[0]]
    for room in queries.get_seat_view(rules, state, seat.id).rooms:
        is_shared = room.key in context.progress.rooms or channel_access.is_membership_known(rules, state, room.key)
        if room.name == receipt.channel and is_shared:
            return private.ChatRelayed(receipt.to, room, seat.name, receipt.text)
    return receipt


def _route_room_chat(context: DecisionContext, routed: RoutedEvents, binding: RoomBinding) -> None:
    lines = [
        event
        for event in routed.remaining
        if isinstance(event, private.ChatRelayed) and event.room and event.room.key == binding.channel
    ]
    if isinstance(context.input, RoomPostSeen) and context.input.channel == binding.channel:
        reader_ids = {context.input.post.author.id, *binding.informed}
        readers = {
            seat.id for seat in context.state.seats if all(account.id in reader_ids for account in seat.accounts)
        }
        routed.remove_events([line for line in lines if set(line.to.seats) <= readers])
    elif binding.is_usable:
        routed.remove_events(lines)
        for speaker, text in dict.fromkeys((line.speaker, line.text) for line in lines):
            copies = tuple(line for line in lines if (line.speaker, line.text) == (speaker, text))
            variables = {"speaker": speaker, "text": text, "by_host": copies[0].by_host}
            rendered = context.renderer.render_template("notices/room_line", **variables)
            routed.room_posts.append(RoomPost(binding, rendered, Priority.RELAY, copies))
        host_lines = [
            candidate
            for candidate in routed.remaining
            if isinstance(candidate, HostChatSent) and candidate.channel == binding.channel
        ]
        if host_lines:
            routed.remove_events(host_lines)
            rendered = context.render_events(host_lines[:1])[0].text
            routed.room_posts.append(RoomPost(binding, rendered, Priority.RELAY, tuple(host_lines)))


def _route_team_notices(context: DecisionContext, routed: RoutedEvents, binding: RoomBinding) -> None:
    """Post a notice in the room only if every member would get it. Members of one room may be on different teams."""
    seat_ids = room_access.get_seat_ids(context, binding.channel)
    is_from_room = isinstance(context.input, RoomPostSeen) and context.input.channel == binding.channel
    events = [event for event in routed.remaining if event.to.seats and set(event.to.seats) <= seat_ids]

    def post_notice(notice: Event, replaced: Sequence[Event], priority: Priority = Priority.RECEIPT) -> None:
        routed.remove_events(replaced)
        if isinstance(notice, private.OrderAccepted | private.NightReminder):
            notice = replace(notice, team_orders=tuple(replace(order, reader="") for order in notice.team_orders))
        text = context.render_events([replace(notice, to=to_seats(notice.to.seats[0]))])[0].text
        routed.room_posts.append(RoomPost(binding, text, priority, tuple(replaced)))

    def get_audience(copies: Sequence[Event]) -> set[int]:
        return {seat for event in copies for seat in event.to.seats}

    receipts = [event for event in events if isinstance(event, private.OrderAccepted)]
    for order in dict.fromkeys(receipt.order for receipt in receipts if not receipt.own):
        copies = [receipt for receipt in receipts if receipt.order == order]
        if get_audience(copies) == seat_ids:
            notice = next(receipt for receipt in copies if not receipt.own)
            post_notice(replace(notice, standing=()), [copy for copy in copies if is_from_room or not copy.own])
    prompts = [event for event in events if isinstance(event, private.PhaseBriefing | private.NightReminder)]
    team_prompts = [prompt for prompt in prompts if _is_only_for_team(prompt, binding.channel)]
    if team_prompts and _has_shared_abilities(
        context, seat_ids, [ability.verb for ability in team_prompts[0].abilities]
    ):
        prompt = team_prompts[0]
        post_notice(replace(prompt, rooms=()) if isinstance(prompt, private.PhaseBriefing) else prompt, team_prompts)
    for event in events if is_from_room else ():
        if isinstance(event, private.CommandRejected) and _has_shared_abilities(context, seat_ids, [event.verb]):
            post_notice(replace(event, proposal=None), [event], Priority.REJECTION)  # a reply of "yes" needs a PM


def _is_only_for_team(prompt: private.PhaseBriefing | private.NightReminder, channel: str) -> bool:
    if isinstance(prompt, private.PhaseBriefing) and (
        prompt.items or any(room.key != channel for room in prompt.rooms)
    ):
        return False
    return not prompt.orders and bool(prompt.abilities) and all(ability.shared for ability in prompt.abilities)


def _has_shared_abilities(context: DecisionContext, seat_ids: frozenset[int], verbs: Sequence[str]) -> bool:
    """Return whether the seats are teammates who know each other and all hold each of `verbs` as a team ability."""
    seats = [context.state.seats[seat_id] for seat_id in seat_ids]
    views = [queries.get_seat_view(context.rules, context.state, seat.id) for seat in seats]
    return (
        len({seat.card.team for seat in seats}) == 1
        and all(seat_ids <= {seat.id, *seat.known_roles} for seat in seats)
        and all(set(verbs) <= {ability.verb for ability in view.role.abilities if ability.shared} for view in views)
    )
