import os

import pytest
from hypothesis import settings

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
