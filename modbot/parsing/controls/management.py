"""The entries of the control table for the roster, the deal and the clock."""

from functools import partial

from modbot.engine import controls as game
from modbot.parsing import requests as worker
from modbot.parsing.controls.builders import LENGTH, MEMBER, NICKNAME, PLAYER, define_game_control, define_request
from modbot.parsing.controls.definition import ControlArgument

MANAGEMENT_GROUPS = {
    "General": [
        define_request(
            "status", worker.ShowStatus, "Show the phase, the deadline and what needs you.", staff_role="moderator"
        ),
        define_request("help", worker.ShowControls, "List the controls that you may use.", staff_role="moderator"),
        define_request("sign in", worker.SignIn, "Get a single-use link to the dashboard.", staff_role="moderator"),
    ],
    "Roster": [
        define_game_control("start", game.Start, "Deal and open the game, or stop waiting for confirmations."),
        define_game_control("add", game.AddPlayer, "Sign a member up.", MEMBER),
        define_game_control(
            "reserve", partial(game.AddPlayer, reserve=True), "Put a member on the list of reserves.", MEMBER
        ),
        define_game_control("remove", game.RemovePlayer, "Take a member off the sign-ups or the reserves.", MEMBER),
        define_game_control("bar", game.BarMember, "Decline a member's sign-up, in private.", MEMBER),
        define_game_control("unbar", partial(game.BarMember, barred=False), "Lift a bar.", MEMBER),
        define_game_control("alias", game.SetAlias, "Let a nickname stand for a player.", PLAYER, NICKNAME),
        define_game_control("unalias", partial(game.SetAlias, remove=True), "Forget a nickname.", PLAYER, NICKNAME),
        define_game_control(
            "replace",
            game.Replace,
            "Hand a seat to a member or the first reserve. With no reserve, advertise it.",
            PLAYER,
            ControlArgument("member", "account", "with", optional=True),
        ),
        define_game_control(
            "hydra",
            game.AddPartner,
            "Let a second account share a player's seat, role PM and vote.",
            MEMBER,
            ControlArgument("partner", "account", "with"),
        ),
        define_game_control("unhydra", game.RemovePartner, "Take one account out of a shared seat.", MEMBER),
        define_game_control("cohost", partial(game.AppointStaff, host=True), "Appoint a co-host.", MEMBER),
        define_game_control(
            "moderator",
            lambda at, by, member, spoilers: game.AppointStaff(at, by, member, spoilers=spoilers),
            "Appoint a moderator, who gets the flags.",
            MEMBER,
            ControlArgument("spoilers", "switch", "with spoilers", optional=True),
        ),
        define_game_control("unappoint", game.DismissStaff, "Remove a co-host or a moderator.", MEMBER),
        define_game_control("spectator", game.AddSpectator, "Add a spectator, who can never take a seat.", MEMBER),
        define_game_control("remove spectator", partial(game.AddSpectator, remove=True), "Remove one.", MEMBER),
        define_game_control("deal", game.ShowDeal, "Look at the deal. This shows you every role."),
        define_game_control(
            "show pms",
            lambda at, by, member: game.ShowDeal(at, by, role_pms=True, account=member),
            "Read every role PM, or one member's.",
            ControlArgument("member", "account", optional=True),
        ),
        define_game_control("redeal", partial(game.ShowDeal, redeal=True), "Draw another deal, before the start."),
        define_game_control(
            "assign",
            game.AssignRole,
            "Fix a member's role, before the start.",
            MEMBER,
            ControlArgument("role", "role", "as"),
        ),
        define_game_control(
            "unassign", partial(game.AssignRole, role=None), "Leave a member's role to the deal again.", MEMBER
        ),
        define_game_control("confirm", game.ConfirmRole, "Record that a player has confirmed their role.", PLAYER),
        define_game_control("resend role", game.ResendRole, "Send a player their role again.", PLAYER),
        define_request("prod", worker.Prod, "Prod a player now.", PLAYER),
        define_request(
            "away",
            worker.SetAbsence,
            "Record an absence, which holds off prods.",
            PLAYER,
            ControlArgument("time", "time", "until"),
        ),
        define_request("back", partial(worker.SetAbsence, until=None), "End an absence.", PLAYER),
    ],
    "Clock": [
        define_game_control("extend", game.Extend, "Move the deadline later.", ControlArgument("length", "length")),
        define_game_control(
            "deadline",
            game.SetDeadline,
            "Set the deadline or, in sign-ups, the start.",
            ControlArgument("time", "time"),
        ),
        define_game_control("pause", game.Pause, "Stop the clock."),
        define_game_control("resume", game.Resume, "Start the clock again, with the time that was left."),
        define_game_control("end phase", game.EndPhase, "Act as if the deadline had come."),
        define_game_control(
            "day length",
            lambda at, by, length: game.SetPhaseLength(at, by, "day", length),
            "Set the length of later days.",
            LENGTH,
        ),
        define_game_control(
            "night length",
            lambda at, by, length: game.SetPhaseLength(at, by, "night", length),
            "Set the length of later nights.",
            LENGTH,
        ),
        define_game_control(
            "lock", partial(game.SetLock, locked=True), "Lock the thread until the next phase. The clock runs on."
        ),
        define_game_control("unlock", partial(game.SetLock, locked=False), "Unlock it until the next phase."),
        define_request("move", worker.MoveThread, "Go on in a new thread.", ControlArgument("address", "word", "to")),
        define_game_control(
            "end game",
            lambda at, by, winners: game.EndGame(at, by, *(winners or ())),
            "End the game. Name the teams or players that win, if any do.",
            ControlArgument("winners", "winners", "for", optional=True),
        ),
    ],
}
