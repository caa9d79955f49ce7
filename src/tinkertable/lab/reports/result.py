"""What every result of the lab can do."""

from html import escape
from typing import Any, TypeVar

from tinkertable.lab.reports.rendering.outline import Outline


class Result:
    def to_dict(self) -> dict[str, Any]:
        """JSON data. It holds no timings, so a seed always gives the same."""
        raise NotImplementedError

    def to_html(self) -> str:
        """One page with its charts and example games inside."""
        from tinkertable.lab.reports.rendering.page import whole_page

        return whole_page(self._outline())

    def _outline(self) -> Outline:
        raise NotImplementedError

    def _repr_html_(self) -> str:
        """For a notebook. A frame keeps its styles apart, and lets its examples run."""
        style = "width: 100%; height: 44rem; border: 0; resize: vertical"
        return f'<iframe title="Result" style="{style}" srcdoc="{escape(self.to_html())}"></iframe>'

    def __rich__(self) -> object:
        from tinkertable.lab.reports.rendering.terminal import renderable

        return renderable(self._outline())

    def __str__(self) -> str:
        from tinkertable.lab.reports.rendering.terminal import as_text

        return as_text(self._outline())


R = TypeVar("R", bound=Result)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C during a run. `report` is the result as far as it had come."""

    def __init__(self, report: Result) -> None:
        super().__init__(report)
        self.report = report


def unless_stopped(result: R, stopped: bool) -> R:
    if stopped:
        raise Interrupted(result)
    return result
