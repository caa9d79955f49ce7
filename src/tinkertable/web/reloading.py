"""Starting the site again when a game's file is edited."""

import sys
from collections.abc import Sequence
from pathlib import Path
from socket import socket

import uvicorn
from uvicorn.supervisors.basereload import BaseReload

from tinkertable.common.errors import Mistake
from tinkertable.engine.registry import game_in_file


class Reloader(BaseReload):
    """An edit that does not load leaves the site as it was."""

    def __init__(self, config: uvicorn.Config, listener: socket, files: Sequence[Path]) -> None:
        super().__init__(config, uvicorn.Server(config).run, [listener])
        self.reloader_name, self._files = "Tinkertable", files
        self._contents = self._read()

    def should_restart(self) -> list[Path] | None:
        self.pause()
        before, self._contents = self._contents, self._read()
        edited = [path for path in self._files if self._contents[path] != before[path]]
        try:
            for path in self._files if edited else ():
                game_in_file(str(path))
        except Mistake as mistake:
            print(f"{mistake} The site still has the last version that loaded.", file=sys.stderr, flush=True)
            return None
        return edited

    def _read(self) -> dict[Path, bytes | None]:
        # Some editors delete the file for a moment while saving.
        return {path: path.read_bytes() if path.is_file() else None for path in self._files}
