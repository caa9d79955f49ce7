"""An example game, packed so that a page can step through it by itself."""

import json
import zlib
from base64 import b64encode

from tinkertable.engine.history import History
from tinkertable.lab.analysis.findings import Example

#: A longer game is shown several actions at a time.
_MOST_FRAMES = 300
_MOST_SENTENCES = 6


def packed(example: Example) -> str:
    """Deflated JSON in Base64: the record, each part of any picture once, and each frame's words and parts."""
    game, record = example.plan.game, example.record()
    history, parts, frames = History(game, record.start), dict[str, int](), list[object]()
    first, last = len(example.plan.opening), len(record.actions)
    stride, said = (last - first) // _MOST_FRAMES + 1, list[str]()
    for done in range(last + 1):
        if done:
            history.play(record.actions[done - 1])
            said += filter(None, [history.sentence(history.steps[-1], None)])
        if done in (first, last) or (done > first and said and (done - first) // stride >= len(frames)):
            words = " ".join(["…"] * (len(said) > _MOST_SENTENCES) + said[-_MOST_SENTENCES:])
            ending = (history.result() or "It was stopped here, unfinished.") if done == last else ""
            scene, view = game.draw(history.state.view(None), 0), history.state.view(None)
            frames.append(
                {
                    "actions": done - first,
                    "words": "The start." if done == first else f"{words} {ending}".strip(),
                    "parts": [parts.setdefault(part, len(parts)) for part in (scene.svg_parts() if scene else ())],
                    "view": None if scene else json.dumps(view, ensure_ascii=False),
                }
            )
            said = []
    data = {"game": game.name, "record": record.dumps(), "parts": [*parts], "frames": frames}
    return b64encode(zlib.compress(json.dumps(data).encode())).decode()
