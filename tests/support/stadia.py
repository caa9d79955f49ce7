import tinkertable as tt
from support.play import after
from tinkertable.options.values import values_of

ROSTER = values_of(tt.load("stadia").options)["roster"]
#: Neither Magic, Life nor Undead, for making up a team's numbers out of the way.
EXTRAS = {
    "sun": "a1 Gill Grunt, b1 Eruptor, c1 Boomer, d1 Lightning Rod, e1 Bash, "
    "f1 Flameslinger, g1 Drill Sergeant, h1 Sonic Boom",
    "moon": "a8 Wham-Shell, b8 Ignitor, c8 Drobot, d8 Warnado, e8 Prism Break, "
    "f8 Sunburn, g8 Trigger Happy, h8 Whirlwind",
}


def placed(sun, moon, facts="", extras=(0, 0), **options):
    """From lists such as "d4 Spyro, dead Hex"."""
    lines = facts.split(";")
    for (side, spare), figures, count in zip(EXTRAS.items(), (sun, moon), extras, strict=True):
        for figure in figures.split(", ") + spare.split(", ")[:count]:
            place, name = figure.split(" ", 1)
            lines.append(f"{place}: {side} {name}")
    return tt.load("stadia", options).new_state("\n".join(lines))


def with_stats(**stats):
    """The built-in roster, with these figures' four stats changed."""
    keys = "attack", "defense", "speed", "luck"
    return [row | dict(zip(keys, stats.get(row["name"], ()), strict=False)) for row in ROSTER]


def drafted(rolls=("roll 6", "roll 1"), **options):
    """Each side always takes the first figure that it may."""
    state = after(tt.load("stadia", options).new_state(), *rolls)
    while state.view(None)["phase"] == "draft":
        state.apply(state.legal_actions()[0])
    return state


def at(state, *squares):
    board = state.view(None)["board"]
    return [board[square]["name"] if square in board else None for square in squares]


def team(state, side=0):
    return state.view(None)["teams"][side]
