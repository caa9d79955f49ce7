// A preset is applied on top of the current options, and can be taken off again. This module touches no DOM.

/** @typedef {Record<string, any>} Values By option's key. */

export class Presets {
  #defaults;
  #keyed;
  /** The values that the active presets replaced. @type {Values} */
  displaced = {};

  /**
   * @param {Values} defaults Of the options that presets change.
   * @param {string[]} keyed The tables to which a preset adds rows. Their first two cells say what a row changes.
   */
  constructor(defaults, keyed) {
    this.#defaults = defaults;
    this.#keyed = keyed;
  }

  /**
   * @param {Values} options
   * @param {Values} preset
   */
  holds(options, preset) {
    return Object.entries(preset).every(([key, value]) => {
      if (!this.#keyed.includes(key) || !value.length) return written(value) === written(options[key]);
      return value.every((/** @type {Values} */ row) => options[key].some((/** @type {Values} */ own) => cells(own, 3) === cells(row, 3)));
    });
  }

  /**
   * The options that change when a preset is put on. Presets that clash with it are taken off.
   * @param {Values} options
   * @param {Values} preset
   * @param {Values[]} others
   */
  putOn(options, preset, others) {
    /** @type {Values} */
    const changes = {};
    for (const other of others) {
      const shares = Object.keys(other).some((key) => key in preset && !this.#keyed.includes(key));
      if (shares && this.holds(options, other)) Object.assign(changes, this.takeOff({ ...options, ...changes }, other));
    }
    for (const [key, value] of Object.entries(preset)) {
      if (!this.#keyed.includes(key)) this.displaced[key] = { ...options, ...changes }[key];
      changes[key] = this.#keyed.includes(key) ? [...without(changes[key] ?? options[key], value), ...value] : value;
    }
    return changes;
  }

  /**
   * @param {Values} options
   * @param {Values} preset
   * @returns {Values}
   */
  takeOff(options, preset) {
    const before = { ...this.#defaults, ...this.displaced };
    const restored = (/** @type {string} */ key) => {
      if (this.#keyed.includes(key)) return without(options[key], preset[key]);
      return written(before[key]) === written(preset[key]) ? this.#defaults[key] : before[key];
    };
    return Object.fromEntries(Object.keys(preset).map((key) => [key, restored(key)]));
  }
}

/**
 * @param {Values[]} rows
 * @param {Values[]} others
 */
function without(rows, others) {
  return rows.filter((row) => !others.some((other) => cells(other, 2) === cells(row, 2)));
}

/**
 * @param {Values} row
 * @param {number} count
 */
function cells(row, count) {
  return Object.values(row).slice(0, count).join("\n").toLowerCase();
}

/** A form gives numbers as text. @param {unknown} value */
function written(value) {
  return typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
}
