"""A token of a view, in words and as a picture, with its figures as the house rules have them."""

from typing import Any

from tinkertable.drawing.svg import Svg
from tinkertable.games.families.island.display import art
from tinkertable.games.families.island.names import TOA, TURAGA_NAMES


def _figure(face: str | None, options: Any) -> str:
    group = options.bonuses if face in ("Hau", "Pakari") else options.dice if face in ("Kaukau", "Kakama") else None
    return str(getattr(group, face.lower())) if group and face else ""


def picture_of(token: dict[str, Any], options: Any) -> Svg:
    return art.token(token["back"], token["face"], _figure(token["face"], options))


def name_of(token: dict[str, Any]) -> str:
    back, face = token["back"], token["face"]
    if face is None:
        return f"a {back}"
    return face if back == "Turaga" else f"a Rahi of strength {face.split()[1]}" if "Rahi" in back else f"the {face}"


def power_of(token: dict[str, Any], toa: str | None, options: Any) -> str:
    """What the token does for this Toa, in a few words."""
    face = token["face"]
    if face in TURAGA_NAMES:
        is_own = TOA[TURAGA_NAMES.index(face)] == toa
        return f"+{options.bonuses.own_turaga if is_own else options.bonuses.turaga}"
    if figure := _figure(face, options):
        return f"{'+' if face in ('Hau', 'Pakari') else 'd'}{figure}"
    return {"Miru": "jump once", "Akaku": "look and take"}.get(face, "")
