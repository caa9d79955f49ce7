import pytest
from hypothesis import HealthCheck, settings

from support.effort import TIMES


@pytest.fixture
def fuzzing():
    return settings(max_examples=150 * TIMES, derandomize=TIMES == 1, suppress_health_check=[*HealthCheck])
