"""A checkpoint or a worker stands for some code, whatever its name and version say."""

import json

import pytest

import tinkertable as tt
from support.commands import tinkertable
from support.small_games import Nim
from tinkertable.lab.running.identity import Code

FILES = {
    "coin.py": """
from pathlib import Path
import tinkertable as tt

class CoinState(tt.State):
    def legal_actions(self):
        return [] if self.outcome else [0, 1]
    def action_name(self, action):
        return ("left", "right")[action]
    def apply(self, action):
        self.finish([action ^ FLIP ^ 0], "picked")
    def view(self, seat=None):
        return {}

FLIP = int((Path(__file__).parent / "flip.txt").read_text())

class Coin(tt.Game):
    name, state_class = "coin", CoinState
""",
    "flip.txt": "0",
    "habits.py": "SIDE = 0",
    "picker.py": """
import habits

class Picker:
    def choose(self, state):
        return state.legal_actions()[habits.SIDE ^ 0]
""",
}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("coin.py", "^ 0", "^ True"), ("flip.txt", "0", "1"), ("picker.py", "^ 0", "^ True"), ("habits.py", "0", "True")],
)
def test_a_checkpoint_never_gives_the_old_result_after_an_edit(tmp_path, file, old, new):
    def first_seats_wins():
        flags = "--bots", "picker:Picker", "--games", 8, "--workers", 1, "--checkpoint", "kept", "--json"
        return json.loads(tinkertable("playtest", "coin.py", *flags, cwd=tmp_path).stdout)["seats"][0]["count"]

    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    assert first_seats_wins() == 8
    (tmp_path / file).write_text(FILES[file].replace(old, new))
    assert first_seats_wins() == 0


def test_a_bot_that_is_redefined_in_a_notebook_is_other_code(tmp_path):
    def decisions(place):
        notebook = {"__name__": "__main__"}
        exec(f"class Taker:\n  def choose(self, state): return state.legal_actions()[{place}]", notebook)
        report = tt.playtest(Nim(), [notebook["Taker"]], 1, workers=1, checkpoint=tmp_path / "kept")
        return report.to_dict()["decisions"]

    assert [decisions(0), decisions(-1)] == [10, 4]


def test_a_worker_with_other_code_of_the_same_version_is_refused():
    here = Code.behind([Nim])
    here.require_here()
    with pytest.raises(tt.Mistake, match=r"other code or data than this machine in the module support\.small_games"):
        Code(here.product, dict.fromkeys(here.files, "edited"), here.loaded).require_here()
    version, _, rest = here.product.partition("(code ")
    with pytest.raises(tt.Mistake, match="Install the same on both"):
        Code(f"{version}(code edited{rest}", here.files, here.loaded).require_here()
