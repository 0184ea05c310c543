"""Plays a rehearsal script and reports every message that the bot sent."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from modbot.config import SiteConfig
from modbot.engine.state import State
from modbot.errors import ModbotError
from modbot.practice.in_memory_forum import BASE_URL
from modbot.practice.in_memory_game import STEP, InMemoryGame, SentMessage
from modbot.practice.script import ScriptStep, load_script
from modbot.rendering.dialects import JOINER

_LINK = re.compile(rf"(?<!\\)\[((?:\\.|[^\]\\])*)\]\({BASE_URL}\S*?\)| ?<{BASE_URL}\S*?>")
_MARKUP = re.compile(rf"\\(?P<escaped>.)|(?P<code>`[^`]*`)|\*| +(?=\n)|{JOINER}")
_OUTAGE_TITLES = {
    "bot": "The bot stops polling",
    "pms": "The forum's PMs go down",
    "forum": "The forum goes down",
    "over": "The outage ends",
}


@dataclass(frozen=True, slots=True)
class StepResult:
    title: str
    sent: list[SentMessage]


@dataclass(frozen=True, slots=True)
class Rehearsal:
    step_results: list[StepResult]
    state: State
    flags: list[tuple[str, str]]  # the player and the rule
    opening_post: str

    @property
    def alive(self) -> list[str]:
        return [seat.name for seat in self.state.living]

    @property
    def winners(self) -> list[str]:
        return [self.state.seats[seat].name for seat in self.state.winners]

    def to_json(self) -> dict[str, object]:
        return {
            "alive": self.alive,
            "winners": self.winners,
            "messages": [
                {"to": sent.to, "subject": sent.subject, "text": _strip_markdown(sent.text)}
                for step_result in self.step_results
                for sent in step_result.sent
            ],
            "opening_post": _strip_markdown(self.opening_post),
            "flags": [{"player": player, "rule": rule} for player, rule in self.flags],
        }

    def format_lines(self) -> Iterator[str]:
        for step_result in self.step_results:
            yield f"== {step_result.title}\n"
            for sent in step_result.sent:
                yield f"To {sent.to}, {sent.time:%a %H:%M}:"
                text = _strip_markdown(_LINK.sub(r"\1", sent.text))  # URLs of the in-memory forum cannot be opened
                yield from (f"    {line}".rstrip() for line in [*text.split("\n"), ""])
        yield f"== {self.state.current_phase.label}\n"
        yield f"Flags: {', '.join(f'{player} ({rule})' for player, rule in self.flags) or 'none'}"
        yield f"Alive: {', '.join(self.alive) or 'nobody'}"
        if self.state.running and (early_winners := [seat.name for seat in self.state.seats if seat.won]):
            yield f"Sure to win: {', '.join(early_winners)}"
        yield f"Winners: {', '.join(self.winners) or ('none yet' if self.state.running else 'nobody')}"


def run_rehearsal(path: Path, home: Path) -> Rehearsal:
    script = load_script(path, home)
    edits = any(step.edit or step.delete for step in script.steps)
    game = InMemoryGame(
        script.ruleset,
        script.seed,
        home=home,
        rereads=2 if edits else 0,
        digest=SiteConfig.model_fields["digest"].default,
    )
    game.poll = timedelta(hours=1 if game.game.rules.conduct.prods else 6)  # prods and tallies need polls
    game.forum.registers_unknown_members = True  # a control may name a replacement or a spectator
    location = "seats"
    try:
        names = {name.casefold(): seat.player for seat in script.seats for name in (seat.player, *seat.partners)}
        seats = [
            game.build_seat(
                script_seat.player,
                script_seat.role,
                script_seat.items,
                script_seat.target and names[script_seat.target.casefold()],
            )
            for script_seat in script.seats
        ]
        step_results = [StepResult("The deal", game.deal_seats(seats))]
        step_results += [
            StepResult(f"{partner} joins {seat.player}", game.add_partner(seat.player, partner))
            for seat in script.seats
            for partner in seat.partners
        ]
        step_results += [StepResult(f"The host opens a room for {key}", game.create_room(key)) for key in script.rooms]
        state, opened_early = game.state, False
        for number, step in enumerate(script.steps, 1):
            location, counter = f"steps[{number}]", state.phase_count
            # If a hammer has already opened the night, `until = "night"` must not advance to the next night.
            is_phase_reached = opened_early and step.until == state.phase
            step_results.append(StepResult(f"Until {step.until}", []) if is_phase_reached else _play_step(step, game))
            state = game.state
            opened_early = (opened_early and (step.post or step.outage) is not None) or (
                state.phase_count != counter and not (step.until or step.wait)
            )
        if digests := game.flush_digests():
            step_results.append(StepResult("The last digests of chat", digests))
    except ModbotError as error:
        raise ModbotError(f"{path}: {location}: {error}") from None
    flags = [(flag.player, flag.rule) for flag in game.flags]
    return Rehearsal(step_results, state, flags, game.opening_post)


def _play_step(step: ScriptStep, game: InMemoryGame) -> StepResult:
    if step.outage is not None:
        return StepResult(_OUTAGE_TITLES[step.outage], game.set_outage(None if step.outage == "over" else step.outage))
    if step.player and (game.outage == "forum" or (game.outage == "pms" and step.pm is not None)):
        return StepResult(f"{step.player} cannot get through: {step.text or step.subject}", game.advance_time(STEP))
    if step.host is not None and game.outage in ("pms", "forum"):
        return StepResult(f"The host uses the dashboard: {step.host}", game.queue_control(step.host))
    if step.post is not None:
        title = f"{step.post} posts{f' in {step.room}' if step.room else ''}: {step.text}"
        return StepResult(title, game.add_post(step.post, step.text, step.room))
    if step.pm is not None:
        sent = game.send_pm(step.pm, step.text or ".", step.subject)  # forums reject an empty body
        return StepResult(f"{step.pm} sends: {step.text or step.subject}", sent)
    if step.edit is not None:
        return StepResult(f"{step.edit} edits a post to: {step.text}", game.edit_post(step.edit, step.text, step.room))
    if step.delete is not None:
        return StepResult(f"{step.delete} deletes a post", game.delete_post(step.delete, step.room))
    if step.host is not None:
        return StepResult(f"The host sends: {step.host}", game.send_control(step.host))
    if step.wait is not None:
        return StepResult(f"Waiting {step.wait / timedelta(hours=1):.3g} h", game.advance_time(step.wait))
    return StepResult(f"Until {step.until}", game.advance_to_phase(str(step.until)))


def _strip_markdown(markdown: str) -> str:
    """Return the displayed text, so that a search for a name or phrase is not defeated by escapes."""
    return _MARKUP.sub(lambda match: match["code"] or match["escaped"] or "", markdown)
