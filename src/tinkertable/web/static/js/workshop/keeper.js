// Saves each edit to the library, and never over what another tab has saved.
/** @import { Saved } from "../shared/types" */
/** @import { Draft } from "./draft.js" */
import { byId, messageOf } from "../shared/dom.js";
import { choose } from "../shared/questions.js";
import { call } from "../shared/server.js";

/** Edits within this long of each other's start make one version. */
const SPELL = 120_000;
const WAIT_TO_RETRY = 3000;

export class Keeper {
  #draft;
  #item;
  #version;
  #saved;
  #spellBegan = Number.NEGATIVE_INFINITY;
  #saving = Promise.resolve();

  /**
   * @param {Draft} draft
   * @param {string} item
   * @param {number} version
   */
  constructor(draft, item, version) {
    this.#draft = draft;
    this.#item = item;
    this.#version = version;
    this.#saved = draft.text;
    draft.addEventListener("text", () => this.#save());
    addEventListener("beforeunload", (event) => this.#saved !== draft.text && event.preventDefault());
  }

  /** Waits until all is saved, and keeps that as a version of its own. */
  async checkpoint() {
    await this.#draft.settled();
    await this.#saving;
    this.#spellBegan = Number.NEGATIVE_INFINITY;
  }

  #save() {
    byId("saved").textContent = "Saving…";
    this.#saving = this.#saving
      .then(() => this.#send())
      .catch((problem) => {
        byId("saved").textContent = `Not saved. ${messageOf(problem)}`;
        setTimeout(() => this.#save(), WAIT_TO_RETRY);
      });
  }

  async #send() {
    const { text } = this.#draft;
    if (text !== this.#saved) {
      const replacing = performance.now() - this.#spellBegan < SPELL;
      /** @type {Saved} */
      const { version, rival } = await call(`/workshop/${this.#item}`, { text, base: this.#version, replacing });
      if (rival !== null) return this.#settle(version, rival);
      if (!replacing && version === this.#version + 1) this.#spellBegan = performance.now();
      [this.#version, this.#saved] = [version, text];
    }
    if (text === this.#draft.text) byId("saved").textContent = "Saved";
  }

  /**
   * Both are kept as versions, whichever goes on.
   * @param {number} version
   * @param {string} rival
   */
  async #settle(version, rival) {
    byId("saved").textContent = "Not saved: it was changed elsewhere.";
    const question = "This game was changed in another tab. Which do you want to go on with? The other stays in Versions.";
    const answer = await choose(question, ["The other tab's", "This one"]);
    if (answer === null) return;
    [this.#version, this.#saved, this.#spellBegan] = [version, rival, Number.NEGATIVE_INFINITY];
    await this.#send();
    this.#spellBegan = Number.NEGATIVE_INFINITY;
    if (answer === 0) this.#draft.write(rival);
  }
}
