"""A map that is drawn freehand, in inches. A game subclasses it, and the site gives it an editor."""

from collections.abc import Mapping, Sequence
from operator import not_
from typing import Annotated, Any, ClassVar, NamedTuple, Self

from pydantic import AfterValidator, Field, ValidationError, model_validator
from pydantic_core import ErrorDetails

from tinkertable.common.errors import Mistake, counted, quoted, some, suggestion
from tinkertable.common.files import read_json, read_text
from tinkertable.common.messages import in_one_message, place_of, refuse
from tinkertable.options.declarations import Component, OptionGroup, short_name
from tinkertable.options.sheets import tidied

LONGEST_SIDE = 40
MOST_SHAPES = 100
MOST_CORNERS = 800
MOST_STARTS = 6

Inches = Annotated[float, Field(ge=-10 * LONGEST_SIDE, le=10 * LONGEST_SIDE), AfterValidator(lambda x: round(x, 2))]
Side = Annotated[Inches, Field(ge=2, le=LONGEST_SIDE)]
Point = tuple[Inches, Inches]


class Shape(OptionGroup):
    """An area, or a line that has a width. A line that closes on itself stays hollow."""

    kind: Annotated[str, AfterValidator(lambda kind: kind.strip().casefold())]
    polygon: Annotated[tuple[Point, ...], Field(min_length=3, max_length=MOST_CORNERS, exclude_if=not_)] = ()
    line: Annotated[tuple[Point, ...], Field(min_length=2, max_length=MOST_CORNERS, exclude_if=not_)] = ()
    width: Annotated[Inches, Field(ge=0.05, le=5, exclude_if=not_)] = 0

    @model_validator(mode="after")
    def _of_one_form(self) -> Self:
        if bool(self.polygon) == bool(self.line) or bool(self.line) != bool(self.width):
            raise ValueError("it needs either a polygon, or a line and a width")
        return self

    @property
    def place(self) -> str:
        """Messages give places in this form, and the editor rings them on the map."""
        return "at {:g},{:g}".format(*(self.polygon or self.line)[0])


class Placing(NamedTuple):
    """What the editor can set out on a game's map, in the game's words and by the names of its fields."""

    #: The field that lists the pieces. Each has a `seat`, a `type`, an `at` and the field that `number` names.
    pieces: str
    noun: str
    help: str
    number: str
    #: The field that holds a number for each seat, and its label.
    seat_numbers: str
    seat_label: str


class Layout(Component):
    noun: ClassVar[str] = "map"
    #: Each kind of terrain, and its colour in the editor.
    terrain_kinds: ClassVar[Mapping[str, str]]
    #: The kinds that the editor draws as lines, even where they go all round something.
    drawn_as_lines: ClassVar[Sequence[str]] = ()
    placing: ClassVar[Placing]
    #: The models within it, whose keys are suggested for a misspelt one.
    nested: ClassVar[Sequence[type[OptionGroup]]] = (Shape,)

    name: Annotated[str, AfterValidator(lambda name: tidied(name) or "Own map"), AfterValidator(short_name)] = "Own map"
    width: Side = 8.5
    height: Side = 11
    terrain: Annotated[tuple[Shape, ...], Field(max_length=MOST_SHAPES)] = ()
    starts: Annotated[tuple[Point, ...], Field(max_length=MOST_STARTS)] = ()

    @classmethod
    def read(cls, content: Any) -> tuple[Self, list[str]]:
        notices: list[str] = []
        if isinstance(content, bytes | str):
            text, notices = read_text(content)
            content = read_json(text)
        layout = cls._validated(content)
        layout._require_small()
        terrain, redrawn, mistakes = [], [], []
        for number, shape in enumerate(layout.terrain, start=1):
            if shape.kind not in cls.terrain_kinds:
                hint = suggestion(shape.kind, cls.terrain_kinds)
                mistakes.append(f"Outline {number} is of the kind {quoted(shape.kind)}, which is not known. {hint}")
            pieces = _untangled(shape)
            if not pieces:
                mistakes.append(
                    f"Outline {number} ({shape.kind}) encloses nothing: its corners lie on one line, {shape.place}."
                )
            if pieces != [shape]:
                redrawn.append((f"{number} ({shape.kind})", len(pieces)))
            terrain += pieces
        for noun, points in layout.marked_points().items():
            for number, (x, y) in enumerate(points, start=1):
                if not (0 <= x <= layout.width and 0 <= y <= layout.height):
                    size = f"{layout.width:g} × {layout.height:g}"
                    mistakes.append(f"{noun} {number}, at {x:g},{y:g}, is off the {size} inch sheet.")
        refuse(mistakes)
        layout = layout.model_copy(update={"terrain": tuple(terrain)})
        layout._require_small()
        return layout, notices + _notice_of(redrawn)

    def marked_points(self) -> dict[str, Sequence[Point]]:
        """What must lie on the sheet, by the noun that a message calls it."""
        return {"Start": self.starts}

    @classmethod
    def _validated(cls, data: Any) -> Self:
        if isinstance(data, cls):
            return data
        if not isinstance(data, Mapping):
            raise Mistake("A map is a JSON object with width, height, terrain and starts.")
        try:
            return cls.model_validate(_in_lower_case(data))
        except ValidationError as error:
            raise Mistake(in_one_message([*map(cls._explained, error.errors())])) from None

    @classmethod
    def _explained(cls, error: ErrorDetails) -> str:
        if error["type"] == "extra_forbidden":
            known = [name for part in (cls, *cls.nested) for name in part.model_fields]
            return f"{quoted(place_of(error))} is not known. {suggestion(str(error['loc'][-1]), known)}"
        cause = error["msg"].removeprefix("Value error, ").replace("Tuple", "It").replace(" after validation", "")
        return f"See {place_of(error)}: {cause.lower().rstrip('.')}."

    def _require_small(self) -> None:
        corners = sum(len(shape.polygon) + 2 * len(shape.line) for shape in self.terrain)
        if corners > MOST_CORNERS or len(self.terrain) > MOST_SHAPES:
            has = f"{counted(len(self.terrain), 'outline')} with {corners:,} corners"
            raise Mistake(f"Its terrain has {has}, and the limits are {MOST_SHAPES} and {MOST_CORNERS}.")


def _notice_of(redrawn: list[tuple[str, int]]) -> list[str]:
    """`redrawn` has each outline that crossed itself, and how many it became."""
    names, made = some([name for name, _ in redrawn], 8), counted(sum(count for _, count in redrawn), "outline")
    if len(redrawn) > 1:
        return [f"outlines {names} crossed themselves, and were redrawn as {made}."]
    return [f"outline {names} crossed itself, and was redrawn as {made}."] if redrawn else []


def _in_lower_case(data: Any, depth: int = 2) -> Any:
    if isinstance(data, Mapping) and depth:
        pairs = ((str(key).strip().casefold(), value) for key, value in data.items() if value is not None)
        return {key: _in_lower_case(value, depth - 1) for key, value in pairs}
    return (
        [_in_lower_case(item, depth) if isinstance(item, Mapping) else item for item in data]
        if isinstance(data, list)
        else data
    )


def _untangled(shape: Shape) -> list[Shape]:
    """The plain outlines of all that a drawn one goes around."""
    import shapely

    corners = [(round(100 * x), round(100 * y)) for x, y in shape.polygon or shape.line]
    ring = shapely.LineString(corners if shape.line else [*corners, corners[0]])
    if shape.polygon and len(set(corners)) > 2 and shapely.Polygon(corners).is_valid:
        return [shape]
    edges = shapely.linestrings(list(zip(ring.coords, ring.coords[1:], strict=False)))
    if shapely.STRtree(edges).query(edges, predicate="crosses").shape[1] > 2 * MOST_CORNERS:
        raise Mistake(f"An outline of {shape.kind} crosses itself too often, {shape.place}. Draw it again.")
    if shape.line:
        return [shape]
    enclosed = shapely.union_all(shapely.get_parts(shapely.polygonize([shapely.unary_union(ring)])))
    parts = [part for part in shapely.get_parts(shapely.set_precision(enclosed, 1)) if part.area]
    outlines = [tuple((x / 100, y / 100) for x, y in part.exterior.coords[:-1]) for part in parts]
    return [Shape.model_construct(kind=shape.kind, polygon=outline) for outline in outlines]
