// The board, and the ports of `TableSync`, as far as they are the same at a table and in a lesson.
import { Board } from "../board/board.js";
import { FreeBoard } from "../board/free_board.js";
import { announce } from "../shared/announcer.js";
import { byId, notify } from "../shared/dom.js";

/** @param {string} trait */
export const has = (trait) => byId("main").classList.contains(trait);

/**
 * @param {() => import("./sync.js").TableSync} sync
 * @param {(what: string, body: object) => Promise<any>} ask Posts a question about the position to the server.
 */
export function makeBoard(sync, ask) {
  /** @type {(...actions: string[]) => Promise<boolean>} */
  const play = (...actions) => sync().play(...actions);
  return has("free") ? new FreeBoard(ask, play, () => sync().settled()) : new Board(play);
}

/** @param {Board | FreeBoard} board */
export function usualPorts(board) {
  return {
    drawn: () => board.playWaiting(),
    announce,
    notify,
    /** @type {(milliseconds: number) => Promise<void>} */
    wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    isHidden: () => document.hidden,
    isRepeating: () => board.isRepeating,
  };
}
