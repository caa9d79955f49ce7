/** @import { Room, Frame } from "./types" */
import { byId, notify } from "./dom.js";
import { call, UNREACHABLE } from "./server.js";

/** In milliseconds. A lost connection is noticed within ASKS_EVERY + WARNS_AFTER. */
const [ASKS_EVERY, WARNS_AFTER, GIVES_UP_AFTER] = [1500, 2500, 8000];
const ASKS_WHEN_HIDDEN_EVERY = 15_000;
/** Less than WARNS_AFTER, so that a page which polls without a socket shows no warning between polls. */
const LONGEST_PAUSE = 2000;
const NO_SUCH_TABLE = 4404;

/** Keeps a page up to date with its table, through lost connections and restarts. */
export class Updates {
  #path;
  #hear;
  #query;
  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #revision = -1;
  #retry = 0;
  #overdue = 0;
  #warning = 0;
  #askedAt = 0;
  #connected;

  /**
   * @param {string} path
   * @param {(room: Room, frame: Frame | null) => void} hear
   * @param {(isConnected: boolean) => void} connected
   * @param {() => string} query
   */
  constructor(path, hear, connected, query = () => "") {
    this.#connected = connected;
    this.#path = path;
    this.#hear = hear;
    this.#query = query;
    this.connect();
    // A connection that has died quietly, as when a phone sleeps, shows only by not answering.
    setInterval(() => this.#ask(), ASKS_EVERY);
    document.addEventListener("visibilitychange", () => document.hidden || this.#ask());
    addEventListener("online", () => this.connect());
    addEventListener("offline", () => this.#ask());
  }

  get live() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  connect() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ui${this.#path}/news${this.#query()}`);
    this.#socket = socket;
    this.#expectAnAnswer();
    const last = {};
    socket.onmessage = ({ data }) => {
      clearTimeout(this.#overdue);
      [this.#overdue, this.#failures] = [0, 0];
      this.#heard();
      const { room, frame } = JSON.parse(data);
      if (frame) unabridge(frame, last);
      if (room) this.#pass(room, frame);
    };
    socket.onclose = ({ code, reason }) => {
      if (code !== NO_SUCH_TABLE) return this.#lost();
      this.#hangUp();
      this.#heard();
      notify(reason);
    };
  }

  /** Fetches the room over HTTP. This is also the fallback where WebSockets are blocked. */
  async refresh() {
    const room = await call(`${this.#path}/room`);
    this.#heard();
    this.#pass(room, null);
  }

  /**
   * @param {Room} room
   * @param {Frame | null} frame
   */
  #pass(room, frame) {
    if (room.revision < this.#revision) return;
    this.#revision = room.revision;
    this.#hear(room, frame);
  }

  #heard() {
    clearTimeout(this.#warning);
    this.#warning = 0;
    this.#connected(true);
    if (byId("notice").textContent === UNREACHABLE) notify();
  }

  #ask() {
    if (!this.live || this.#overdue || (document.hidden && performance.now() - this.#askedAt < ASKS_WHEN_HIDDEN_EVERY)) return;
    this.#askedAt = performance.now();
    this.#socket?.send("?");
    this.#expectAnAnswer();
  }

  #expectAnAnswer() {
    clearTimeout(this.#overdue);
    this.#overdue = setTimeout(() => this.#lost(), GIVES_UP_AFTER);
    this.#warnSoon();
  }

  #warnSoon() {
    this.#warning ||= setTimeout(() => this.#connected(false), WARNS_AFTER);
  }

  #lost() {
    this.#hangUp();
    this.#warnSoon();
    if (this.#failures) this.refresh().catch(() => {});
    // The site may come back from a backup, at an earlier revision.
    this.#revision = -1;
    // Backoff with jitter, so that pages do not all reconnect at once after a restart.
    const pause = Math.min(400 * 2 ** this.#failures++, LONGEST_PAUSE) * (0.5 + Math.random() / 2);
    this.#retry = setTimeout(() => this.connect(), pause);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    clearTimeout(this.#overdue);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }
}

/**
 * Restores an abridged frame, in which a number is an index into the same list as this socket last sent it.
 * @param {any} frame
 * @param {Record<string, unknown[]>} last
 */
function unabridge(frame, last) {
  for (const name of frame.scene ? ["seats", "svg", "spots", "legend"] : ["seats"]) {
    const holder = name === "seats" ? frame : frame.scene;
    holder[name] = holder[name].map((/** @type {unknown} */ part) => (typeof part === "number" ? last[name][part] : part));
    last[name] = holder[name];
  }
}
