import tinkertable as tt
from support.play import after, names
from tinkertable.games.families.duel.arena import SLOTS


def battle(red="a3", blue="e3", kit=None, foe_kit=None, **options):
    """Red to move, and neither has moved yet."""
    state = tt.load("hexfield", {"equipment": {"red": kit or {}, "blue": foe_kit or {}}, **options}).new_state()
    state.mover.slot, state.waiter.slot = SLOTS[red], SLOTS[blue]
    return state


def fighters(state, field):
    view = state.view(None)
    return [fighter[field] for fighter in (view.get("battle") or view)["fighters"]]


def targets(state, verb):
    return " ".join(sorted(name.split()[-1] for name in names(state, verb)))


def club(players=3, areas=(), **options):
    """At the first turn. Its battles are over in one hit, and the market has moved only cheap items."""
    options = {"players": players, "health": 1, "rolled_damage": False, **options}
    state = tt.load("hexclub", options).new_state()
    for member, area in zip(state.members, areas, strict=False):
        member.area = area
    return open_round(state)


def open_round(state):
    return after(state, "dearer Snare", "cheaper Boots", "restock Snare")


def won_by(state, victor):
    """Plays out the battle: the victor attacks when it can, and the other never does."""
    bot = tt.bot("random", 1)
    while state.view(None)["phase"] == "battle" and state.outcome is None:
        moves = [action for action in state.legal_actions() if not state.action_name(action).startswith("use")]
        wanted = [action for action in moves if state.is_attack(action) == (state.actor == victor)]
        state.apply(bot.rng.choice(wanted or moves))
    return state


def member(state, seat):
    return state.view(None)["members"][seat]
