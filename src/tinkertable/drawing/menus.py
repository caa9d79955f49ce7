"""Play on a board whose actions hold free points. They are too many to list, so the page asks as the player goes."""

from dataclasses import dataclass

from tinkertable.drawing.svg import Svg


@dataclass(frozen=True)
class Selection:
    """What the player has in hand."""

    #: Spots, in the order chosen.
    chosen: tuple[str, ...] = ()
    #: What a click on the board will do, if it is not the usual.
    tool: str = ""
    #: False for someone who can only look.
    deciding: bool = True


@dataclass(frozen=True)
class Offer:
    """A button. It plays `actions`, takes up a `tool`, or changes what is chosen."""

    button: str
    actions: tuple[str, ...] = ()
    tool: str = ""
    choose: tuple[str, ...] = ()
    icon: Svg | None = None
    #: A few words under the button's own, and more for whoever points at it.
    note: str = ""
    hint: str = ""
    #: Why it cannot be done now.
    refusal: str = ""
    #: Asked before it is done.
    warning: str = ""
    #: Other ways to do it, as small buttons beside it. Their `hint` is their full name.
    variants: tuple["Offer", ...] = ()


@dataclass(frozen=True)
class Menu:
    #: The selection, less any spot that has gone.
    chosen: tuple[str, ...] = ()
    title: str = ""
    icon: Svg | None = None
    details: tuple[str, ...] = ()
    #: Drawn over the board.
    overlay: Svg | None = None
    #: By heading.
    groups: tuple[tuple[str, tuple[Offer, ...]], ...] = ()
    #: Always in sight. The last is the main one.
    standing: tuple[Offer, ...] = ()
    #: Whether a click on the board is for `FreePlacement.aim`.
    aims: bool = False
    #: The player's own spots at which a click aims, in place of choosing them.
    targets: tuple[str, ...] = ()
    #: What to do next, in a sentence.
    instruction: str = ""
    #: What is chosen can do nothing more.
    spent: bool = False


@dataclass(frozen=True)
class Aim:
    """What a click would do. With no actions, the hint says why not."""

    hint: str
    actions: tuple[str, ...] = ()
    overlay: Svg | None = None
    warning: str = ""
    #: The button that carries it out after a tap has shown it. Without one, a tap acts at once.
    confirm: str = ""
    #: The click is off the board, and clears the selection.
    lets_go: bool = False
