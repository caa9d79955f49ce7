"""FUZZ=10 makes these tests ten times as long, on other examples each time."""

import os

import pytest
from hypothesis import HealthCheck, settings

TIMES = int(os.environ.get("FUZZ", "1"))


@pytest.fixture
def fuzzing():
    return settings(max_examples=60 * TIMES, derandomize=TIMES == 1, suppress_health_check=[*HealthCheck])
