"""What bots learn on the island, in both games that have tokens and Rahi."""

from tinkertable.engine.parts.weights import Weight

QUEST_WEIGHTS = (
    Weight(
        "range", (75, 84, 90, 95, 98), start=90, lower="takes what is near", higher="travels far for the best prize"
    ),
    Weight("stopping", (25, 100, 200, 400), lower="hurries past small prizes", higher="picks things up on its way"),
    Weight("exploring", lower="lays fewer tiles", higher="lays more tiles"),
    Weight(
        "hunting",
        (0, 100, 600, 2000),
        lower="fights Rahi only for their tokens",
        higher="fights Rahi for the extra turn",
    ),
    Weight(
        "caution", (0, 40, 100, 250), lower="risks fights that it may lose", higher="avoids fights that it may lose"
    ),
    Weight("dice", lower="prefers a bonus to a better die", higher="prefers a better die to a bonus"),
    Weight("miru", (0, 100, 300), lower="cares little for the Miru", higher="collects the Miru"),
    Weight("akaku", (0, 100, 300), lower="cares little for the Akaku", higher="collects the Akaku"),
    Weight("keeping the jump", (0, 30, 100, 300), lower="jumps sooner", higher="keeps its jump for a large prize"),
)
