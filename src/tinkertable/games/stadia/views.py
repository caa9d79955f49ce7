"""What everyone sees of a position. Skyland Stadia has no secrets."""

from typing import Any

from tinkertable.engine.listener import NONE
from tinkertable.games.common.squares import SQUARE_NAMES, count, each
from tinkertable.games.stadia.elements import ELEMENTS
from tinkertable.games.stadia.figures import Figures
from tinkertable.games.stadia.position import ARRANGING, BATTLE, DRAFT, PHASE_NAMES, REVIVAL_NAMES


def view_of(state: Figures) -> dict[str, Any]:
    drafting = state.phase <= DRAFT
    return {
        "phase": PHASE_NAMES[state.phase],
        "turn": state.mover,
        "roster": [_card(state, figure) for figure in range(len(state.rules.names))] if drafting else [],
        "needs": [name for element, name in enumerate(ELEMENTS) if drafting and state.needs(state.mover, element)],
        "board": {
            SQUARE_NAMES[square]: _card(state, state.figure_at(square))
            for square in each(state.figures(0) | state.figures(1))
        },
        "teams": [_team(state, side) for side in (0, 1)],
        "swapped": [name for bit, name in enumerate(ELEMENTS) if state.phase == ARRANGING and state.spent >> bit & 1],
        "die": state.face or None,
        "battle": _battle(state) if state.phase == BATTLE else None,
        "quiet_turns": state.quiet_turns,
    }


def dead_of(state: Figures, side: int) -> list[int]:
    standing = {state.figure_at(square) for square in each(state.figures(side))}
    return [figure for figure in state.team_of(side) if figure not in standing and state.phase > DRAFT]


def _card(state: Figures, figure: int) -> dict[str, Any]:
    owner = state.owner_of(figure)
    return {**vars(state.rules.source.roster[figure]), "seat": None if owner == NONE else owner}


def _team(state: Figures, side: int) -> dict[str, Any]:
    figures = len(state.team_of(side)) if state.phase <= DRAFT else count(state.figures(side))
    return {
        "figures": figures,
        "dead": sorted(state.rules.names[figure] for figure in dead_of(state, side)),
        "sacrifice": any(state.can_sacrifice(square) for square in each(state.figures(side))),
        "revival": REVIVAL_NAMES[state.revival(side)],
    }


def _battle(state: Figures) -> dict[str, Any]:
    return {
        "from": SQUARE_NAMES[state.attacker_square],
        "on": SQUARE_NAMES[state.battle_square],
        "sacrificed": [state.has_sacrificed(side) for side in (0, 1)],
        "asked": state.actor if state.face else None,
        "defender_follows": state.defender_follows(),
        "margin": state.standing_margin(state.face) if state.face else None,
    }
