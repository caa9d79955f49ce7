// The rules that a sweep or a tuning varies, each with the values to try.
/** @import { Parameter } from "../shared/types" */
import { byId, make } from "../shared/dom.js";

export class Dials {
  /** @type {Parameter[]} */
  #offered = [];
  #most = 1;

  constructor() {
    byId("add-dial").addEventListener("click", () => this.add()?.querySelector("select")?.focus());
  }

  /** By key, the values as typed. */
  get chosen() {
    return Object.fromEntries(
      this.#rows()
        .slice(0, this.#most)
        .map(({ select, input }) => [select.value, input.value]),
    );
  }

  /** With those that are hidden. @returns {string[][]} */
  get all() {
    return this.#rows().map(({ select, input }) => [select.value, input.value]);
  }

  set all(dials) {
    byId("dials").replaceChildren();
    for (const [key, values] of dials) this.add(key, values);
  }

  /** Rows past the limit are only hidden, so that changing the question loses nothing. @param {number} most */
  limit(most) {
    this.#most = most;
    for (const [place, { row }] of this.#rows().entries()) row.hidden = place >= most;
    byId("add-dial").hidden = this.#rows().length >= Math.min(most, this.#offered.length);
  }

  /** What can be varied depends on the house rules. Values that were typed stay. @param {Parameter[]} dials */
  offer(dials) {
    const untouched = this.#rows().map(({ select, input }) => input.value === this.#usual(select.value));
    this.#offered = dials;
    for (const [place, { select, input }] of this.#rows().entries()) {
      this.#list(select, select.value);
      if (untouched[place]) input.value = this.#usual(select.value);
    }
    if (!untouched.length) this.add();
    this.limit(this.#most);
  }

  add(key = this.#offered.find((dial) => !(dial.key in this.chosen))?.key, values = "") {
    if (key === undefined) return null;
    byId("dials").append(byId("dial", HTMLTemplateElement).content.children[0].cloneNode(true));
    const [{ row, select, input }] = this.#rows().slice(-1);
    this.#list(select, key);
    input.value = values || this.#usual(key);
    select.addEventListener("change", () => (input.value = this.#usual(select.value)));
    row.querySelector("button")?.addEventListener("click", () => {
      row.remove();
      this.limit(this.#most);
      byId("add-dial").focus();
    });
    this.limit(this.#most);
    return row;
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {string} key
   */
  #list(select, key) {
    const known = this.#offered.some((dial) => dial.key === key);
    const dials = known ? this.#offered : [{ key, title: key }, ...this.#offered];
    select.replaceChildren(...dials.map((dial) => Object.assign(make("option", "", dial.title), { value: dial.key })));
    select.value = key;
  }

  /** @param {string} key */
  #usual(key) {
    return this.#offered.find((dial) => dial.key === key)?.values ?? "";
  }

  #rows() {
    return [...byId("dials").children].map((row) => ({
      row: /** @type {HTMLElement} */ (row),
      select: /** @type {HTMLSelectElement} */ (row.children[0]),
      input: /** @type {HTMLInputElement} */ (row.children[1]),
    }));
  }
}
