"""The states of a run, as they are stored."""

WAITING, RUNNING, STOPPING = UNDER_WAY = "waiting", "running", "stopping"
DONE, STOPPED, FAILED = "done", "stopped", "failed"
