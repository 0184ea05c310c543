"""Serialises a form as a browser would, so that a profile need not name its tokens."""

from collections.abc import Mapping, Sequence

from modbot.forums.scraper.document import Element
from modbot.forums.scraper.layout import FormAction
from modbot.forums.scraper.selection import select_all, select_first

type FormFields = list[tuple[str, str]]
_UNSUBMITTED_TYPES = {"submit", "button", "image", "reset", "file"}


def fill_form(form: Element, action: FormAction, values: Sequence[Mapping[str, str]]) -> FormFields:
    """Return the form's default fields overridden by `action.fill`, which is formatted once per item of `values`."""
    overrides = dict.fromkeys(
        (name.format_map(substitutions), value.format_map(substitutions))
        for substitutions in values
        for name, value in action.fill.items()
    )
    replaced = {name for name, _ in overrides} | set(action.omit)
    return [field for field in get_default_fields(form) if field[0] not in replaced] + list(overrides)


def get_default_fields(form: Element) -> FormFields:
    fields = []
    for control in select_all(form, "input[name], textarea[name], select[name]"):
        name, input_type = control.get("name", ""), control.get("type", "").lower()
        if "disabled" in control.attrib or input_type in _UNSUBMITTED_TYPES:
            continue
        if control.tag == "textarea":
            fields.append((name, control.text or ""))
        elif control.tag == "select":
            if option := select_first(control, "option[selected]") or select_first(control, "option"):
                fields.append((name, option.get("value", option.text or "")))
        elif input_type not in ("checkbox", "radio"):
            fields.append((name, control.get("value", "")))
        elif "checked" in control.attrib:  # a checked box keeps a thread locked when a moderator replies
            fields.append((name, control.get("value", "on")))
    return fields
