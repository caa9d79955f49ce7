import tinkertable as tt


def position(diagram, **options):
    return tt.load("chessrpg", options).new_state(diagram)


def placed(pieces, facts="", /, **options):
    """A position from a list such as "Ke1 n2@d6 ke8", where a diagram would add nothing."""
    cells = {piece[-2:]: piece[:-2].rstrip("@") for piece in pieces.split()}
    rows = [" ".join(cells.get(f"{file}{rank}", ".") for file in "abcdefgh") for rank in range(8, 0, -1)]
    return position("\n".join([*rows, *facts.split(";")]), **options)


def pieces(state, *squares):
    def described(piece):
        letter = "n" if piece["kind"] == "knight" else piece["kind"][0]
        return f"{letter if piece['seat'] else letter.upper()} {piece['health']}/{piece['full_health']}"

    board = state.view(None)["pieces"]
    return [described(board[square]) if square in board else None for square in squares]
