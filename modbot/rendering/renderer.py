"""`Renderer`, the entry point for rendering every message that the bot sends."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from modbot.engine.events import public
from modbot.engine.events.audience import THREAD, Audience, Event
from modbot.engine.events.messages import ProseInserted
from modbot.rendering import environment, splitting
from modbot.rendering.dialects import DEADLINE, render_markup
from modbot.rendering.environment import TemplateError
from modbot.rendering.escaping import OutputFormat
from modbot.rendering.messages import RenderedMessage, get_category, get_topic, group_by_recipient, sort_for_recipient
from modbot.rules.ruleset import Ruleset


@dataclass(frozen=True, slots=True)
class Renderer:
    """Cheap to construct, since compiled templates are cached per process."""

    dialect: OutputFormat = "plain"
    home: Path | None = None  # holds the host's templates/
    voice: str = ""  # a subdirectory of templates/ that is searched before the common templates
    zone: str = "UTC"
    word: str = "lynch"  # the ruleset's `day.word`
    on_error: Callable[[TemplateError], None] | None = None  # if set, errors fall back to the shipped template

    def render_template(self, name: str, /, **data: object) -> str:
        return render_markup(self._render_marked(name, data), self.dialect)

    def render_events(
        self, events: Iterable[Event], rules: Ruleset, tag: str = "", prose: str = "", *, is_outdated: bool = False
    ) -> list[RenderedMessage]:
        """Return one message for each recipient of `events`, in order. `prose` is prepended to the public post.

        If `is_outdated`, the situation that the post announces has already ended.
        """
        events_by_recipient = group_by_recipient(events)
        is_game_over = any(isinstance(event, public.GameEnded) for event in events_by_recipient.get(THREAD, ()))
        common = {"rules": _strip_secrets(rules), "tag": tag, "over": is_game_over, "is_outdated": is_outdated}
        messages = []
        for to, recipient_events in events_by_recipient.items():
            has_prose = to == THREAD and (
                bool(prose) or any(isinstance(event, ProseInserted) for event in recipient_events)
            )
            # The hosts' phase report summarizes the public events of the same step.
            extra = {"public_events": events_by_recipient.get(THREAD, [])} if to.who == "hosts" else {}
            with environment.omit_stock_flavour(has_prose):
                parts = self._render_parts(
                    sort_for_recipient(recipient_events), to, common | extra, prose if to == THREAD else ""
                )
            if text := render_markup("\n\n".join(parts), self.dialect):
                subject = replace(self, dialect="plain").render_template(
                    "parts/subject", to=to.who, topic=get_topic(recipient_events), **common
                )
                messages.append(
                    RenderedMessage(to, " ".join(subject.split()), text, min(map(get_category, recipient_events)))
                )
        return messages

    def format_time(self, timestamp: datetime) -> str:
        return self.render_template("parts/time", time=timestamp.astimezone(ZoneInfo(self.zone)))

    def fill_deadline(self, text: str, deadline: datetime) -> str:
        return text.replace(DEADLINE, self.format_time(deadline))

    def fill_length(self, text: str, length: timedelta | None) -> str:
        """State the deadline of a post that is not sent yet, by the `length` of the phase that it opens."""
        return text.replace(DEADLINE, self.render_template("notices/no_deadline_yet", length=length))

    def split_message(self, text: str, limit: int) -> list[str]:
        return splitting.split_message(text, limit, self.dialect)

    def _render_parts(
        self, events: Sequence[Event], to: Audience, common: Mapping[str, object], prose: str
    ) -> list[str]:
        kinds = [event.kind for event in events]
        # The `vary` index derives from the phase number, which is public and so leaks nothing.
        variant_index = next((max(event.phase.number - 1, 0) for event in events if hasattr(event, "phase")), 0)
        parts = [self._render_marked("parts/prose", {"text": prose})] if prose else []
        for index, event in enumerate(events):
            data = {**common, **vars(event), "to": to.who, "earlier": kinds[:index], "later": kinds[index + 1 :]}
            data["turn"] = max(event.phase.number - 1, 0) if hasattr(event, "phase") else variant_index
            if isinstance(event, public.DayClosed):
                data["victim"] = data.pop("lynched")  # `lynched` is reserved for the verb in every template
            parts.append(self._render_marked(event.template, data))
        return parts

    def _render_marked(self, name: str, data: Mapping[str, object]) -> str:
        stem = self.word.removesuffix("e")
        data = {
            "zone": ZoneInfo(self.zone),
            "lynch": self.word,
            "lynched": f"{stem}ed",
            "lynching": f"{stem}ion" if self.word.endswith("te") else self.word,
            **data,
        }
        try:
            return self._render_with_overrides(name, data)
        except TemplateError as error:
            if not (self.on_error and self.home):
                raise
            self.on_error(error)
            return environment.render_template(environment.get_environment(None, self.voice), name, data)

    def _render_with_overrides(self, name: str, data: Mapping[str, object]) -> str:
        """An error in a shipped template also names the host's templates that it loaded, which are the likely cause."""
        jinja = environment.get_environment(self.home, self.voice)
        try:
            return environment.render_template(jinja, name, data)
        except TemplateError as error:
            if not self.home or str(self.home / "templates") in str(error):
                raise
            with environment.track_templates() as used_names, suppress(TemplateError):
                environment.render_template(jinja, name, data)
            paths = (
                self.home / "templates" / voice / used for used in sorted(used_names) for voice in {self.voice, ""}
            )
            if not (overrides := [str(path) for path in paths if path.is_file()]):
                raise
            raise TemplateError(f"{error} It uses {', '.join(overrides)}; replace any outdated copy.") from None


def _strip_secrets(rules: Ruleset) -> Ruleset:
    deal = rules.deal.model_copy(update={"casts": {}, "sides": {}} | ({} if rules.deal.open else {"tables": {}}))
    roles = {
        key: role.model_copy(update={"safe_claim": "", "notes": ""}) if role.safe_claim or role.notes else role
        for key, role in rules.roles.items()
    }
    return rules.model_copy(update={"setup": (), "variants": (), "facts": {}, "deal": deal, "roles": roles})
