"""A game as a PDF, for a kitchen table."""

from tinkertable.engine.game import Game


def pdf_of(game: Game, paper: str = "letter") -> bytes:
    """Its libraries are slow to load, so only a process that prints loads them."""
    from tinkertable.printing.pdf import printed

    return printed(game, paper)
