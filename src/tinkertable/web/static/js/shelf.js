/** @import { Component } from "./types" */

/** The maps, armies or house rules that were made in this browser, and the one that is still being worked on. */
export class Shelf {
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  /** @returns {Component[]} */
  get saved() {
    return this.#read("saved") ?? [];
  }

  /** @returns {{value: Component, replaces: string} | null} */
  get draft() {
    return this.#read("draft");
  }

  set draft(draft) {
    this.#write("draft", draft);
  }

  /**
   * A name that is taken gets a number, so that nothing is overwritten unasked.
   * @param {Component} value
   * @param {string} replaces The name of the one that it was made from, if that is to go.
   */
  put(value, replaces = "") {
    if (!replaces && this.saved.some((one) => same(one, value))) return value;
    const others = this.saved.filter(({ name }) => name !== replaces);
    let name = value.name;
    for (let number = 2; others.some((one) => one.name === name); number++) name = `${value.name.slice(0, 36)} ${number}`;
    this.#write("saved", [...others, { ...value, name }]);
    return { ...value, name };
  }

  /** @param {string} name */
  remove(name) {
    this.#write("saved", this.saved.filter((one) => one.name !== name));
  }

  /** @param {string} part */
  #read(part) {
    try {
      return JSON.parse(localStorage.getItem(`${this.#key}/${part}`) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} part
   * @param {unknown} value
   */
  #write(part, value) {
    try {
      localStorage.setItem(`${this.#key}/${part}`, JSON.stringify(value));
    } catch {
      // With storage off or full, it can still be played and downloaded.
    }
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
