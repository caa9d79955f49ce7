"""A graph of who was ahead. The page's style sheet gives it its looks."""

from collections.abc import Sequence

from tinkertable.drawing.svg import Svg, circle, document, group, path, rect, text

_WIDTH, _HEIGHT, _RIM = 340, 96, 9


def lead_graph(
    moments: Sequence[tuple[int, Sequence[float]]],
    seats: Sequence[tuple[str, str]],
    steps: int,
    marks: Sequence[tuple[int, int]],
) -> Svg:
    """`moments` are steps with each seat's share, and `seats` are names with colours.

    `marks` are places among the moments, each with a seat.
    """

    def point(index: int, seat: int) -> tuple[float, float]:
        step, shares = moments[index]
        return _RIM + (_WIDTH - 2 * _RIM) * step / steps, _RIM + (_HEIGHT - 2 * _RIM) * (1 - shares[seat])

    def line(seat: int) -> str:
        return "L".join("{:.1f} {:.1f}".format(*point(index, seat)) for index in range(len(moments)))

    def area(seat: int) -> str:
        """Between the line and the middle, wherever this one of two seats is ahead."""
        side = max if seat else min
        corners = [point(index, 0) for index in range(len(moments))]
        outline = "L".join(f"{x:.1f} {side(y, middle):.1f}" for x, y in corners)
        return f"M{corners[0][0]:.1f} {middle}L{outline}V{middle}z"

    middle, two = _HEIGHT / 2, len(seats) == 2
    if two:
        parts = [
            *(path(area(seat), fill=colour, class_="area") for seat, (_, colour) in enumerate(seats)),
            path(f"M0 {middle}H{_WIDTH}", class_="even"),
            path(f"M{line(0)}", class_="lead alone"),
            text(6, 14, f"{seats[0][0]} ahead", 11, "start"),
            text(6, _HEIGHT - 6, f"{seats[1][0]} ahead", 11, "start"),
        ]
    else:
        parts = [
            # Set a little apart, or one line would hide its team's others.
            path(
                f"M{line(seat)}", class_="lead", stroke=colour, transform=f"translate(0 {1.5 * seat - len(seats) / 2})"
            )
            for seat, (_, colour) in enumerate(seats)
        ]
    for number, (index, seat) in enumerate(marks, start=1):
        x, y = point(index, 0 if two else seat)
        parts.append(group(circle(x, y, 7.5), text(x, y + 3.6, number, 10), class_="mark"))
    axis = rect(_RIM, 0, _WIDTH - 2 * _RIM, _HEIGHT, class_="axis")
    return document(
        _WIDTH, _HEIGHT, axis, *parts, path(f"M0 0V{_HEIGHT}", class_="now"), label="Who was ahead, step by step"
    )
