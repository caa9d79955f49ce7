import os

import pytest
from hypothesis import settings

from support.commands import ROOT
from support.site import Site

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true", help="accept the games' transcripts as they are")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Under CI, a test that could not run has failed."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Shared among tests. It also has the test game with secrets, installed as any plug-in is."""
    folder = tmp_path_factory.mktemp("site")
    (plug_in := folder / "mutiny-1.dist-info").mkdir()
    (plug_in / "METADATA").write_text("Name: mutiny\nVersion: 1\n")
    (plug_in / "entry_points.txt").write_text("[tinkertable.games]\nmutiny = support.mutiny:Mutiny\n")
    site = Site(folder, {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "tests")])})
    yield site
    site.stop()


@pytest.fixture
def own_site(tmp_path):
    """Empty, and free to be killed."""
    site = Site(tmp_path)
    yield site
    site.stop()
