import os
import shutil
import sys
import zipfile

import pytest

from support.commands import ROOT, run, tinkertable
from tinkertable.engine.build import COMPILED


def test_this_install_is_compiled():
    if not COMPILED and not os.environ.get("CI"):
        pytest.skip("no C compiler was found when it was installed")
    assert COMPILED


def test_no_compiled_module_lies_beside_the_source():
    assert [path for path in (ROOT / "src").rglob("*") if path.suffix in (".so", ".pyd")] == []


@pytest.fixture
def source(tmp_path):
    source = tmp_path / "source"
    for folder in ("src/tinkertable", "building"):
        shutil.copytree(ROOT / folder, source / folder)
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    return source


@pytest.mark.parametrize(("compiler", "asks"), [("no-such-compiler", True), ("false", True), ("cc", False)])
@pytest.mark.skipif(os.name == "nt", reason="the compiler cannot be hidden by CC on Windows")
def test_pip_is_asked_for_our_own_compiler_only_where_the_systems_does_not_work(source, compiler, asks):
    asking = "from building.backend import get_requires_for_build_wheel as needs; print(needs())"
    assert ("ziglang" in run([sys.executable, "-c", asking], {"CC": compiler}, cwd=source).stdout) == asks


@pytest.mark.skipif(os.name == "nt", reason="the compiler cannot be hidden by CC on Windows")
def test_without_any_compiler_it_builds_and_runs_uncompiled_except_under_ci(source, tmp_path):
    offline = "import sys; sys.modules['ziglang'] = None"
    build = [sys.executable, "-c", f"{offline}; from building.backend import build_wheel; build_wheel('dist')"]
    assert run(build, {"CC": "no-such-compiler", "CI": "true"}, cwd=source).returncode != 0
    assert "uncompiled" in run(build, {"CC": "no-such-compiler", "CI": ""}, cwd=source).stderr

    with zipfile.ZipFile(next((source / "dist").glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
        packed = set(wheel.namelist())
    sources = [path for path in (source / "src" / "tinkertable").rglob("*.*") if "__pycache__" not in path.parts]
    assert {name for name in packed if "dist-info" not in name} == {
        path.relative_to(source / "src").as_posix() for path in sources
    }
    done = tinkertable(
        "playtest",
        "chessrpg",
        "--bots",
        "random",
        "--games",
        2,
        env={"PYTHONPATH": str(tmp_path / "installed")},
    )
    assert (done.returncode, "running uncompiled" in done.stderr) == (0, True)
