/** @import { Room, Component, Place, SideChoice, UploadedComponent } from "../shared/types" */
import { Chat, ownName } from "../shared/chat.js";
import { byId, fromMarkup, make, notify, onFile, onPress } from "../shared/dom.js";
import { asComponent, Library } from "../shared/library.js";
import { ask } from "../shared/questions.js";
import { call } from "../shared/server.js";
import { forgetInvitation, invitationCode, linkBox, showNetwork } from "../shared/sharing.js";
import { prefixTitle } from "../shared/turns.js";
import { Updates } from "../shared/updates.js";

/** No bot can have this name. */
const NOBODY = " ";
const path = `/tables/${byId("main").dataset.table}`;
/** @type {{sides: SideChoice | null, bots: string[], longest: number}} */
const { sides, bots, longest } = JSON.parse(byId("places").dataset.terms ?? "{}");
const chat = new Chat(path);
const library = new Library(sides?.game ?? "");
/** The place that the visitor's invitation is for, until it is used. @type {number | undefined} */
let invited;
/** @type {Room | undefined} */
let room;
/** The version at which the visitor was last seen sitting. @type {number | undefined} */
let satAt;
let isLeaving = false;
let shownSides = "";
let queue = Promise.resolve();

const mine = () => (invited === undefined || room?.own.length ? (room?.own ?? []) : [invited]);
const nameFields = () => [...byId("places").querySelectorAll("input")].filter((field) => field.dataset.place);
const allReady = () => mine().every((place) => room?.lobby?.places[place].ready);

/** Sends changes in order, each with the names as currently typed. @param {object} change */
function send(change) {
  queue = queue.then(async () => {
    const fields = nameFields();
    const names = Object.fromEntries(fields.map((field) => [field.dataset.place, field.value]));
    if (fields.length) ownName.set(fields[0].value);
    // The version makes the server refuse to seat someone who has not seen the latest terms.
    const version = "ready" in change ? room?.version : undefined;
    notify();
    await call(`${path}/lobby`, { invitation: invitationCode(), names, version, ...change }).then(() => {
      invited = undefined;
      forgetInvitation();
    }, notify);
    await updates.refresh().catch(notify);
  });
}

/** @param {Room} latest */
function show(latest) {
  const earlier = room?.lobby?.rematch_of;
  room = latest;
  const { lobby, seats } = latest;
  if (earlier && latest.over) return isLeaving || location.replace(`/tables/${earlier}`);
  if (!lobby) {
    // The board must come into sight, wherever the lobby was scrolled to.
    history.scrollRestoration = "manual";
    scrollTo(0, 0);
    return isLeaving || location.reload();
  }
  if (byId("places").children.length > lobby.places.length) byId("places").replaceChildren();
  byId("add-seat").hidden = !latest.hosting || !lobby.may_add_a_seat;
  byId("clock-choice").hidden = !latest.hosting;
  byId("clock", HTMLSelectElement).value = lobby.clock;
  for (const [number, place] of lobby.places.entries()) showPlace(latest, place, number);
  showNetwork(latest);
  chat.show(latest);
  chat.markAsRead();
  byId("spectator-name").hidden = mine().length > 0;
  const leaving = leaveButton(latest);
  Object.assign(byId("leave"), { hidden: !leaving, textContent: leaving?.words });
  const first = byId("first", HTMLSelectElement);
  const names = seats.map((_, number) => nameAt(latest, number));
  if (first.dataset.names !== names.join())
    first.replaceChildren(new Option("Draw lots", "lots"), ...names.map((name, number) => new Option(name, String(number))));
  Object.assign(first, { value: String(lobby.first ?? "lots"), disabled: !mine().length && !latest.hosting }).dataset.names = names.join();

  const waiting = new Intl.ListFormat("en").format(names.filter((_, number) => !lobby.places[number].ready));
  const sitting = mine().length > 0 && allReady();
  if (sitting) satAt = latest.version;
  const hasChanged = satAt !== undefined && satAt !== latest.version;
  const whyToSit = hasChanged ? "The terms have changed. Sit down again to agree." : "It begins when everyone has sat down.";
  byId("problem").textContent = lobby.problem && `The game cannot begin like this: ${lobby.problem}`;
  byId("waiting").textContent = mine().length && !sitting ? whyToSit : waiting && `Waiting for ${waiting}.`;
  Object.assign(byId("sit"), {
    hidden: !mine().length,
    textContent: sitting ? "Stand up" : "Sit down",
    className: sitting ? "" : "primary",
  });
  prefixTitle(mine().length && !sitting ? "Sit down" : "");

  const chosen = `${lobby.places.map(({ side }) => side)} ${latest.version}`;
  if (shownSides !== chosen) showTerms(chosen).catch(notify);
}

/** @param {string} chosen All that the terms depend on. */
async function showTerms(chosen) {
  shownSides = chosen;
  const parts = await call(`${path}/rules`);
  if (shownSides === chosen) for (const id of ["rules", "terms"]) byId(id).replaceChildren(fromMarkup(parts[id]));
}

/**
 * @param {Room} room
 * @param {number} number
 */
function nameAt({ seats }, number) {
  const { player, name } = seats[number];
  return player === "human" ? name : `${player[0].toUpperCase()}${player.slice(1)} bot`;
}

/**
 * A row is made anew only when its controls change, so that nobody loses what they are typing.
 * @param {Room} room
 * @param {Place} place
 * @param {number} number
 */
function showPlace(room, place, number) {
  const { player, present } = room.seats[number];
  const own = mine().includes(number);
  const controls = own ? "own" : [player, place.vacant, place.link?.url, room.lobby?.may_remove_a_seat].join();
  let row = byId("places").children[number];
  if (row?.getAttribute("data-controls") !== controls) {
    const fresh = make("li", "", ...rowFor(room, place, number, own));
    fresh.dataset.controls = controls;
    if (row) row.replaceWith(fresh);
    else byId("places").append(fresh);
    if (number === invited) requestAnimationFrame(() => fresh.scrollIntoView({ block: "center" }));
    row = fresh;
  }
  const state = place.ready ? "Ready" : own ? "You" : place.vacant ? "Invited" : present ? "Choosing" : "Away";
  row.querySelector(".name")?.replaceChildren(nameAt(room, number));
  Object.assign(row.querySelector(".state") ?? {}, { textContent: state, className: `state tag${place.ready ? " ready" : ""}` });
  const side = row.querySelector(".side-choice");
  if (side instanceof HTMLSelectElement && place.side) {
    if (![...side.options].some(({ value }) => value === place.side)) side.add(new Option(place.side));
    side.value = place.side;
  } else if (side) side.textContent = place.side;
}

/**
 * @param {Room} room
 * @param {Place} place
 * @param {number} number
 * @param {boolean} own
 */
function rowFor({ hosting, seats, lobby }, place, number, own) {
  const isBot = seats[number].player !== "human";
  const parts = [
    make("div", "sitter", own ? nameField(place, number) : make("b", "name"), make("span", "state")),
    make("div", "row", ...(!sides ? [] : own || (hosting && isBot) ? sideChooser(sides, number) : [make("span", "side-choice soft")])),
  ];
  if (!hosting || own) return parts;
  const choices = [
    new Option("Give this seat to…", ""),
    new Option("A new invitation", "invited"),
    ...bots.map((bot) => new Option(`A bot: ${bot}`, bot)),
    ...(lobby?.may_remove_a_seat && (isBot || place.vacant) ? [new Option("Nobody: remove it", NOBODY)] : []),
  ];
  const giver = Object.assign(make("select", "giver", ...choices), { ariaLabel: `Give seat ${number + 1} to` });
  giver.addEventListener(
    "change",
    () => giver.value && send(giver.value === NOBODY ? { remove: number } : { players: { [number]: giver.value } }),
  );
  parts[1].append(giver);
  const help = "Send it to one friend, or let them scan the code. It seats the first who uses it.";
  return place.link ? [...parts, linkBox(place.link, `Invitation to seat ${number + 1}`, help)] : parts;
}

/**
 * @param {Place} place
 * @param {number} number
 */
function nameField(place, number) {
  const value = place.given_name || (number === mine()[0] ? ownName.get() : "");
  const label = mine().length > 1 ? `Name for seat ${number + 1}` : "Your name";
  const field = Object.assign(make("input", ""), { type: "text", value, maxLength: longest, placeholder: label, ariaLabel: label });
  Object.assign(field, { required: true, pattern: ".*\\S.*" }).dataset.place = String(number);
  field.addEventListener("change", () => send({}));
  return field;
}

/**
 * @param {SideChoice} sides
 * @param {number} number
 */
function sideChooser({ noun, names, game, key }, number) {
  const path = key && `/games/${game}/components/${key}`;
  const saved = key ? library.of(key).map(asComponent) : [];
  const brought = saved.filter(({ name }) => !names.includes(name));
  const chooser = make("select", "side-choice", ...[...names, ...brought.map(({ name }) => name)].map((name) => new Option(name)));
  const choose = (/** @type {Component | string} */ side) => send({ sides: { [number]: side } });
  chooser.addEventListener("change", () => choose(brought.find(({ name }) => name === chooser.value) ?? chooser.value));
  const labelled = make("label", "chooser-label", `${noun[0].toUpperCase()}${noun.slice(1)}`, chooser);
  if (!path) return [labelled];
  const file = Object.assign(make("input", "unseen"), { type: "file" });
  onFile(file, async (content) => {
    /** @type {UploadedComponent} */
    const { value, notices } = await call(path, content);
    brought.unshift(value);
    choose(value);
    queue = queue.then(() => void (notices.length && notify(notices.join(" "))));
  });
  return [labelled, make("label", "button", "Bring a file", file)];
}

/** @param {Room} room */
function leaveButton({ lobby, hosting, own }) {
  if (!hosting && !own.length) return null;
  if (lobby?.rematch_of) return { words: "Call it off", route: "decline", question: "Call the rematch off?" };
  if (hosting) return { words: "Abort", route: "abort", question: "Abort this table? Its invitations stop working." };
  return { words: "Leave", route: "remove", question: "Leave this table? You would need a new invitation to come back." };
}

onPress("leave", async () => {
  const way = room && leaveButton(room);
  isLeaving = way ? await ask(way.question, way.words) : false;
  const failed = (/** @type {unknown} */ problem) => {
    isLeaving = false;
    notify(problem);
    return updates.refresh();
  };
  if (isLeaving) call(`${path}/${way?.route}`, {}).then(() => location.assign("/my-games"), failed);
});
byId("first").addEventListener("change", () => {
  const { value } = byId("first", HTMLSelectElement);
  send({ first: value === "lots" ? value : Number(value) });
});
byId("clock").addEventListener("change", () => send({ clock: JSON.parse(byId("clock", HTMLSelectElement).value) ?? "none" }));
onPress("add-seat", () => send({ add: "invited" }));
onPress("sit", () => (allReady() || nameFields().every((field) => field.reportValidity())) && send({ ready: !allReady() }));

if (invitationCode()) {
  await call(`${path}/invitation`, { invitation: invitationCode() }).then(
    ({ seat }) => (invited = seat),
    (problem) => {
      notify(problem);
      forgetInvitation();
    },
  );
}
if (sides?.key) await library.load().catch(notify);
const updates = new Updates(path, show, (isConnected) => {
  byId("connection").textContent = isConnected ? "" : "No connection to Tinkertable. The game may have begun. Trying again…";
});
