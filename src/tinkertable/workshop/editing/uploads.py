"""A picture from a file, made small enough to live in a game's text."""

import base64
import io

from PIL import Image, ImageOps

from tinkertable.common.errors import Mistake
from tinkertable.workshop.language.images import IMAGE_START

MOST_PIXELS = 50_000_000
_SIDE, _COLOURS = 96, 64


def small_image(content: bytes) -> str:
    """Only its pixels are kept, and so nothing that a camera wrote into it."""
    try:
        with Image.open(io.BytesIO(content), formats=("PNG", "JPEG", "GIF", "WEBP")) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            if not image.width * image.height:
                raise ValueError
            image.thumbnail((4 * _SIDE, 4 * _SIDE))
            small = ImageOps.exif_transpose(image).convert("RGBA")
            small.thumbnail((_SIDE, _SIDE))
    except Image.DecompressionBombError:
        raise Mistake(f"The picture has more than the limit of {MOST_PIXELS:,} pixels.") from None
    except (OSError, ValueError, SyntaxError):
        raise Mistake("That is not a whole picture. Choose a PNG, JPEG, GIF or WebP file.") from None
    bare = Image.frombytes("RGBA", small.size, small.tobytes())
    bare.quantize(_COLOURS).save(file := io.BytesIO(), "PNG", optimize=True)
    return IMAGE_START + base64.b64encode(file.getvalue()).decode()
