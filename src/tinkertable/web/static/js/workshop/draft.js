// The game that is being edited. Its text is the only state: every edit goes to the server, and comes back as a new reading.
/** @import { Reading } from "../shared/types" */
import { byId, messageOf } from "../shared/dom.js";
import { call } from "../shared/server.js";
import { UndoStack } from "../shared/undo.js";

/** Shows a refusal in the open dialog, or else above the editor. @param {unknown} [problem] */
export function complain(problem = "") {
  for (const line of document.querySelectorAll("#notice, .tool-dialog > .notice")) line.textContent = "";
  (document.querySelector(".tool-dialog[open] > .notice") ?? byId("notice")).textContent = messageOf(problem);
}

/** It fires "text" when the game's text changes, and "reading" when there is something new to show. */
export class Draft extends EventTarget {
  /** Of the position while one is being set up, and otherwise of the game. @type {Reading | undefined} */
  reading;
  /** A copy of the text whose starting pieces and set-up the try uses. @type {string | null} */
  position = null;
  isPosing = false;
  text;
  #undo;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {string} text */
  constructor(text) {
    super();
    this.text = text;
    this.#undo = new UndoStack(byId("undo"), { text, position: this.position }, (state) => {
      this.position = state.position ?? (this.isPosing ? state.text : null);
      this.#keep(state.text);
      this.#enqueue({});
    });
  }

  /** The text that the editor's tabs show. */
  get shown() {
    return this.isPosing ? (this.position ?? this.text) : this.text;
  }

  /**
   * Resolves to whether they were taken.
   * @param {...Record<string, any>} edits
   */
  edit(...edits) {
    // Otherwise the try would go on showing the position, and not what has just been painted.
    if (!this.isPosing && edits.some(({ op }) => op === "paint" || op === "board")) this.position = null;
    return this.#enqueue({ edits });
  }

  /** @param {object} options House rules, which become the rules as written. */
  adopt(options) {
    return this.#enqueue({ options });
  }

  /**
   * It is saved whether or not it can be read.
   * @param {string} text
   * @param {unknown} [group] What is typed in one spell is undone together.
   */
  write(text, group) {
    this.#keep(text);
    this.#undo.record({ text, position: this.position }, group);
    return this.#enqueue({});
  }

  /** @param {boolean} isPosing */
  pose(isPosing) {
    this.isPosing = isPosing;
    return this.#enqueue({});
  }

  /** Waits for the edits that are under way. */
  async settled() {
    await this.#queue;
  }

  /** @param {string} text */
  #keep(text) {
    if (text === this.text) return;
    this.text = text;
    this.dispatchEvent(new Event("text"));
  }

  /** @param {object} change */
  #enqueue(change) {
    const done = this.#queue.then(() => this.#read(change));
    this.#queue = done;
    return done;
  }

  /** @param {object} change */
  async #read(change) {
    const [text, main] = [this.shown, byId("main")];
    main.ariaBusy = "true";
    try {
      /** @type {Reading} */
      const reading = await call("/workbench/read", { text, ...change });
      // More has been typed meanwhile, and its own reading is on the way.
      if (text !== this.shown) return false;
      if (this.isPosing) this.position = reading.text;
      else this.#keep(reading.text);
      if (reading.text !== text) this.#undo.record({ text: this.text, position: this.position });
      this.reading = reading;
      complain();
      this.dispatchEvent(new Event("reading"));
      return true;
    } catch (problem) {
      complain(problem);
      return false;
    } finally {
      main.ariaBusy = null;
    }
  }
}
