"""Commands from players and timers. A seat is identified by its index."""

from dataclasses import field
from datetime import datetime
from typing import Literal

from modbot.engine.record import Record
from modbot.records import Account

NO_LYNCH = -1  # vote target that means no elimination
RequestTopic = Literal["question", "message", "replace", "absence"]


class Command(Record):
    at: datetime  # by the forum's clock


class AnnouncementConfirmed(Command, kind="announced"):
    """The post that opens a phase or a timed part is confirmed on the forum, which starts its clock."""

    deadline: datetime
    serial: int | None = None  # state.clock.serial when the post was written; a stale one is ignored


class DeadlineReached(Command, kind="deadline"):
    pass


class SendReminders(Command, kind="remind"):
    pass


class NotifyHosts(Command, kind="notify_hosts"):
    """Timer for batched requests, and for the alert about rejected orders before a deadline."""


class ResumeStart(Command, kind="resume_start"):
    """Retries an automatic start that `State.awaits_inbound_pm` deferred."""


class PostTally(Command, kind="post_tally"):
    as_of: str = ""  # the id of the last post read
    url: str = ""


class MemberCommand(Command):
    """A command from any forum member. A new name in `by` renames the account's seat."""

    by: Account


class SignUp(MemberCommand, kind="sign_up"):
    acknowledged: bool = True  # the post contains the ruleset's `signup_sentence`
    reserve: bool = False


class Withdraw(MemberCommand, kind="withdraw"):
    pass


class Confirm(MemberCommand, kind="confirm"):
    """The sender has read their role PM."""


class PostCommand(MemberCommand):
    post: str
    url: str


class PostReceived(PostCommand, kind="posted"):
    """Sent for every post, before the commands in it. It advances trial statements and detects renames."""

    is_statement: bool = True  # False for a remark that must not use up a turn to speak in a trial


class Vote(PostCommand, kind="vote"):
    target: int | None  # None is an unvote


class UnclearVote(PostCommand, kind="unclear_vote"):
    text: str
    reason: str  # the vote parser's reason code
    candidates: tuple[int, ...] = ()
    name: str = ""  # the part of the text that would become an alias
    verb: Literal["vote", "accuse", "second"] = "vote"


class Accuse(PostCommand, kind="accuse"):
    target: int | None  # None withdraws the accusation


class Second(PostCommand, kind="second"):
    target: int | None  # may be None if exactly one player is accused


class Ballot(PostCommand, kind="ballot"):
    guilty: bool | None  # None withdraws the ballot


class AskTally(PostCommand, kind="ask_tally"):
    pass


class OrderInThread(PostCommand, kind="order_in_thread"):
    """A bold order in the game thread. It has no effect but a private reply."""

    text: str


class Order(MemberCommand, kind="order"):
    verb: str  # an ability's verb or alias; "use" for an item
    targets: tuple[int, ...] = ()
    item: str | None = None  # a key of `Ruleset.items`
    role: str | None = None  # the key of the role whose ability is borrowed
    text: str = ""
    performer: int | None = None  # the teammate who performs a shared ability; None is the sender
    source: str = field(default="", compare=False)  # the message as typed, shown to the hosts on rejection


class Cancel(MemberCommand, kind="cancel"):
    verb: str | None = None  # None cancels every order
    item: str | None = None
    hold: bool = False  # an explicit order to do nothing ("no kill"), which a leader can impose on the team


class SendChat(MemberCommand, kind="say"):
    """`question` and `answer` are a `SendChat` with `interrogation` set."""

    text: str
    channel: str | None = None  # a RoomView.key; may be None if exactly one room is open
    interrogation: bool = False


class Whisper(MemberCommand, kind="whisper"):
    target: int
    text: str


class SaveWill(MemberCommand, kind="will"):
    text: str  # an empty string erases the will


class RequestEarlyDawn(MemberCommand, kind="sleep"):
    wanted: bool = True  # False withdraws the request


class ContactHosts(MemberCommand, kind="ask"):
    text: str
    topic: RequestTopic = "question"
    url: str = ""  # the post's URL, if the request was made in the game thread
    is_silent: bool = False  # the sender gets no receipt


class DeclineProposal(MemberCommand, kind="decline_proposal"):
    """The reply "no" to the proposed reading of a rejected order."""


class ShowHelp(MemberCommand, kind="help"):
    pass


class ShowSeat(MemberCommand, kind="me"):
    """The PM `me`, which asks for the sender's role, items and orders."""


class ParseFailure(MemberCommand, kind="misread"):
    """A line that the parser rejected. The engine answers with `CommandRejected`."""

    reason: str
    text: str = ""
    candidates: tuple[str, ...] = ()
    verb: str = ""
    is_order: bool = False  # an attempt at an order, which is recorded for the hosts
    proposal: Order | Cancel | None = None
