"""Events addressed to seats, or to an account that has no seat."""

from datetime import datetime
from typing import Literal

from modbot.engine.commands import RequestTopic
from modbot.engine.events.audience import Event
from modbot.engine.views import (
    AbilityView,
    Ally,
    Finding,
    ItemView,
    OrderView,
    PhaseView,
    RoomView,
    SeatView,
    TeamOrderView,
)

RejectionReason = Literal[
    # Any command
    "not_playing",
    "not_started",
    "game_over",
    "dead",
    "too_long",
    "too_many_requests",
    # Sign-ups
    "needs_sentence",
    "barred",
    "already_in",
    "not_signed_up",
    "is_staff",
    "knows_too_much",
    "already_started",
    # Orders
    "no_such_ability",
    "no_such_item",
    "wrong_phase",
    "only_when_dead",
    "no_uses_left",
    "cooling_down",
    "not_tonight",
    "reopened",
    "target_count",
    "dead_target",
    "living_target",
    "self_target",
    "same_target",
    "teammate",
    "bad_target",
    "no_targets",
    "needs_role",
    "role_not_dead",
    "nothing_to_borrow",
    "needs_text",
    "already_ordered",
    "nothing_to_cancel",
    "one_action",
    "compulsory",
    "bad_pick",
    "bad_bid",
    "pick_stacks",
    "bad_performer",
    "not_shared",
    "performer_ranked",
    "performer_sender",
    # Chat
    "no_channel",
    "channel_closed",
    "which_channel",
    "no_more_questions",
    "no_prisoner",
    "no_whispers",
    "no_wills",
    "no_early_end",
    # Votes
    "not_day",
    "late",
    "not_open_yet",
    "paused",
    "no_lynch_banned",
    "votes_locked",
    "not_nominated",
    "trials_only",
    "no_trials",
    "trial_under_way",
    "no_ballot",
    "not_accused",
    "own_accusation",
]


class SignedUp(Event, kind="signed_up", template="private/signed_up"):
    reserve: bool
    place: int  # the 1-based position in the list of players or of reserves


class Withdrew(Event, kind="withdrew", template="private/withdrew"):
    pass


class RoleCard(Event, kind="role_card", template="private/role_card"):
    seat: SeatView
    why: Literal["dealt", "resent", "replacement", "changed", "acting", "stood_down"]


class AlliesRevealed(Event, kind="met", template="private/met"):
    allies: tuple[Ally, ...]


class PhaseBriefing(Event, kind="briefed", template="private/briefed"):
    """Sent as a phase opens, to a seat that has an order due or has joined a linked room."""

    phase: PhaseView
    abilities: tuple[AbilityView, ...]
    rooms: tuple[RoomView, ...]  # the rooms that are open in this phase
    items: tuple[ItemView, ...]
    orders: tuple[OrderView, ...]  # orders that were sent before the phase opened


class StatusReply(Event, kind="status", template="private/status"):
    """The reply to the PM `me` or, if `help` is true, to the PM `help`. `seat` is None for a non-player."""

    phase: PhaseView
    deadline: datetime | None
    seat: SeatView | None
    help: bool = False


class OrderAccepted(Event, kind="order_taken", template="private/order_taken"):
    """The receipt for an order. For a shared ability, each teammate also gets one with `own` false."""

    order: OrderView
    # "never": the player knows that they cannot act. "past": the order had stopped standing before this was sent.
    # "superseded": it was changed or cancelled within its phase before this was sent.
    resolves: Literal["now", "dusk", "night", "never", "past", "superseded"]
    standing: tuple[OrderView, ...] = ()  # all the reader's orders
    own: bool = True
    team_orders: tuple[TeamOrderView, ...] = ()  # set if `order` is for a shared ability
    by_host: bool = False
    given_in: PhaseView | None = None


class OrdersCancelled(Event, kind="orders_cancelled", template="private/orders_cancelled"):
    orders: tuple[OrderView, ...]
    own: bool = True


class OrderDrawn(Event, kind="order_drawn", template="private/order_drawn"):
    """A compulsory ability had no order at the deadline, so its targets were drawn at random."""

    order: OrderView


class OrderLapsed(Event, kind="order_lapsed", template="private/order_lapsed"):
    """An order that was valid when sent has become invalid."""

    order: OrderView
    reason: RejectionReason


class CommandRejected(Event, kind="refused", template="private/refused"):
    """`reason` is a RejectionReason or the code of a `ParseFailure`. Earlier orders remain queued."""

    reason: str
    verb: str = ""
    text: str = ""
    choices: tuple[str, ...] = ()  # legal targets, open channels, the sender's own syntaxes, or candidates
    proposal: OrderView | None = None  # the reading that a reply of "yes" confirms


class ProposalDeclined(Event, kind="proposal_declined", template="private/proposal_declined"):
    pass


class ThreadOrderIgnored(Event, kind="order_redirected", template="private/order_redirected"):
    """The reply to a bold order in the game thread. It is the same for every role."""

    text: str
    url: str


class QuestionsQueued(Event, kind="questions_queued", template="private/questions_queued"):
    text: str


class RequestAnswered(Event, kind="request_answered", template="private/request_answered"):
    request: str
    text: str


class VoteIgnored(Event, kind="vote_ignored", template="private/vote_ignored"):
    """Reports a rejected vote to a living voter. For any other author it is stored and not sent."""

    voter: str
    post: str
    url: str
    reason: RejectionReason


class FindingReported(Event, kind="learned", template="private/learned"):
    finding: Finding


class NoResult(Event, kind="no_result", template="private/no_result"):
    verb: str


class PrivateNotice(Event, kind="told", template="private/told"):
    """The text of a `tell` effect, with its placeholders substituted."""

    text: str


class Inventory(Event, kind="inventory", template="private/inventory"):
    items: tuple[ItemView, ...]


class ItemsStolen(Event, kind="items_stolen", template="private/items_stolen"):
    items: tuple[str, ...]


class ItemsTaken(Event, kind="items_taken", template="private/items_taken"):
    player: str
    items: tuple[str, ...]  # empty if the player had no items


class Recharged(Event, kind="recharged", template="private/recharged"):
    verb: str


class WinLocked(Event, kind="win_locked", template="private/win_locked"):
    pass


class LifeChanged(Event, kind="life_changed", template="private/life_changed"):
    """Notifies a seat of its death or revival."""

    alive: bool
    rooms: tuple[RoomView, ...]
    abilities: tuple[AbilityView, ...]


class BallotMismatch(Event, kind="ballot_bound", template="private/ballot_bound"):
    """Warns a seat with the `vote_follows` trait that its ballot differs from that of `leader`."""

    leader: str


class ChatRelayed(Event, kind="relayed", template="private/relayed"):
    """A chat message. Each recipient gets a separate event, because the syntax for a reply can differ."""

    room: RoomView | None  # None for a whisper
    speaker: str  # a player's name, or the channel's mask
    text: str
    by_host: bool = False  # if true, the formatting in `text` is rendered


class ChatSent(Event, kind="talk_sent", template="private/talk_sent"):
    """The receipt for a chat message. It never lists the channel's readers."""

    channel: str  # the channel's name; empty for a whisper
    text: str
    recipient: str = ""  # set only for a whisper


class WillSaved(Event, kind="will_saved", template="private/will_saved"):
    text: str
    names_teammate: bool = False


class EarlyDawnRequested(Event, kind="sleep_noted", template="private/sleep_noted"):
    wanted: bool


class RequestReceipt(Event, kind="question_passed", template="private/question_passed"):
    topic: RequestTopic = "question"
    text: str = ""  # the start of the request


class NightReminder(Event, kind="night_reminder", template="private/night_reminder"):
    """Sent before dawn, to a seat that still has an order due."""

    phase: PhaseView
    deadline: datetime
    abilities: tuple[AbilityView, ...]
    orders: tuple[OrderView, ...]
    team_orders: tuple[TeamOrderView, ...] = ()


class SeatLost(Event, kind="seat_lost", template="private/seat_lost"):
    """Notifies an account that it was replaced, or that it left a hydra."""

    was_partner: bool = False
