import pytest

from _figures import with_figures

PAGE = "<!-- bench speed -->\nold\n<!-- end -->\n<!-- bench memory -->\nkept\n<!-- end -->\n"


def test_a_benchmark_replaces_only_its_own_figures():
    assert with_figures(PAGE, "speed", r"new \1") == PAGE.replace("old", r"new \1")
    with pytest.raises(SystemExit, match="no place for “load”"):
        with_figures(PAGE, "load", "")
