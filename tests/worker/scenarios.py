"""A seven-player classic game, with helpers to inspect it and to inject forum failures."""

from contextlib import contextmanager
from datetime import timedelta

from modbot.practice.in_memory_forum import to_account
from modbot.practice.in_memory_game import HOST, SITE, InMemoryGame
from modbot.store.games import queue_control
from modbot.store.outbox import list_unsent
from modbot.worker.worker import Worker

ROLES = {"Ada": "Cop", "Bob": "Doctor", "Cy": "Mafia Goon"} | dict.fromkeys(["Dov", "Eli", "Fen", "Gus"], "Townie")


def start_classic_game(ruleset="classic", rereads=0, **options):
    game = InMemoryGame(ruleset, rereads=rereads, **options)
    game.deal_seats([game.build_seat(name, role) for name, role in ROLES.items()])
    return game


def hammer_player(game, target="Dov"):
    """Return the messages that the last vote caused."""
    return [game.add_post(voter, f"**vote {target}**") for voter in ["Ada", "Bob", "Cy", "Eli"]][-1]


def start_game_at_night(**options):
    game = start_classic_game(**options)
    hammer_player(game)
    return game


def start_game_with_wagon(**options):
    """Return a game on Day 1 in which one more vote hammers Dov."""
    game = start_classic_game(**options)
    for voter in ["Ada", "Bob", "Cy"]:
        game.add_post(voter, "**vote Dov**")
    return game


def advance_to_deadline(game, offset, *, should_poll=True):
    game.advance_clocks(game.state.clock.deadline + offset - game.board.get_time())
    if should_poll:
        game.run_until_idle()


def run_queued_control(game, text):
    return queue_control(game.game.row, to_account(game.board.ensure_member(HOST)), text, "cli").id


def get_votes(game):
    seats = game.state.seats
    current_votes = game.state.today.votes.items()
    return {seats[voter].name: seats[vote.target].name for voter, vote in current_votes}


def list_dead_names(game):
    return [seat.name for seat in game.state.seats if not seat.alive]


def get_phase_label(game):
    return game.state.current_phase.label


def join_texts_to(sent, to):
    return "\n".join(message.text for message in sent if message.to == to)


def list_unsent_messages(game):
    return list_unsent(game.game.row.id)


def restart_worker(game):
    game.worker = Worker(game.worker.config, {SITE: game.forum}, game.clock)


def add_unpolled_post(game, name, text, thread=None):
    """Add a post without running the worker."""
    game.advance_clocks(timedelta(seconds=10))
    return game.board.add_post(thread or game.thread, game.board.ensure_member(name), text)


def add_unpolled_pm(game, name, text, subject=""):
    game.advance_clocks(timedelta(seconds=10))
    return game.board.send_message(game.board.ensure_member(name), [game.forum.bot], subject, text)


def run_polls(game, times=1, every=timedelta(minutes=1)):
    for _ in range(times):
        game.advance_clocks(every)
        game.worker.run_cycle()


@contextmanager
def inject_failure(game, error, *methods, afterwards=False, when=lambda *_: True):
    """Make the forum's `methods` raise `error`, instead of running or, if `afterwards`, after running."""

    def wrap_method(original):
        def call(*arguments):
            if not when(*arguments):
                return original(*arguments)
            if afterwards:
                original(*arguments)
            raise error

        return call

    for method in methods:
        setattr(game.forum, method, wrap_method(getattr(game.forum, method)))
    try:
        yield
    finally:
        for method in methods:
            delattr(game.forum, method)
