"""The two kinds of picture that a game's text can hold."""

import base64
import re
import struct

from tinkertable.workshop.language.problems import Wrong

#: A line drawn by hand, in a box of 100.
DRAWING = re.compile(r"M[\d ML.-]+")
IMAGE_START = "data:image/png;base64,"
IMAGE = re.compile(rf"{IMAGE_START}[A-Za-z0-9+/]{{32,}}=*")
#: In pixels. A small file can unpack into a huge image, which would stall the browsers of all who look.
LARGEST_IMAGE = 256


def check_size(image: str) -> None:
    header = base64.b64decode(image.removeprefix(IMAGE_START)[:32])
    signature, width, height = struct.unpack(">16sII", header)
    if signature != b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" or max(width, height) > LARGEST_IMAGE:
        raise Wrong(f"An image must be a PNG of at most {LARGEST_IMAGE} by {LARGEST_IMAGE} pixels.")
