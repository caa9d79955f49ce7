"""Routes, against a plain visibility graph that shares no code with them.

The graph cannot bend around a disc, so it is run with polygons inside the discs and with polygons around them.
The true length lies between the two.
"""

import math
import random
from collections import Counter

import numpy as np
import pytest
import shapely
from scipy.sparse.csgraph import dijkstra

import tinkertable as tt
from support.effort import TIMES
from support.paperwar import BLUE, PAKS, RED, war
from tinkertable.games.paperwar.display.controls.marks import reach_of
from tinkertable.games.paperwar.geometry.routes import points_of

SIDES, SEEDS, SIDE, MOVE = 20, range(40 * TIMES), 700, 500
#: In hundredths of an inch.
HAIR = 0.05
CLOSED_TO = {"Pakman": ("water", "mountain", "wall"), "Scuba Pak": ("mountain", "wall")}


class Trial:
    """A mover among random outlines, which may be hollow-sided and overlap, and among clumps of enemies."""

    def __init__(self, seed):
        self.rng = rng = random.Random(seed)
        self.mover = rng.choice([*CLOSED_TO])
        self.shapes = [(rng.choice(["water", "mountain", "wall"]), self._star()) for _ in range(rng.randint(1, 5))]
        self.land = shapely.box(0, 0, SIDE, SIDE) - shapely.union_all([shape.buffer(1) for _, shape in self.shapes])
        self.discs = []
        self.start = self._free_point(12.5, self._anywhere)
        self.discs = [(*self.start, 12.5)]
        for _ in range(rng.randint(0, 12)):
            radius, (x, y, _) = rng.choice([12.5, 25]), rng.choice(self.discs)
            clumped = lambda x=x, y=y: (x + rng.randint(-70, 70), y + rng.randint(-70, 70))  # noqa: E731
            self.discs.append((*self._free_point(radius, rng.choice([self._anywhere, clumped])), radius))
        self.discs.pop(0)
        terrain = [
            {"kind": kind, "polygon": (np.array(one.exterior.coords[:-1]) / 100).tolist()} for kind, one in self.shapes
        ]
        units = [
            (BLUE, self.mover, *self.start),
            *((RED, "Cannon" if r == 25 else "Pakman", x, y) for x, y, r in self.discs),
        ]
        fence = {"kind": "wall", "polygon": [[7.01, 0], [8, 0], [8, 8], [0, 8], [0, 7.01], [7.01, 7.01]]}
        placed = [(seat, kind, x / 100, y / 100) for seat, kind, x, y in units]
        self.state = war(*placed, terrain=[*terrain, fence], armies=PAKS, **{f"units.{self.mover}.move": MOVE / 100})
        self.unit = self.state.unit(1)
        closed = [shape for kind, shape in self.shapes if kind in CLOSED_TO[self.mover]]
        self.terrain = shapely.union_all(closed)

    def _anywhere(self):
        return self.rng.randint(1, SIDE - 1), self.rng.randint(1, SIDE - 1)

    def _star(self):
        (x, y), count = self._anywhere(), self.rng.randint(4, 9)
        spokes = [(2 * math.pi * (n + self.rng.random() / 2) / count, self.rng.randint(25, 170)) for n in range(count)]
        return shapely.Polygon([(round(x + r * math.cos(a)), round(y + r * math.sin(a))) for a, r in spokes])

    def _free_point(self, radius, draw):
        while True:
            x, y = draw()
            if shapely.contains_xy(self.land, x, y) and all(
                math.dist((x, y), d[:2]) >= d[2] + radius for d in self.discs
            ):
                return x, y

    def goals(self, count):
        points = [self._anywhere() for _ in range(count)]
        free = [one for one in points if self.terrain.is_empty or self.terrain.distance(shapely.Point(one)) > 1]
        return [one for one in free if all(math.dist(one, (x, y)) > 1.02 * (r + 12.5) for x, y, r in self.discs)]

    def lengths(self, goals, growth):
        angles = np.arange(SIDES) * 2 * math.pi / SIDES
        circle = np.column_stack([np.cos(angles), np.sin(angles)])
        discs = [shapely.Polygon(circle * (r + 12.5) * growth + (x, y)) for x, y, r in self.discs]
        free = shapely.box(0, 0, SIDE + 1, SIDE + 1) - shapely.union_all([self.terrain, *discs])
        nodes = np.vstack([[self.start], goals, shapely.get_coordinates(free)])
        first, second = np.triu_indices(len(nodes), 1)
        roomy = free.buffer(1e-6)
        shapely.prepare(roomy)
        clear = shapely.covers(roomy, shapely.linestrings(np.stack([nodes[first], nodes[second]], axis=1)))
        graph = np.zeros((len(nodes), len(nodes)))
        graph[first[clear], second[clear]] = np.hypot(*(nodes[first] - nodes[second]).T)[clear]
        return dijkstra(graph, directed=False, indices=0)[1 : 1 + len(goals)]

    def bounds(self, goals):
        return zip(goals, self.lengths(goals, 1), self.lengths(goals, 1 / math.cos(math.pi / SIDES)), strict=True)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_route_crosses_what_it_may_not_and_none_is_longer_than_it_need_be(seed):
    trial = Trial(seed)
    for goal, least, most in trial.bounds(trial.goals(25)):
        route = trial.state.route(trial.unit, *goal, 5000.0)
        if route is None:
            assert most == math.inf
            continue
        assert least - HAIR <= route.cost <= most + HAIR
        line = shapely.LineString(points_of(route))
        assert math.dist(line.coords[0], trial.start) + math.dist(line.coords[-1], goal) < HAIR
        assert line.length == pytest.approx(route.cost, rel=0.005)
        assert not line.intersects(trial.terrain)
        assert shapely.box(-HAIR, -HAIR, SIDE + 1, SIDE + 1).covers(line)
        # Arcs are listed as chords, which cut in by a hundredth of the radius.
        assert all(line.distance(shapely.Point(x, y)) > 0.989 * (r + 12.5) for x, y, r in trial.discs)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_move_is_legal_and_in_the_region_shown_just_when_the_shortest_route_is_within_its_move(seed):
    trial = Trial(1000 + seed)
    region = reach_of(trial.state, trial.unit, float(MOVE))
    well_inside = region.buffer(-1)
    for (x, y), least, most in trial.bounds(trial.goals(40)):
        try:
            legal = bool(trial.state.parse(f"move u1 {x / 100},{y / 100}"))
        except tt.IllegalAction:
            legal = False
        if most < MOVE - HAIR:
            assert legal
            assert region.distance(shapely.Point(x, y)) < 1
        elif least > MOVE + HAIR:
            assert not legal
            assert not shapely.contains_xy(well_inside, x, y)


def test_the_trials_hold_detours_and_dead_ends():
    trials = map(Trial, SEEDS[:20])
    found = [(math.dist(t.start, goal), least) for t in trials for goal, least, _ in t.bounds(t.goals(25))]
    assert sum(straight + 20 < least < math.inf for straight, least in found) > 20
    assert any(least == math.inf for _, least in found)


def test_a_line_of_fire_is_blocked_just_when_it_meets_a_mountain_or_wall():
    lines = Counter()
    for seed in SEEDS:
        trial = Trial(2000 + seed)
        screens = shapely.union_all([shape for kind, shape in trial.shapes if kind != "water"])
        for goal in trial.goals(60):
            blocked = trial.state.screen_between(*trial.start, *goal, False) >= 0
            assert blocked == screens.intersects(shapely.LineString([trial.start, goal])), (seed, goal)
            lines[blocked] += 1
    assert min(lines[True], lines[False]) > 200
