// Moves what the first release saved in the browser into the library on the server.
/** @import { ItemLabel } from "./types" */
import { readStored, store, storedKeys } from "./browser_storage.js";
import { messageOf } from "./dom.js";
import { call } from "./server.js";

const SAVED_KEY = /^\/games\/([^/]+)\/([^/]+)\/saved$/;

/** @typedef {{saved: {name: string}, reason: string}} Leftover */

/** @param {string} key */
async function migrateKey(key) {
  const [, game, kind] = SAVED_KEY.exec(key) ?? [];
  /** @type {{name: string}[]} */
  const items = [readStored(key) ?? []].flat();
  /** @type {(ItemLabel | string)[]} */
  const answers = [];
  for (const { name, ...value } of items) {
    answers.push(await call("/library", { game, kind, name: name || "Unnamed", value }).catch(messageOf));
  }
  // An item leaves the browser only once it can be read back from the library, which fails without cookies.
  /** @type {ItemLabel[]} */
  const stored = await call(`/games/${game}/library`).catch(() => []);
  const leftovers = items.flatMap((saved, index) => {
    const answer = answers[index];
    if (typeof answer === "string") return [{ saved, reason: answer }];
    return stored.some(({ id }) => id === answer.id) ? [] : [{ saved, reason: "The library needs cookies." }];
  });
  store(key, leftovers.length ? leftovers.map(({ saved }) => saved) : null);
  return { moved: items.length - leftovers.length, leftovers };
}

async function migrate() {
  const all = { moved: 0, leftovers: /** @type {Leftover[]} */ ([]) };
  for (const key of storedKeys().filter((key) => SAVED_KEY.test(key))) {
    const { moved, leftovers } = await migrateKey(key).catch(() => ({ moved: 0, leftovers: [] }));
    all.moved += moved;
    all.leftovers.push(...leftovers);
  }
  return all;
}

/** How many were moved, and those that stay in the browser until its next visit. */
export const migration = migrate();
