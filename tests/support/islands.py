"""Island games set out for a test.

Lava Falls, laid at 1a, gives this. 2h has a Kanohi, and 2m a large Rahi on a key.

    1m - 1g - 1a - 2a - 2g - 2h - 2i - 2d
                     \\------- 2m -------/
"""

import tinkertable as tt
from support.play import after
from tinkertable.games.families.island import names as n
from tinkertable.games.families.island.tokens import HAND

FACES = {n.face_name(back * 64 + which): back * 64 + which for back in range(3) for which in range(6)}


def space(name):
    return (int(name[:-1]) - 1) * 13 + "abcdefghijklm".index(name[-1])


def begun(name="makuta", players=2, **options):
    """The Toa are in the usual order, and seat 0 starts. In Infected the Temple is at 1c, as tile 2."""
    state = after(
        tt.load(name, {"players": players, **options}).new_state(), *(f"toa {toa}" for toa in n.TOA[:players])
    )
    if name != "bohrok":
        after(state, "roll 12", *["roll 1"] * (players - 1))
    return after(state, "tile Makuta's Temple", "lay 1c a") if name == "infected" else state


def lay(state, tile="Lava Falls", portal="1a", meeting=0):
    """Without using up a turn."""
    state.draw_tile([one.name for one in state.rules.tiles].index(tile))
    state.lay(space(portal), meeting)
    while state.view(None)["phase"] == "draw lock":
        state.apply(state.legal_actions()[0])
    state.turn = 0
    state.begin_turn()
    return state


def put(state, *spaces):
    for seat, name in enumerate(spaces):
        state.pawns[seat] = space(name)
    return state


def give(state, seat, *faces):
    for face in faces:
        token = state.add_token(FACES[face] // 64, HAND - seat)
        state.faces[token], state.known[token] = FACES[face], 1 << seat
    return state


def hand(state, seat, viewer="own"):
    return [token["face"] for token in state.view(seat if viewer == "own" else viewer)["hands"][seat]]


def lying(state, name, viewer=None):
    return [token["face"] or token["back"] for token in state.view(viewer)["tokens"].get(name, [])]


def pawns(state):
    return state.view(None)["pawns"]


def walk(state, to, roll=6):
    return after(state, "roll", f"roll {roll}", f"move {to}")


def steps_of(game, level, seed, most=5000):
    """Each state of a game, as it is played. It is one and the same object."""
    state, bot = game.new_state(), tt.bot(level, seed=seed)
    for _ in range(most):
        yield state
        if state.outcome:
            return
        state.apply(bot.choose(state))


def can_be_won(state):
    """Could someone win, if all helped and every die fell right? It knows the rules only from the rules page."""
    reached = [state.pawns[0]]
    for one in reached:
        reached += [other for other in state.neighbours(one) if other not in reached and state.rahi[other] < 0]
    if set(reached) != {one for one in state.spaces() if state.rahi[one] < 0} or bool(state.pile()) > bool(
        state.open_portals()
    ):
        return False
    # Each face-down token is still any that is left in the box, and so is each on a tile to come.
    loose = [token for token in range(len(state.where)) if state.where[token] != -1 and state.backs[token] < 3]
    most, free = -1, []
    while True:
        bonus = max(state.quest_rules.bonus(_best(free, toa), toa) for toa in state.toa)
        if (total := bonus + state.quest_rules.die(free)) == most:
            keys = {face % 64 for face in free if face // 64 == 2}
            locks = state.locks if len(state.locks) == 6 else state.game.locks
            return total > 18 and any(all(bit in keys for bit in range(6) if lock >> bit & 1) for lock in locks)
        most = total
        guards = {token: state.rahi[state.where[token]] if state.where[token] >= 0 else -1 for token in loose}
        strength = {
            rahi: state.faces[rahi] % 64 if state.faces[rahi] >= 0 else (7, 14, 20)[state.backs[rahi] - 3]
            for rahi in guards.values()
            if rahi >= 0
        }
        open_to_us = [token for token, rahi in guards.items() if rahi < 0 or strength[rahi] < total]
        free = [state.faces[token] for token in open_to_us if state.faces[token] >= 0]
        for back in range(3):
            if state.pile() or any(state.backs[token] == back and state.faces[token] < 0 for token in open_to_us):
                free += [64 * back + face for face, left in enumerate(state.in_the_box(back)) for _ in range(left)]


def _best(faces, toa):
    turaga = sorted((face for face in faces if face // 64 == 1), key=lambda face: face % 64 != toa)
    return [*turaga[:2], *{face for face in faces if face < 64}]
