"""A game as a PDF, for a kitchen table."""

from tinkertable.engine.game import Game


def pdf_of(game: Game, paper: str = "letter", anyway: bool = False) -> bytes:
    """With `anyway`, a letter that no font has is printed as �. Otherwise it raises `Unprintable`."""
    # Typst is large, so only a process that prints loads it.
    from tinkertable.printing.pdf import printed

    return printed(game, paper, anyway)
