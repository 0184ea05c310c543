"""Events that carry a host's own text."""

from modbot.engine.events.audience import Event


class ProseInserted(Event, kind="narrated", template="public/narrated"):
    """Prose that a host wrote in advance. It replaces the stock flavour of its post."""

    text: str


class HostMessaged(Event, kind="host_messaged", template="private/host_messaged"):
    text: str


class Warned(Event, kind="warned", template="private/warned"):
    reason: str


class HostChatSent(Event, kind="host_spoke", template="private/host_spoke"):
    """A host's message in the built-in channel of the dead or of the spectators, which has no relay."""

    channel: str  # the channel's key
    channel_name: str
    text: str
