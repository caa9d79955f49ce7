import gc
import os
from collections import Counter
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings

import _servers
from support.commands import ROOT
from support.effort import TIMES
from support.postgres import Postgres
from support.site import Site

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=200 * TIMES,
    # `may_refuse` is meant to count across all of a test's examples.
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
# A site's lab and bots give way to everything else, so other tests running beside them would starve them.
if hasattr(os, "nice"):
    os.nice(19)
# Each of the many processes that the tests start would otherwise spin up threads for NumPy.
os.environ["OPENBLAS_NUM_THREADS"] = "1"


def pytest_addoption(parser):
    parser.addoption("--rewrite-transcripts", action="store_true", help="accept the games' transcripts as they are")


def pytest_collection_finish():
    """Otherwise each full collection of garbage walks through every library that any test imports."""
    gc.freeze()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Under CI, a test that could not run has failed."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """A bot that an earlier run trained would let a test pass without training one."""
    os.environ["TINKERTABLE_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture
def may_refuse():
    """Like `contextlib.suppress`, but some of the test's inputs must be accepted, and some refused with a cause.

    Otherwise a reader that refuses everything would pass any fuzzer. Each `with` gives a list, which afterwards holds
    its refusal if there was one.
    """
    verdicts = Counter()

    @contextmanager
    def counting(refusal):
        refusals = []
        try:
            yield refusals
        except refusal as error:
            refusals.append(error)
            verdicts["refused" if len(str(error).split()) > 2 else f"refused with only {error!r}"] += 1
        else:
            verdicts["accepted"] += 1

    yield counting
    assert set(verdicts) == {"accepted", "refused"}, verdicts


@pytest.fixture(scope="session")
def plug_in(tmp_path_factory):
    """An environment that has two of the test games, installed as any plug-in is."""
    folder = tmp_path_factory.mktemp("plug-in")
    (about := folder / "mutiny-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: mutiny\nVersion: 1\n")
    (about / "entry_points.txt").write_text(
        "[tinkertable.games]\nmutiny = support.mutiny:Mutiny\njoust = support.flawed_games:Joust\n"
    )
    return {"PYTHONPATH": os.pathsep.join([str(folder), str(ROOT / "tests")])}


@pytest.fixture(scope="session")
def site(tmp_path_factory, plug_in):
    """Shared among tests."""
    site = Site(tmp_path_factory.mktemp("site"), plug_in)
    yield site
    site.stop()


@pytest.fixture(scope="session")
def postgres():
    if not _servers.find("initdb"):
        pytest.skip("PostgreSQL was not found")
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """Of a new database of each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "new folder" / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture(scope="session")
def site_on_postgres(tmp_path_factory, plug_in, postgres):
    site = Site(tmp_path_factory.mktemp("site"), plug_in, postgres.new_database(), ["--workers", "2"])
    yield site
    site.stop()


@pytest.fixture(params=["site", "site_on_postgres"])
def any_site(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def start_site(tmp_path):
    """For sites that a test sets up itself. They are stopped after it."""
    sites = []
    yield lambda **how: sites.append(Site(tmp_path, **how)) or sites[-1]
    for site in sites:
        site.stop()


@pytest.fixture
def own_site(start_site):
    """Empty, and free to be killed."""
    return start_site()
