// The rules that a sweep or a tuning varies, each with the values to try.
/** @import { Parameter } from "../shared/types" */
import { byId, make } from "../shared/dom.js";

export class Parameters {
  /** @type {Parameter[]} */
  #offered = [];
  #most = 1;

  constructor() {
    byId("add-parameter").addEventListener("click", () => this.add()?.querySelector("select")?.focus());
  }

  /** By key, the values as typed. */
  get chosen() {
    return Object.fromEntries(
      this.#rows()
        .slice(0, this.#most)
        .map(({ select, input }) => [select.value, input.value]),
    );
  }

  /** The title of a rule that two rows name, if any. */
  get repeated() {
    const selects = this.#rows()
      .slice(0, this.#most)
      .map(({ select }) => select);
    return selects.find((select, place) => selects.findIndex(({ value }) => value === select.value) < place)?.selectedOptions[0].text;
  }

  /** Every row's key and values, including hidden rows. @returns {string[][]} */
  get all() {
    return this.#rows().map(({ select, input }) => [select.value, input.value]);
  }

  set all(parameters) {
    byId("parameters").replaceChildren();
    for (const [key, values] of parameters) this.add(key, values);
  }

  /** Rows past the limit are only hidden, so that switching between a sweep and a tuning loses nothing. @param {number} most */
  limit(most) {
    this.#most = most;
    for (const [place, { row }] of this.#rows().entries()) row.hidden = place >= most;
    byId("add-parameter").hidden = this.#rows().length >= Math.min(most, this.#offered.length);
  }

  /** What can be varied depends on the house rules. Values that were typed stay. @param {Parameter[]} parameters */
  offer(parameters) {
    const untouched = this.#rows().map(({ select, input }) => input.value === this.#usual(select.value));
    this.#offered = parameters;
    for (const [place, { select, input }] of this.#rows().entries()) {
      this.#list(select, select.value);
      if (untouched[place]) input.value = this.#usual(select.value);
    }
    if (!untouched.length) this.add();
    this.limit(this.#most);
  }

  add(key = this.#offered.find((parameter) => !(parameter.key in this.chosen))?.key, values = "") {
    if (key === undefined) return null;
    byId("parameters").append(byId("parameter", HTMLTemplateElement).content.children[0].cloneNode(true));
    const [{ row, select, input }] = this.#rows().slice(-1);
    this.#list(select, key);
    input.value = values || this.#usual(key);
    select.addEventListener("change", () => (input.value = this.#usual(select.value)));
    row.querySelector("button")?.addEventListener("click", () => {
      row.remove();
      this.limit(this.#most);
      byId("add-parameter").focus();
    });
    this.limit(this.#most);
    return row;
  }

  /**
   * @param {HTMLSelectElement} select
   * @param {string} key
   */
  #list(select, key) {
    const known = this.#offered.some((parameter) => parameter.key === key);
    const parameters = known ? this.#offered : [{ key, title: key }, ...this.#offered];
    select.replaceChildren(...parameters.map((parameter) => Object.assign(make("option", "", parameter.title), { value: parameter.key })));
    select.value = key;
  }

  /** @param {string} key */
  #usual(key) {
    return this.#offered.find((parameter) => parameter.key === key)?.values ?? "";
  }

  #rows() {
    return [...byId("parameters").children].map((row) => ({
      row: /** @type {HTMLElement} */ (row),
      select: /** @type {HTMLSelectElement} */ (row.children[0]),
      input: /** @type {HTMLInputElement} */ (row.children[1]),
    }));
  }
}
