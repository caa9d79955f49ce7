"""The routes of the workshop's editor. They store nothing, are not public, and may change."""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Response
from pydantic import BaseModel, Field

from tinkertable.web.routes.play import Upload
from tinkertable.web.site import TheSite
from tinkertable.web.threads import Route
from tinkertable.web.views import workbench
from tinkertable.web.views.frames import as_json
from tinkertable.web.visitors import TheVisitor
from tinkertable.workshop.editing.move_grid import MoveGrid, Reach, Use, move_grid
from tinkertable.workshop.editing.questions import open_questions
from tinkertable.workshop.editing.uploads import small_image
from tinkertable.workshop.files import rows_in

Near = Annotated[int, Field(ge=-3, le=3)]

router = APIRouter(prefix="/ui/workbench", route_class=Route)


class _Bench:
    def __init__(self, site: TheSite, visitor: TheVisitor) -> None:
        self._site, self._address = site, visitor.address

    async def answer(self, job: Callable[..., Any], *arguments: Any) -> Response:
        self._site.limits.edits.spend(self._address)
        with self._site.limits.editing(self._address):
            found = await asyncio.wrap_future(self._site.workbench.submit(job, *arguments, visitor=self._address))
        return Response(found if isinstance(found, bytes) else as_json(found), media_type="application/json")


Bench = Annotated[_Bench, Depends()]


class GridClick(BaseModel):
    words: Annotated[str, Field(max_length=200)]
    hexagons: bool = False
    click: tuple[Near, Near] | None = None
    reach: Reach = "jump"
    use: Use = ""
    all_round: bool = True


@router.post("/read")
async def read(wanted: workbench.Editing, bench: Bench) -> Response:
    return await bench.answer(workbench.read, wanted)


@router.post("/menu")
async def menu(wanted: workbench.Asking, bench: Bench) -> Response:
    return await bench.answer(workbench.menu, wanted)


@router.post("/questions")
async def questions(wanted: workbench.Written, bench: Bench) -> Response:
    return await bench.answer(open_questions, wanted.text)


@router.post("/frame")
async def show_frame(wanted: workbench.TrialMoment, bench: Bench) -> Response:
    return await bench.answer(workbench.trial_frame, wanted)


@router.post("/action")
async def check_action(wanted: workbench.TrialAction, bench: Bench) -> Response:
    return await bench.answer(workbench.check_action, wanted)


@router.post("/why")
async def why(wanted: workbench.TrialAction, bench: Bench) -> Response:
    return await bench.answer(workbench.why, wanted)


@router.post("/image")
async def read_image(content: Upload, bench: Bench) -> Response:
    return await bench.answer(small_image, content)


@router.post("/sheet")
async def read_sheet(content: Upload, bench: Bench) -> Response:
    return await bench.answer(rows_in, content)


@router.post("/moves")
def click_a_move(wanted: GridClick) -> MoveGrid:
    return move_grid(**wanted.model_dump())
