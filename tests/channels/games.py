"""Games for the tests of rooms, digests and flood limits."""

from datetime import timedelta

from modbot.practice.in_memory_game import InMemoryGame

ROLES = dict.fromkeys(["Ada", "Bob", "Cy"], "Mafia Goon") | {"Dov": "Doctor", "Eli": "Cop"}
ROLES |= dict.fromkeys(["Fen", "Gus", "Hal", "Ivy", "Jo"], "Vanilla Townie")


def start_game(ruleset="classic", roles=ROLES, rooms=(), **options):
    game = InMemoryGame(ruleset, rereads=0, **options)
    game.board.ensure_member("Zed")
    game.deal_seats([game.build_seat(name, role) for name, role in roles.items()])
    for channel in rooms:
        game.create_room(channel)
    return game


def start_night(**options):
    game = start_game(**options)
    game.send_control("end phase")
    return game


def get_texts(messages):
    """Return the text sent to each recipient."""
    return {
        to: "\n".join(message.text for message in messages if message.to == to)
        for to in dict.fromkeys(message.to for message in messages)
    }


def list_orders(game):
    return [(game.state.seats[order.seat].name, order.verb, order.targets) for order in game.state.orders]


def limit_writes(game, gap_seconds, pms_per_hour=None):
    """Give the forum a flood limit that posts and PMs share."""

    def get_write_delay(kind):
        now, written = game.board.get_time(), game.forum.written
        free_time = written[-1].time + timedelta(seconds=gap_seconds)
        if kind == "pm" and pms_per_hour and len(pms := game.forum.bot.sent) >= pms_per_hour:
            free_time = max(free_time, pms[-pms_per_hour].time + timedelta(hours=1))
        return max(free_time - now, timedelta())

    game.forum.get_write_delay = get_write_delay


def queue_pm(game, name, text):
    """Send a PM to the bot without letting it poll."""
    game.board.send_message(game.board.ensure_member(name), [game.forum.bot], "", text)
