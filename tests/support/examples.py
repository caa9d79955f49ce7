"""The example games, and copies of them with a change."""

from support.commands import ROOT

EXAMPLES = {name: ROOT / "examples" / f"{name}.py" for name in ("tictactoe", "pig", "bids")}


def edited(folder, example, *changes):
    text = EXAMPLES[example].read_text()
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    (folder / "mine.py").write_text(text)
    return folder / "mine.py"


#: The changes to Bids that leave its hands hidden in `view`, and nowhere else.
UNDECLARED = ("has_chance = has_secrets", "has_chance", "def seen_as", "def unused", "def guess", "def also_unused")
