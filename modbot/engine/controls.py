"""Commands from hosts. The caller checks the author's permission; the engine logs each control."""

from dataclasses import field
from datetime import datetime, timedelta

from modbot.engine.commands import Command
from modbot.engine.record import Record
from modbot.records import Account


class Control(Command):
    """Role, item and team arguments hold the text that the host typed, not ruleset keys."""

    by: Account
    reason: str = field(default="", kw_only=True)
    public: bool = field(default=False, kw_only=True)  # `reason` may be published


class FixedSeat(Record):
    account: Account
    role: str
    items: tuple[str, ...] = ()
    target: str | None = None  # a player's name, for a role that is dealt one


class Start(Control, kind="start"):
    seats: tuple[FixedSeat, ...] = ()  # if set, exactly these seats are dealt, whatever the ruleset's ratios


class AddPlayer(Control, kind="add_player"):
    account: Account
    reserve: bool = False


class RemovePlayer(Control, kind="remove_player"):
    """Removes `account` from the sign-ups or the reserves."""

    account: Account


class BarMember(Control, kind="bar"):
    account: Account
    barred: bool = True


class AppointStaff(Control, kind="appoint"):
    account: Account
    host: bool = False  # False appoints a moderator
    spoilers: bool = False  # always true for a host


class DismissStaff(Control, kind="dismiss"):
    account: Account


class ShowDeal(Control, kind="show_deal"):
    redeal: bool = False
    role_pms: bool = False
    account: Account | None = None  # with `role_pms`, show only this member's


class AssignRole(Control, kind="assign"):
    account: Account
    role: str | None  # None removes the assignment


class SetAlias(Control, kind="alias"):
    seat: int
    alias: str
    remove: bool = False


class Replace(Control, kind="replace"):
    seat: int
    account: Account | None = None  # None takes the first reserve


class AddPartner(Control, kind="add_partner"):
    player: Account
    account: Account


class RemovePartner(Control, kind="remove_partner"):
    account: Account


class ResendRole(Control, kind="resend_role"):
    seat: int


class Extend(Control, kind="extend"):
    length: timedelta


class SetDeadline(Control, kind="set_deadline"):
    """Sets the phase's deadline or, during sign-ups, the time at which the game starts automatically."""

    deadline: datetime


class Pause(Control, kind="pause"):
    outage: bool = False  # the forum was down: votes that get through still count


class Resume(Control, kind="resume"):
    at_least: timedelta = timedelta(0)  # the minimum time remaining after the resume


class EndPhase(Control, kind="end_phase"):
    """Resolves the phase as its deadline would."""


class EndGame(Control, kind="end_game"):
    teams: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()  # if `teams` and `seats` are both empty, nobody wins


class SetVote(Control, kind="set_vote"):
    """Sets the vote of `seat`. Under the trial procedure it sets an accusation or, with `guilty`, a ballot."""

    seat: int
    target: int | None  # None withdraws the vote
    guilty: bool | None = None


class RuleOnVote(Control, kind="rule_on_vote"):
    """Sets the vote in one of today's posts, at that post's position in the vote order."""

    post: str
    target: int | None = None  # None: the post holds no vote
    unvote: bool = False
    alias: bool = False  # store the name in the post as an alias of `target`
    # For a post in which no vote was found: its author, its URL, and those of today's votes that follow it.
    voter: int | None = None
    url: str = ""
    later_posts: tuple[str, ...] = ()
    guilty: bool | None = None  # for a trial ballot, in place of `target`


class SetExtraVotes(Control, kind="set_extra_votes"):
    seat: int
    votes: int  # public extra votes against `seat`, which last until changed


class SetOrder(Control, kind="set_order"):
    seat: int
    verb: str
    targets: tuple[int, ...] = ()
    item: str | None = None
    role: str | None = None
    cancel: bool = False
    text: str = ""  # for an ability that carries a message
    performer: int | None = None


class RuleOnOrder(Control, kind="rule_on_order"):
    """Accepts the proposed reading of a rejected order, or dismisses the order."""

    number: int
    accept: bool


class AnswerRequest(Control, kind="answer_request"):
    number: int
    text: str = ""  # sent to the player; empty closes the request without a message


class KillPlayer(Control, kind="kill_player"):
    seat: int
    modkill: bool = False  # triggers no reaction, and prevents revival by a role
    flip: str = ""  # the role to reveal under a manual ruleset


class RevivePlayer(Control, kind="revive_player"):
    seat: int


class SetRole(Control, kind="set_role"):
    seat: int
    role: str


class GiveItem(Control, kind="give_item"):
    seat: int
    item: str
    take: bool = False


class WithholdWill(Control, kind="withhold_will"):
    seat: int
    withheld: bool = True


class Announce(Control, kind="announce"):
    text: str


class AdvertiseSeat(Control, kind="advertise_seat"):
    seat: int


class ConfirmRole(Control, kind="confirm_role"):
    seat: int


class AddSpectator(Control, kind="add_spectator"):
    account: Account
    remove: bool = False


class MessagePlayer(Control, kind="message_player"):
    seat: int
    text: str


class WarnPlayer(Control, kind="warn_player"):
    seat: int


class WriteProse(Control, kind="write_prose"):
    occasion: str  # "opening", "ending", "start of Day 2" or "end of Night 1"; empty for the death of `seat`
    seat: int | None
    text: str  # an empty string clears the prose
    entrant: Account | None = None  # in place of `seat`, before the deal


class SetLock(Control, kind="set_lock"):
    locked: bool


class SetPhaseLength(Control, kind="set_phase_length"):
    phase: str  # "day" or "night"
    length: timedelta


class SendHostChat(Control, kind="speak"):
    channel: str  # a channel's key, name or alias
    text: str
