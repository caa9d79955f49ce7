/** @import { Link, Room, Remark } from "../shared/types" */

import { announce } from "../shared/announcer.js";
import { Chat, spoken } from "../shared/chat.js";
import { byId, make, makeButton, notify, onPress } from "../shared/dom.js";
import { ask } from "../shared/questions.js";
import { call, openTable } from "../shared/server.js";
import { forgetInvitation, invitationCode, linkBox, showNetwork } from "../shared/sharing.js";
import { setClocks, trustClocks } from "./clocks.js";
import { showHistory } from "./surroundings.js";

const path = `/tables/${byId("main").dataset.table}`;
const chat = new Chat(path);
/** @type {Room | undefined} */
let room;
let unread = 0;

/** All that a table's page shows besides the game. @param {Room} latest */
export function showRoom(latest) {
  const before = room;
  room = latest;
  const { online, own, hosting, watching, seats } = latest;
  setClocks(latest);
  showOffer(latest);
  if (latest.offer && !before?.offer) {
    showHistory(false);
    byId("decision-body").scrollTo(0, 0);
  }
  showNetwork(latest);
  const fresh = chat.show(latest);
  // On arriving, a player is told of what was said while they were away.
  hear(before ? fresh : fresh.filter(({ number, voice }) => number > (latest.read ?? Infinity) && (voice !== "table" || latest.over)));
  byId("show-history").lastChild?.replaceWith(online ? "Log, chat" : "Log");
  byId("tabs").hidden = !online && !watching && !byId("remarks").childElementCount;
  byId("draw").hidden = seats.filter(({ player }) => player === "human").length < 2 || !own.length;
  byId("draw").ariaDisabled = String(!latest.may_offer_draw);
  byId("rematch").hidden = !own.length && !hosting;
  byId("rematch").textContent = latest.sequel_has_begun ? "Go to the rematch" : latest.sequel ? "Join the rematch" : "Rematch";
  byId("decline-rematch").hidden = byId("rematch").hidden || !latest.sequel || latest.sequel_has_begun;
  byId("abort").hidden = !latest.may_abort;
  byId("clock-waits").hidden = !latest.clock_waits;
  byId("out-of-reach").hidden =
    latest.network !== "closed" || !online || latest.over || seats.every((seat) => seat.present || !seat.playing);
  if (!before || linksIn(latest) !== linksIn(before)) showLinks(latest);
}

/** @param {boolean} isConnected */
export function showConnection(isConnected) {
  const isTimed = room && !room.over && room.seats.some(({ left }) => left !== null);
  const clocks = isTimed ? " If the fault is in your connection, the clocks are still running." : "";
  const words = isConnected ? "" : `No connection to Tinkertable. The game may have moved on.${clocks} Trying again…`;
  if (byId("connection").textContent !== words) byId("connection").textContent = words;
  trustClocks(isConnected);
}

/** All that the links depend on. @param {Room} room */
function linksIn({ url, over, own, offer, seats }) {
  return JSON.stringify([url, over, own, !offer, seats.map((seat) => [seat.may_invite && !seat.present, seat.link?.url])]);
}

/** @param {Remark[]} fresh */
function hear(fresh) {
  for (const { name, text } of fresh) announce(name ? `${name} says: ${text}` : text);
  const last = fresh.at(-1);
  if (!last) return;
  if (byId("chat").checkVisibility()) return chat.markAsRead();
  unread += fresh.filter(({ voice }) => voice !== "table").length;
  byId("unread").textContent = unread ? String(unread) : "";
  // An offer has a box of its own.
  byId("overheard").replaceChildren(...(last.voice === "table" && room?.offer ? [] : [make("span", "", ...spoken(last))]));
}

/** @param {boolean} open */
function openChat(open) {
  byId("chat").hidden = !open;
  byId("moves").hidden = open;
  byId("chat-tab").ariaPressed = String(open);
  byId("moves-tab").ariaPressed = String(!open);
  if (!open) return;
  unread = 0;
  for (const id of ["unread", "overheard"]) byId(id).replaceChildren();
  chat.scrollToLatest();
  chat.markAsRead();
}

/** @param {Room} room */
function showOffer({ offer, own, seats }) {
  byId("offer").hidden = !offer;
  if (!offer) return;
  const asked = offer.waits_for.some((seat) => own.includes(seat));
  const [mine, name] = [own.includes(offer.by), seats[offer.by].name];
  const steps = `the last ${offer.steps === 1 ? "step" : `${offer.steps} steps`}`;
  const asking = offer.seat === null ? `to take back ${steps}` : `for a new link to ${seats[offer.seat].name}'s seat`;
  const wish = offer.kind === "draw" ? `offer${mine ? "" : "s"} a draw` : `ask${mine ? "" : "s"} ${asking}`;
  const waiting = new Intl.ListFormat("en").format(offer.waits_for.map((seat) => seats[seat].name));
  byId("offer-words").textContent = `${mine ? "You" : name} ${wish}.${asked ? "" : ` Waiting for ${waiting}.`}`;
  byId("accept").hidden = !asked;
  byId("decline").hidden = !asked && !mine && !own.includes(offer.seat ?? -1);
  byId("decline").textContent = mine ? "Withdraw" : "Decline";
}

/** @param {Room} room */
function showLinks({ url, over, own, offer, seats }) {
  const watch = over
    ? linkBox({ url: `${url}/replay` }, "Replay link", "It plays the game from the start, for anyone who has it.")
    : linkBox({ url }, "Link for spectators", "They can watch and chat, and see no secrets.");
  const carry = (/** @type {number} */ seat) => {
    const whose = own.length > 1 ? `${seats[seat].name}'s seat` : "my seat";
    const help = "Open it there, and show it to nobody else. It works once, within a day.";
    const show = (/** @type {Link} */ link) => button.replaceWith(linkBox(link, `Link to ${whose}`, help));
    const button = makeButton(`Carry ${whose} to another device`, () => call(`${path}/carry`, { seat }).then(show, notify));
    return button;
  };
  const lost = seats.flatMap(
    /** @returns {HTMLElement[]} */ ({ name, may_invite, present, link }, seat) => {
      if (link) return [linkBox(link, `New link to ${name}'s seat`, `Send it only to ${name}. It works once, within a week.`)];
      const invite = async () => {
        const question = `Has ${name} lost their seat? If every other player agrees, you get a new link to send them. Everyone is told.`;
        if (await ask(question, "Ask for the link")) await call(`${path}/invite-again`, { seat }).catch(notify);
        if (!room?.seats[seat].link && (room?.offer || byId("notice").textContent)) byId("sharing", HTMLDialogElement).close();
      };
      return may_invite && !present && !offer ? [makeButton(`Invite ${name} again`, invite)] : [];
    },
  );
  byId("links").replaceChildren(watch, ...(over ? [] : own.map(carry)), ...lost);
}

/** Asks before taking the seat that the URL's invitation is for, since the link works only once. */
export async function takeCarriedSeat() {
  const invitation = invitationCode();
  if (!invitation) return;
  forgetInvitation();
  const { name, held } = await call(`${path}/invitation`, { invitation });
  if (!held && (await ask(`Play ${name}'s seat on this device?`, "Take the seat"))) await call(`${path}/take-seat`, { invitation });
}

onPress("show-history", () => byId("chat").checkVisibility() && openChat(true));
onPress("moves-tab", () => openChat(false));
onPress("chat-tab", () => openChat(true));
onPress("overheard", () => {
  showHistory(true);
  openChat(true);
  byId("remark").focus();
});
for (const id of ["share", "share-replay", "out-of-reach"]) {
  onPress(id, () => {
    // A link to a seat may have been used since it was last shown.
    if (room) showLinks(room);
    byId("sharing", HTMLDialogElement).showModal();
  });
}
for (const [id, yes] of Object.entries({ accept: true, decline: false })) {
  onPress(id, () => call(`${path}/answer`, { kind: room?.offer?.kind, yes }));
}
onPress("draw", async () => {
  if (!room) return;
  const [question, yes] = room.online ? ["Offer a draw?", "Offer it"] : ["End this game in a draw?", "Agree a draw"];
  if (await ask(question, yes)) await call(`${path}/draw`, {});
});
onPress("rematch", () => openTable(`${path}/rematch`, {}));
onPress("decline-rematch", () => call(`/tables/${room?.sequel}/decline`, {}));
onPress("abort", async () => {
  if (await ask("Abort this game? Nobody wins or loses.", "Abort")) await call(`${path}/abort`, {});
});
