"""Is sparing or killing always right in the club? One member keeps to a habit, and the others to another."""

import argparse

import tinkertable as tt

AMONG = {None: "bots", "kill": "killers", "spare": "sparers"}


def share_of_wins(members: int, habit: str | None, others: str | None, games: int) -> float:
    """The one member takes each seat in turn. With no habit, a member chooses case by case, as bots do."""
    game, wins = tt.load("hexclub", {"players": members}), 0
    for number in range(games):
        state, bot, own = game.new_state(), tt.bot("easy", seed=number), number % members
        # A leader who always kills its only rival never advances, so some of these games do not end.
        for _ in range(1500):
            action = bot.choose(state)
            forced = habit if state.actor == own else others
            if forced and state.action_name(action) in ("spare", "kill"):
                action = state.parse(forced)
            state.apply(action)
            if state.outcome is not None:
                wins += own in state.outcome.winners
                break
    return wins / games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    trials = [("spare", None), ("kill", None), ("spare", "kill"), ("kill", "spare")]
    print(
        "| Members | An even share | "
        + " | ".join(f"Always {habit}s, among {AMONG[others]}" for habit, others in trials)
        + " |"
    )
    print("| ---: " * (2 + len(trials)) + "|")
    for members in (2, 3, 4):
        cells = [f"{share_of_wins(members, *trial, games):.0%}" for trial in trials]
        print(f"| {members} | {1 / members:.0%} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
