"""Lists a channel's members, and decides whether the channel can be bound to a private thread."""

from modbot.engine.rooms import list_rooms
from modbot.engine.selector_evaluation import list_memberships
from modbot.engine.state import Seat, State
from modbot.engine.step_context import StepContext
from modbot.errors import ModbotError, suggest_name
from modbot.records import Account
from modbot.rules.roles import Channel
from modbot.rules.ruleset import Ruleset

# These exist in every game, but only as a thread: the bot relays nothing in them.
DEAD, SPECTATORS = "dead", "spectators"
_BUILT_IN_NAMES = frozendict({DEAD: "Dead chat", SPECTATORS: "Spectators' chat"})


def is_bindable(channel: Channel) -> bool:
    """Return whether a thread can carry `channel`. A thread has one reader list, and cannot mask or mute anyone."""
    return not (channel.masked or channel.barred or channel.muted or channel.link)


def find_bindable_channel(rules: Ruleset, word: str) -> str:
    """Return the key of the channel that `word` names. Raise ModbotError if no thread can carry it."""
    folded = word.strip().casefold()
    keys = [key for key in rules.channels if key.casefold() == folded] or [
        key
        for key, channel in rules.channels.items()
        if folded in map(str.casefold, (channel.name, channel.word, *channel.aliases))
    ]
    bindable = [key for key in keys if is_bindable(rules.channels[key])]
    if len(bindable) == 1:
        return bindable[0]
    if bindable:
        raise ModbotError(f'"{word}" names several channels. Use one of: {", ".join(bindable)}.')
    if keys:
        channel = rules.channels[keys[0]]
        cause = "hides a speaker's name" if channel.masked else "admits or excludes players temporarily"
        raise ModbotError(f"{channel.name} cannot have a thread, because it {cause}. The bot relays it instead.")
    if folded in _BUILT_IN_NAMES:
        return folded
    raise ModbotError(f'There is no channel "{word}". {suggest_name(word, [*rules.channels, *_BUILT_IN_NAMES])}')


def get_channel_name(rules: Ruleset, key: str) -> str:
    return rules.channels[key].name if key in rules.channels else _BUILT_IN_NAMES.get(key, key)


def list_channel_seats(rules: Ruleset, state: State, key: str) -> list[Seat]:
    if (channel := rules.channels.get(key)) is None:
        return [seat for seat in state.seats if not seat.alive] if key == DEAD else []
    context = StepContext(rules, state)
    return [seat for seat in state.seats if list_memberships(context, seat, channel)]


def list_channel_accounts(rules: Ruleset, state: State, key: str) -> list[Account]:
    if key == SPECTATORS and key not in rules.channels:
        return list(state.spectators)
    return [account for seat in list_channel_seats(rules, state, key) for account in seat.accounts]


def is_channel_open(rules: Ruleset, state: State, key: str, seat: Seat | None) -> bool:
    if key not in rules.channels:
        return True
    return seat is not None and any(
        room.key == key and room.is_open for room in list_rooms(StepContext(rules, state), seat)
    )


def is_backlog_shared(rules: Ruleset, key: str) -> bool:
    """Whether a seat that joins the channel may read what was said earlier. The dead may; a recruit may not."""
    return key not in rules.channels or rules.channels[key].members.life == "dead"


def is_membership_known(rules: Ruleset, state: State, key: str) -> bool:
    """Whether each member may see the list of members, as a PM with several recipients shows it."""
    if key not in rules.channels or not is_bindable(rules.channels[key]):
        return False
    seats = list_channel_seats(rules, state, key)
    return is_backlog_shared(rules, key) or all(
        other is seat or other.id in seat.known_roles for seat in seats for other in seats
    )
