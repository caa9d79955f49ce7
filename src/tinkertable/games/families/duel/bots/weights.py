"""What bots learn about a battle."""

from tinkertable.engine.parts.weights import Weight

_KEEPING = (0, 50, 100, 200)
BATTLE_WEIGHTS = (
    Weight("chasing", (0, 100, 300, 900), lower="waits when it is ahead", higher="gives chase when it is ahead"),
    Weight(
        "closing in", (0, 100, 400, 1200), lower="keeps away when it is behind", higher="closes in when it is behind"
    ),
    Weight("centre", (0, 100, 300, 900), start=0, higher="holds the centre"),
    Weight("initiative", (0, 100, 300), start=0, higher="keeps a distance that gives it the first hit"),
    Weight("dashes", (0, 100, 300, 900), lower="spends its dashes freely", higher="saves its dashes"),
    Weight("items", _KEEPING, lower="uses its items at once", higher="saves its items"),
    Weight("special moves", _KEEPING, lower="uses its special moves at once", higher="saves its special moves"),
)
