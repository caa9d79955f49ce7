/** @import { Component, LibraryItem } from "./types" */

import { call } from "./server.js";
import { migration } from "./storage_migration.js";

export const HOUSE_RULES = "house rules";

/** What this person has saved for one game. After each change it fires a "change" event. */
export class Library extends EventTarget {
  /** @type {LibraryItem[]} */
  #items = [];
  #game;

  /** @param {string} game */
  constructor(game) {
    super();
    this.#game = game;
  }

  async load() {
    await migration;
    this.#items = await call(`/games/${this.#game}/library`);
    this.dispatchEvent(new Event("change"));
  }

  /** @param {string} kind An option's key, or HOUSE_RULES. */
  of(kind) {
    return this.#items.filter((item) => item.kind === kind);
  }

  /** @param {string} id */
  find(id) {
    return this.#items.find((item) => item.id === id);
  }

  /**
   * A name that is taken gets a number, so that nothing is overwritten unasked.
   * @param {Omit<LibraryItem, "id">} work
   * @param {string} [replaces] The name of the item that it is a new version of.
   * @returns {Promise<string>} The name that it got.
   */
  async save({ kind, ...work }, replaces) {
    const earlier = this.of(kind).find(({ name }) => name === replaces);
    const { name } = await (earlier ? call(`/library/${earlier.id}`, work) : call("/library", { game: this.#game, kind, ...work }));
    await this.load();
    return name;
  }

  /** @param {LibraryItem} item */
  async delete({ id }) {
    await call(`/library/${id}/delete`, {});
    await this.load();
  }
}

/**
 * @param {LibraryItem} item
 * @returns {Component}
 */
export function asComponent({ name, value }) {
  return { name, ...value };
}
