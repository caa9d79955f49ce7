"""What the paper war's actions cost with 1,000 units on the sheet, as ratios to their cost with 100."""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from math import cos, pi, sin
from pathlib import Path

import tinkertable as tt
from tinkertable.drawing.menus import Selection

ROOT = Path(__file__).parent.parent
SIZES = (100, 1000)
BASES = ("House", "Pakdome")
ARMIES = (["Stick Guy", "Arrow Guy", "Soldier", "Hippo"], ["Pakman", "Pak Archer", "Pak Warrior", "Pak Bird"])
#: Frames of a pan and a zoom, as a person's wheel and mouse would make them. It gives the gaps between frames.
PAN = """async () => {
  const board = document.getElementById("board"), { left, top } = board.getBoundingClientRect(), gaps = [];
  for (let frame = 0, last = 0; frame < 120; frame++) {
    const at = { clientX: left + 200 + frame, clientY: top + 300, deltaY: frame < 60 ? -12 : 12 };
    board.dispatchEvent(new WheelEvent("wheel", at));
    const now = await new Promise(requestAnimationFrame);
    if (last) gaps.push(now - last);
    last = now;
  }
  return gaps;
}"""


def options_with(count: int) -> dict[str, object]:
    """Two armies on a usual sheet, each spread over its own end. With 1,000 units they stand shoulder to shoulder."""
    rng, units = random.Random(1), []
    for seat, (base, y) in enumerate(zip(BASES, (5.9, 5.1), strict=True)):
        places = [
            (0.2 + n % 31 * 0.27, 10.85 - n // 31 * 0.27 if seat == 0 else 0.15 + n // 31 * 0.27) for n in range(499)
        ]
        units.append({"seat": seat, "type": base, "at": [1 + 6 * seat, y]})
        units += [
            {"seat": seat, "type": rng.choice(ARMIES[seat]), "at": at} for at in rng.sample(places, count // 2 - 1)
        ]
    wall = {"kind": "wall", "polygon": [[3, 5.4], [5.5, 5.4], [5.5, 5.6], [3, 5.6]]}
    return {"map": {"terrain": [wall], "units": units, "points": [50, 50]}}


def legal_names(state: tt.State, verb: str) -> list[str]:
    """Forty at random."""
    rng, units, found = random.Random(2), state.view(None)["units"], []
    while len(found) < 40:
        own, enemy = (rng.choice([unit["id"] for unit in units if unit["seat"] == seat]) for seat in (0, 1))
        name = {
            "move": f"move {own} {rng.uniform(0, 8.5):.2f},{rng.uniform(4, 7):.2f}",
            "attack": f"attack {own} {enemy}",
            "build": "build u1 Soldier",
            "upgrade": f"upgrade {own} Spear Guy",
            "end": "end",
        }[verb]
        try:
            found.append(state.action_name(state.parse(name)))
        except tt.IllegalAction:
            continue
    return found


def seconds_each(jobs: list[Callable[[], object]]) -> float:
    began = time.perf_counter()
    for job in jobs:
        job()
    return (time.perf_counter() - began) / len(jobs)


def in_the_rules(count: int) -> dict[str, float]:
    state = tt.load("paperwar", options_with(count)).new_state()
    costs = {
        f"play: {verb}": seconds_each([partial(state.clone().play, name) for name in legal_names(state, verb)])
        for verb in ("move", "attack", "build", "upgrade", "end")
    }
    bot = tt.bot("easy", seed=1)
    costs["legal_actions"] = seconds_each([state.legal_actions] * 5)
    costs["an easy bot's decision"] = seconds_each([lambda: state.apply(bot.choose(state))] * 40)
    return costs | {"aiming all of an army, among 800 corners": seconds_each([aim_among_corners(count)])}


def aim_among_corners(count: int) -> Callable[[], object]:
    """The hover that plans a march for every unit, on a map with forty jagged lakes between the armies."""
    options, rng = options_with(count), random.Random(3)
    rings = [
        [(0.3 + lake % 20 * 0.41, 5.15 + lake // 20 * 0.62, 2 * pi * n / 20) for n in range(20)] for lake in range(40)
    ]
    jagged = [[(x, y, turn, rng.uniform(0.04, 0.11)) for x, y, turn in ring] for ring in rings]
    shores = [[[round(x + r * cos(turn), 2), round(y + r * sin(turn), 2)] for x, y, turn, r in ring] for ring in jagged]
    options["map"]["terrain"] = [{"kind": "water", "polygon": shore} for shore in shores]
    for base, y in zip((unit for unit in options["map"]["units"] if unit["type"] in BASES), (6.25, 4.72), strict=True):
        base["at"][1] = y
    state = (game := tt.load("paperwar", options)).new_state()
    own = tuple(unit["id"] for unit in state.view(None)["units"] if unit["seat"] == 0)
    return partial(game.free_placement.aim, state, Selection(own, "", True), 450, 300, None)


def on_the_page(counts: tuple[int, ...]) -> list[dict[str, float]]:
    sys.path += [str(ROOT / "tests"), str(ROOT / "scripts")]
    from playwright.sync_api import sync_playwright

    import _browser
    from support.pages import open_table
    from support.site import Site

    found = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site, browser = Site(Path(folder)), playwright.chromium.launch(executable_path=_browser.find(sys.executable))
        try:
            for count in counts:
                page = browser.new_page(base_url=site.url, reduced_motion="reduce")
                open_table(page, "paperwar", options=options_with(count))

                def build(page=page) -> None:
                    version = int(page.locator("main").get_attribute("data-version"))
                    page.locator("#typed-action").fill("build u1 Soldier")
                    page.keyboard.press("Enter")
                    page.wait_for_selector(f'main[data-version="{version + 1}"]')

                gaps = sorted(page.evaluate(PAN))
                frames = {
                    "page: median frame": gaps[len(gaps) // 2],
                    "page: 95th centile frame": gaps[-len(gaps) // 20],
                }
                found.append(
                    {name: gap / 1000 for name, gap in frames.items()} | {"page: an action": seconds_each([build] * 6)}
                )
                page.close()
        finally:
            site.stop()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--no-page", action="store_true", help="leave the browser out")
    arguments = parser.parse_args()
    runs = [[in_the_rules(count) for count in SIZES] for _ in range(arguments.runs)]
    for run in () if arguments.no_page else runs:
        for costs, more in zip(run, on_the_page(SIZES), strict=True):
            costs |= more
    print("| Cost, in ms | 100 units | 1,000 units | Ratio |\n| --- | ---: | ---: | ---: |")
    for name in runs[0][0]:
        few, many = (1000 * statistics.median(run[size][name] for run in runs) for size in (0, 1))
        print(f"| {name} | {few:.3g} | {many:.3g} | {statistics.median(b[name] / a[name] for a, b in runs):.1f} |")


if __name__ == "__main__":
    main()
