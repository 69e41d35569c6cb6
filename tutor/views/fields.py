"""A field as a labelled form control."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from markupsafe import Markup

from tutor.engine.fields import Field, Kind
from tutor.views.html import NOTHING, fill

Attributes = Mapping[str, object]


def field_html(
    field: Field,
    name: str,
    value: object = None,
    attributes: Attributes | None = None,
    *,
    blank: str = "",
    names: Mapping[str, str] | None = None,
    hint: str = "",
) -> Markup:
    """`blank` offers a choice of nothing, so called. `names` replaces the labels of options."""
    shown = "" if value is None else value
    given = {"name": name, **(attributes or {})}
    match field.kind:
        case Kind.FLAG:
            return _tick(field.label, {**given, "value": "yes", "checked": bool(value)})
        case Kind.TICKS:
            return _ticks(field, name, value if isinstance(value, Collection) else ())
        case Kind.CHOICE:
            options = {"": blank, **field.options} if blank else field.options
            control = _select(given, options, str(shown), names or {})
        case Kind.EFFECTS:
            control = fill("<textarea{}>{}</textarea>", _written({"rows": 2, **given}), shown)
        case _:
            typed = {"type": "number" if field.kind is Kind.NUMBER else "text"}
            control = fill("<input{}>", _written({**typed, "name": name, "value": shown, **given}))
    note = fill("<small>{}</small>", hint) if hint else NOTHING
    return fill('<label class="tutor-field">{} {}{}</label>', field.label, control, note)


def _written(attributes: Attributes) -> Markup:
    """True is an attribute with no value. False and None are left out."""
    return NOTHING.join(
        fill(" {}", key) if value is True else fill(' {}="{}"', key, value)
        for key, value in attributes.items()
        if value is not None and value is not False
    )


def _tick(label: str, attributes: Attributes) -> Markup:
    box = _written({"type": "checkbox", **attributes})
    return fill('<label class="tutor-flag"><input{}> {}</label>', box, label)


def _ticks(field: Field, name: str, ticked: Collection[object]) -> Markup:
    boxes = NOTHING.join(
        _tick(label, {"name": name, "value": option, "checked": option in ticked})
        for option, label in field.options.items()
    )
    group = (
        '<fieldset data-key="{}"><legend>{}</legend><div class="tutor-flags">{}</div></fieldset>'
    )
    return fill(group, name, field.label, boxes)


def _select(
    attributes: Attributes, options: Mapping[str, str], chosen: str, names: Mapping[str, str]
) -> Markup:
    # A value that is not on offer stays in sight, to be mended.
    if chosen not in options:
        options = {chosen: chosen, **options}
    items = NOTHING.join(
        fill(
            "<option{}>{}</option>",
            _written({"value": option, "selected": option == chosen}),
            names.get(label, label),
        )
        for option, label in options.items()
    )
    return fill("<select{}>{}</select>", _written(attributes), items)
