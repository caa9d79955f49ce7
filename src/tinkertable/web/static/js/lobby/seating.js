import { ownName } from "../shared/chat.js";
import { byId, onFile } from "../shared/dom.js";
import { call } from "../shared/server.js";

const USUAL_BOT = "beginner";
const CHOOSE_A_FILE = "Choose its file";

/** @typedef {[HTMLLabelElement, HTMLSelectElement, HTMLInputElement, HTMLButtonElement]} Row */

/** Who plays each seat, on a game's page. */
export class Seating {
  #holder = byId("seats");
  #against = [...byId("against").querySelectorAll("input")];
  #file = byId("bot-file", HTMLInputElement);
  /** Each saved bot, by its seat's button. @type {WeakMap<Element, object>} */
  #savedBots = new WeakMap();
  /** The button whose file is being chosen. @type {HTMLButtonElement | undefined} */
  #choosing;
  #changed;

  /**
   * @param {string} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.#changed = changed;
    const own = this.#rows().find(([, player]) => player.value === "human");
    if (own) own[2].value = ownName.get();
    this.#holder.addEventListener("input", () => this.#update());
    this.#holder.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && this.#askForBot(target));
    for (const button of this.#against) button.addEventListener("input", () => this.#giveOthersTo(button.value));
    onFile(this.#file, async (file) => {
      const button = this.#choosing;
      if (!button) return;
      this.#savedBots.set(button, await call(`/bots?game=${game}`, file));
      button.textContent = file.name;
    });
  }

  get invites() {
    return this.#rows().some(([, player]) => player.value === "invited");
  }

  /** New seats go to the same kind of player as the last one has. @param {string[]} sides */
  show(sides) {
    while (this.#holder.children.length > sides.length) this.#holder.lastElementChild?.remove();
    for (let seat = this.#holder.children.length; seat < sides.length; seat++) {
      const last = this.#rows()[seat - 1][1].value;
      this.#holder.append(this.#holder.children[0].cloneNode(true));
      const [label, player, name, file] = this.#rows()[seat];
      label.htmlFor = player.id = `seat-${seat}`;
      player.value = last === "trained" ? USUAL_BOT : last;
      Object.assign(name, { id: `name-${seat}`, value: "", ariaLabel: `Name for seat ${seat + 1}` });
      file.textContent = CHOOSE_A_FILE;
    }
    for (const [seat, [label]] of this.#rows().entries()) label.textContent = sides[seat];
    this.#update();
  }

  /** Returns whether a trained bot still lacks its file. */
  askForMissingBot() {
    const lacking = this.#rows().find(([, player, , file]) => player.value === "trained" && !this.#savedBots.has(file));
    if (lacking) this.#askForBot(lacking[3]);
    return Boolean(lacking);
  }

  /** The seats and names of a new table. The first person's name is remembered as this browser's own. */
  read() {
    const rows = this.#rows();
    const own = rows.find(([, player]) => player.value === "human");
    if (own) ownName.set(own[2].value.trim());
    return {
      seats: rows.map(([, player, , file]) => (player.value === "trained" ? this.#savedBots.get(file) : player.value)),
      names: rows.map(([, , name]) => name.value),
    };
  }

  #rows() {
    return [...this.#holder.children].map((row) => /** @type {Row} */ (/** @type {unknown} */ ([...row.children])));
  }

  /** Every row but that of the first person. */
  #others() {
    const rows = this.#rows();
    const own = rows.findIndex(([, player]) => player.value === "human");
    return rows.filter((_, seat) => seat !== own);
  }

  /** @param {string} kind */
  #giveOthersTo(kind) {
    for (const [, player] of this.#others()) if (kindOf(player.value) !== kind) player.value = kind === "bot" ? USUAL_BOT : kind;
    if (this.#others().length === this.#rows().length) this.#rows()[0][1].value = "human";
    this.#update();
  }

  #update() {
    for (const [, player, name, file] of this.#rows()) {
      name.hidden = player.value !== "human";
      file.hidden = player.value !== "trained";
    }
    for (const button of this.#against) button.checked = this.#others().every(([, player]) => kindOf(player.value) === button.value);
    this.#changed();
  }

  /** @param {HTMLButtonElement} button */
  #askForBot(button) {
    this.#choosing = button;
    this.#file.click();
  }
}

/** @param {string} player */
function kindOf(player) {
  return player === "human" || player === "invited" ? player : "bot";
}
