"""The result of each experiment, as data and as an outline of its page."""
