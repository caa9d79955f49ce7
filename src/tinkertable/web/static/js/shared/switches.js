// Settings that this browser remembers, each with a button that turns it on and off.
import { readStored, store } from "./browser_storage.js";

export class Switch {
  #key;
  #usual;

  /**
   * @param {string} key Also the id of its button, on pages that have one.
   * @param {boolean} usual
   */
  constructor(key, usual) {
    this.#key = key;
    this.#usual = usual;
    this.#show();
  }

  /** @returns {boolean} */
  get isOn() {
    return readStored(this.#key) ?? this.#usual;
  }

  set isOn(isOn) {
    // Without storage, the choice still lasts as long as the page.
    if (!store(this.#key, isOn)) this.#usual = isOn;
    this.#show();
  }

  #show() {
    document.getElementById(this.#key)?.setAttribute("aria-pressed", String(this.isOn));
  }
}

export const sound = new Switch("sound", true);
export const warnings = new Switch("warnings", true);
export const notifications = new Switch("notify", false);
