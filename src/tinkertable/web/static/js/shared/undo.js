const MOST_KEPT = 200;

/**
 * Undo and redo for an editor whose state is a value that is never changed in place.
 * @template State
 */
export class UndoStack {
  /** @type {State[]} */
  #past = [];
  /** @type {State[]} */
  #future = [];
  #present;
  /** @type {unknown} */
  #group;
  #buttons;
  #restore;

  /**
   * @param {Element} holder The parent of the Undo and Redo buttons.
   * @param {State} state
   * @param {(state: State) => void} restore
   */
  constructor(holder, state, restore) {
    this.#present = state;
    this.#restore = restore;
    this.#buttons = [...holder.querySelectorAll("button")];
    this.#buttons[0].addEventListener("click", () => this.#move(this.#past, this.#future));
    this.#buttons[1].addEventListener("click", () => this.#move(this.#future, this.#past));
    const keys = /** @type {HTMLElement | null} */ (holder.closest("dialog, [data-undoes]"));
    keys?.addEventListener("keydown", (event) => this.#press(event));
    this.#enable();
  }

  /** @param {State} state */
  reset(state) {
    [this.#past, this.#future, this.#present, this.#group] = [[], [], state, undefined];
    this.#enable();
  }

  /**
   * @param {State} state After a change.
   * @param {unknown} [group] Consecutive changes in one group, such as typing in one field, are undone together.
   */
  record(state, group) {
    if (JSON.stringify(state) === JSON.stringify(this.#present)) return;
    if (!group || group !== this.#group) this.#past = [...this.#past.slice(1 - MOST_KEPT), this.#present];
    [this.#present, this.#future, this.#group] = [state, [], group];
    this.#enable();
  }

  /** Merges a change into the last one. @param {State} state */
  amend(state) {
    this.#present = state;
  }

  /**
   * @param {State[]} from
   * @param {State[]} to
   */
  #move(from, to) {
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.#present);
    [this.#present, this.#group] = [state, undefined];
    this.#restore(state);
    this.#enable();
  }

  /** A field that is being typed in has the browser's own undo. @param {KeyboardEvent} event */
  #press(event) {
    const key = event.key.toLowerCase();
    const isTyping = event.target instanceof Element && event.target.matches("textarea, [type=text], [type=number]");
    if (isTyping || !(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.#buttons[key === "y" || event.shiftKey ? 1 : 0].click();
  }

  #enable() {
    for (const [index, states] of [this.#past, this.#future].entries()) this.#buttons[index].ariaDisabled = String(!states.length);
  }
}
