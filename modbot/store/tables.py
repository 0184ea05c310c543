"""The tables of sites, games and their inputs. A field's name is its column's name, unless it has a `column_name`."""

from peewee import BooleanField, IntegerField, TextField

from modbot.decider.messages import DeliveryStatus as DeliveryStatus
from modbot.decider.messages import Priority as Priority
from modbot.records import Account
from modbot.store.outbox_table import OutboxRow as OutboxRow
from modbot.store.rows import Row as Row
from modbot.store.rows import create_optional_time_field as create_optional_time_field
from modbot.store.rows import create_time_field as create_time_field
from modbot.store.rows import db as db


class SiteRow(Row):
    name = TextField(unique=True)
    url = TextField()
    parser = TextField()
    bot_id = TextField(default="")
    bot_name = TextField(default="")
    cursor = TextField(null=True)  # the read position in the inbox
    through = create_optional_time_field()  # every PM sent before this is stored
    timeline = TextField(default="{}")  # JSON: see worker/timeline.py

    class Meta:
        table_name = "site_row"


class RulesRow(Row):
    """A ruleset as it stood when a game froze it. Games with the same rules share a row."""

    digest = TextField(unique=True)
    json = TextField()

    class Meta:
        table_name = "rules_row"


class GameRow(Row):
    tag = TextField(unique=True, collation="NOCASE")
    site = TextField(index=True)
    created = create_time_field()
    source = TextField()  # the ruleset's name or path, which is reloaded until the deal
    rules = TextField()  # a RulesRow digest
    active = BooleanField(default=True)  # the game is still polled

    thread = TextField()
    thread_url = TextField()
    cursor = TextField(null=True)
    # After a move, the old thread is read until the notice of the move has been posted in it.
    previous_thread = TextField(null=True, column_name="leaving")
    previous_cursor = TextField(null=True, column_name="leaving_cursor")
    through = create_optional_time_field()  # every input up to this time has been applied
    polled = create_optional_time_field()  # the last complete poll, by this machine's clock
    rereads = IntegerField(default=0)  # the number of re-read requests made
    reread_votes = IntegerField(default=0)  # the post numbers after which the sweeps of worker/rereading.py continue
    reread_commands = IntegerField(default=0)
    reread_recent = IntegerField(default=0)
    reread_phase = IntegerField(default=0)
    reread_all = IntegerField(default=0)
    posts = IntegerField(default=0)  # the number of stored posts
    # Restored from a backup, so the forum is searched for each message before it is sent.
    restored = BooleanField(default=False)

    class Meta:
        table_name = "game_row"


class StateRow(Row):
    """A game's state, with the game's id. It is separate from GameRow, which every poll rewrites."""

    state = TextField()
    memory = TextField()  # JSON: the nicknames that the vote parser has learned
    progress = TextField(default="{}")  # a GameProgress

    class Meta:
        table_name = "state_row"


class SnapshotRow(Row):
    """The state as a phase opened, for undo."""

    game = IntegerField(index=True)
    phase = TextField()
    state = TextField()
    last_event = IntegerField()
    last_outgoing = IntegerField()
    undone = BooleanField(default=False)

    class Meta:
        table_name = "snapshot_row"


class PostRow(Row):
    """A post as first seen. Each part of a double post that the forum merged has a row of its own."""

    game = IntegerField()
    thread = TextField()
    forum_id = TextField()
    part = IntegerField(default=0)
    number = IntegerField()  # in the order seen, from 1; a deletion does not shift it
    author_id = TextField()
    author_name = TextField()
    time = create_time_field()
    url = TextField()
    html = TextField()
    edited = BooleanField(default=False)  # the post had an edit notice when it was first seen
    edited_at = create_optional_time_field()  # the time in that notice
    change_marker = TextField(default="")  # `Post.unchanged_since`, as last seen
    merged = BooleanField(default=False)  # a later post had been appended to it, which may explain the notice
    revised = BooleanField(default=False)
    deleted = BooleanField(default=False)
    handled = BooleanField(default=False)
    phase = TextField(default="")
    acted = BooleanField(default=False)  # the post contained a command
    explanation = TextField(default="")

    class Meta:
        table_name = "post_row"
        indexes = (
            (("game", "forum_id", "part"), True),
            (("game", "number"), True),
            (("game", "handled", "time"), False),
            (("game", "thread", "deleted"), False),
            (("game", "author_id", "number", "deleted", "time"), False),  # activity, without reading the bodies
        )

    @property
    def author(self) -> Account:
        return Account(self.author_id, self.author_name)


class RevisionRow(Row):
    """A later text of a post or, if `html` is None, its deletion."""

    game = IntegerField()
    post = IntegerField(index=True)
    time = create_time_field()  # when it was noticed
    edited_at = create_optional_time_field()  # when the forum says that it was made
    html = TextField(null=True)
    handled = BooleanField(default=False)

    class Meta:
        table_name = "revision_row"
        indexes = ((("game", "handled"), False),)


class InboxRow(Row):
    site = TextField()
    forum_id = TextField()
    sender_id = TextField()
    sender_name = TextField()
    time = create_time_field()
    subject = TextField()
    html = TextField()
    url = TextField()
    others = TextField()  # JSON: [[id, name], ...]
    game = IntegerField(null=True)
    handled = BooleanField(default=False)
    idle = BooleanField(default=False)  # the PM had no effect besides a reply

    class Meta:
        table_name = "inbox_row"
        indexes = (
            (("site", "forum_id"), True),
            (("site", "sender_id", "time"), False),
            (("game", "handled"), False),
        )

    @property
    def sender(self) -> Account:
        return Account(self.sender_id, self.sender_name)


class ControlRow(Row):
    """A host's or moderator's control: both the queue and the log."""

    game = IntegerField(index=True)
    author_id = TextField()
    author_name = TextField()
    via = TextField()  # "pm", "cli" or "web"
    text = TextField()
    token = TextField(default="")  # random; it identifies a queued control in the cause of its messages
    precondition = TextField(default="{}")  # a Precondition
    call = TextField(default="")  # a ControlCall, if a form built the control
    time = create_optional_time_field()  # when it was executed
    handled = BooleanField(default=False, index=True)
    ok = BooleanField(default=False)
    reply = TextField(default="")  # plain text

    class Meta:
        table_name = "control_row"

    @property
    def author(self) -> Account:
        return Account(self.author_id, self.author_name)


class EventRow(Row):
    game = IntegerField(index=True)
    time = create_time_field()
    phase = TextField()
    post = IntegerField()  # the number of the latest post that had been read
    kind = TextField()
    public = BooleanField()
    json = TextField()
    undone = BooleanField(default=False)

    class Meta:
        table_name = "event_row"
        indexes = ((("game", "kind"), False),)


class ProblemRow(Row):
    """A condition that needs intervention. It is reported once, and stays open until it is cleared."""

    site = TextField()
    game = IntegerField(null=True)
    key = TextField()
    text = TextField()
    since = create_time_field()
    occurrence_count = IntegerField(default=0, column_name="times")
    is_reported = BooleanField(default=False, column_name="told")
    cleared = BooleanField(default=False, index=True)

    class Meta:
        table_name = "problem_row"


class AccountRow(Row):
    """A name that the site has resolved, for moderators listed in config.toml."""

    site = TextField()
    name = TextField(collation="NOCASE")
    account_id = TextField()

    class Meta:
        table_name = "account_row"
        indexes = ((("site", "name"), True),)
