/** @import { Room, Remark } from "./types" */
import { byId, make, notify } from "./dom.js";
import { call } from "./server.js";

/** The name that this browser last went by. */
export const ownName = {
  get: () => localStorage.getItem("name") ?? "",
  /** @param {string} name */
  set(name) {
    try {
      localStorage.setItem("name", name);
    } catch {
      // If the storage is full, the name is simply asked for again next time.
    }
  },
};

export class Chat {
  #last = -1;
  /** The number of the last message that the server has marked as read. Null for a spectator. @type {number | null} */
  #read = null;
  #path;

  /** @param {string} path */
  constructor(path) {
    this.#path = path;
    const [text, name] = [byId("remark", HTMLInputElement), byId("spectator-name", HTMLInputElement)];
    name.value = ownName.get();
    byId("say").addEventListener("submit", async (event) => {
      event.preventDefault();
      const said = text.value;
      if (!said.trim()) return;
      if (!name.hidden) ownName.set(name.value);
      text.value = "";
      await call(`${path}/chat`, { text: said, name: name.value }).catch((problem) => {
        text.value ||= said;
        notify(problem);
      });
    });
  }

  /**
   * @param {Room} room
   * @returns {Remark[]} Those that are new to the page.
   */
  show({ chat, own, watching, read }) {
    this.#read = read;
    const fresh = chat.filter(({ number }) => number > this.#last);
    this.#last = fresh.at(-1)?.number ?? this.#last;
    byId("spectator-name").hidden = own.length > 0;
    byId("watching").textContent = watching ? `${watching} watching` : "";
    byId("remarks").append(...fresh.map((remark) => make("p", remark.voice === "table" ? "soft" : "", ...spoken(remark))));
    if (fresh.length) this.scrollToLatest();
    return fresh;
  }

  markAsRead() {
    if (this.#read === null || this.#read >= this.#last || document.hidden) return;
    this.#read = this.#last;
    // If this fails, the messages just show as unread again.
    call(`${this.#path}/read`, { number: this.#last }).catch(() => {});
  }

  scrollToLatest() {
    byId("remarks").scrollTop = byId("remarks").scrollHeight;
  }
}

/** A spectator is marked, so that nobody can pass for a player. @param {Remark} remark */
export function spoken({ voice, name, text }) {
  if (voice === "table" || voice === "alert") return [text];
  return [
    ...(voice === "spectator" ? [make("small", "tag", "watching")] : []),
    make("b", "", make("bdi", "", name)),
    " ",
    make("bdi", "", text),
  ];
}
