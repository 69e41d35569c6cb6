"""The boards of the Renshin drills. They use lanes 1 to 3, which every reading of the field has."""

from tutor.games.interfaces.drills import Topic
from tutor.games.renshin.tools.drills import clashes, permissions, turn

_HARM = ("RS-10.1", "RS-8.2", "RS-8.3")

TOPICS = {
    "RS-4.7": Topic(turn.ability_cost, ("RS-8.3",)),
    "RS-5.8": Topic(permissions.first_turn, ("RS-7.3", "RS-8.2", "RS-8.5")),
    "RS-6.2": Topic(turn.income),
    "RS-7.1": Topic(turn.sacrifice),
    "RS-7.5": Topic(permissions.henshin, ("RS-7.3",)),
    "RS-7.7": Topic(turn.level_up, ("RS-7.3", "RS-7.6")),
    "RS-8.4": Topic(clashes.finisher, ("RS-9.9", *_HARM)),
    "RS-8.5": Topic(permissions.shields),
    "RS-8.9": Topic(clashes.combination, ("RS-9.3", "RS-10.1")),
    "RS-9.1": Topic(permissions.change_form, ("RS-9.10",)),
    "RS-9.3": Topic(clashes.block, _HARM),
    "RS-9.7": Topic(clashes.group_block, _HARM),
    "RS-9.9": Topic(clashes.dodge, _HARM),
    "RS-9.12": Topic(clashes.counter, _HARM),
    "RS-10.2": Topic(clashes.defeat, ("RS-9.5", "RS-10.1")),
    "RS-11.1": Topic(turn.refill, ("RS-6.1",)),
    "RS-12.2": Topic(turn.last_shield, ("RS-8.5", "RS-12.1")),
    "RS-12.3": Topic(permissions.capture),
    "RS-13.6": Topic(permissions.utilities, ("RS-13.5",)),
    "RS-14.2": Topic(permissions.crowd_control, ("RS-9.3", "RS-9.9", "RS-9.12")),
    "RS-15.2": Topic(turn.duration, ("RS-14.3",)),
    "RS-15.3": Topic(clashes.true_damage, ("RS-9.9",)),
}
