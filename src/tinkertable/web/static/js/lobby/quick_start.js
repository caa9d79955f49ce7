import { ownName } from "../shared/chat.js";
import { openTable } from "../shared/server.js";

/**
 * Opens a table against the gentlest bots, under the rules as written.
 * @param {string} game
 * @param {number} players
 */
export function playABot(game, players) {
  return openTable("/tables", { game, seats: ["human", ...Array(players - 1).fill("beginner")], names: [ownName.get()] });
}
