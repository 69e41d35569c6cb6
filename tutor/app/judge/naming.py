"""A profile's name stands for what was handed out under it, so an edited copy says so."""

from __future__ import annotations

from dataclasses import replace

from tutor.app.kit.storage import Storage
from tutor.engine.document import Doc
from tutor.files.profile import DEFAULT_PROFILE, LONGEST_NAME, Profile, profile_from_doc

# Changed readings never go out under the name of the defaults.
UNNAMED = "Custom readings"
_CHANGED = " (changed)"
# The name that was typed in this browser and has not been shared yet.
_DRAFT = "profile.draft"
# The profile as it was before it was first changed.
_ISSUED = "profile.issued"


def is_named(profile: Profile) -> bool:
    return profile.name not in ("", DEFAULT_PROFILE.name, UNNAMED)


def is_marked(profile: Profile) -> bool:
    return profile.name.endswith(_CHANGED)


def _anonymous(profile: Profile) -> Profile:
    default = replace(profile, name=DEFAULT_PROFILE.name)
    return default if default == DEFAULT_PROFILE else replace(profile, name=UNNAMED)


def _marked(name: str) -> str:
    return name.removesuffix(_CHANGED)[: LONGEST_NAME - len(_CHANGED)].rstrip() + _CHANGED


def renamed(storage: Storage, profile: Profile, typed: str) -> Profile:
    profile = replace(profile, name=" ".join(typed.split())[:LONGEST_NAME].rstrip())
    storage.save(_DRAFT, profile.name)
    return profile if is_named(profile) else _anonymous(profile)


def handed_over(storage: Storage) -> None:
    """The profile in force was shared, or came from someone else."""
    storage.remove(_DRAFT)


def edited(storage: Storage, before: Profile, after: Profile) -> Profile:
    """`after`, under the name that it may bear."""
    if not is_named(before):
        return _anonymous(after)
    if after == before or storage.load(_DRAFT, str) == before.name:
        return after
    issued = storage.load(_ISSUED, lambda data: profile_from_doc(Doc(data)))
    if issued is None or _marked(issued.name) != before.name:
        storage.save(_ISSUED, (issued := before).to_data())
    as_issued = replace(after, name=issued.name) == issued
    return issued if as_issued else replace(after, name=_marked(issued.name))
