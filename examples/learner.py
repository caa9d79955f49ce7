"""Trains a table of action values at tic-tac-toe through PettingZoo, and then enters it in a playtest."""

import random
from collections import defaultdict
from pathlib import Path

import tinkertable as tt
from tinkertable.adapters.pettingzoo import env

table = env(tt.load(Path(__file__).with_name("tictactoe.py")))
encoding = table.unwrapped.encoding
#: By (observation, action number): the reward that it has led to, lately.
values = defaultdict(float)


def best(observation, numbers):
    return max(numbers, key=lambda number: values[observation.tobytes(), number])


def train(games, rng):
    """It takes each seat in turn, against random play."""
    for number in range(games):
        learner, made = table.possible_agents[number % 2], []
        table.reset(seed=number)
        for agent in table.agent_iter():
            seen, reward, is_over, is_cut_short, _ = table.last()
            if is_over or is_cut_short:
                for choice in made if agent == learner else ():
                    values[choice] += 0.2 * (reward - values[choice])
                table.step(None)
                continue
            legal = seen["action_mask"].nonzero()[0].tolist()
            action = best(seen["observation"], legal) if agent == learner and rng.random() > 0.1 else rng.choice(legal)
            if agent == learner:
                made.append((seen["observation"].tobytes(), action))
            table.step(action)


class Learner:
    def choose(self, state):
        actions = encoding.actions(state)
        return actions[best(encoding.observation(state, state.actor), actions)]


if __name__ == "__main__":
    train(2500, random.Random(1))
    learnt, chance = tt.playtest(encoding.game, [Learner, "random"], games=400, workers=1).to_dict()["by_bot"]
    print(f"The learner won {learnt['rate']:.0%}, and random play {chance['rate']:.0%}.")
