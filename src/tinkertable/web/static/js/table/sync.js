// Keeps a screen in step with its table. It touches no DOM: all of its effects go through `Ports`.
/** @import { Frame, Line, Room } from "../shared/types" */

/**
 * @typedef {object} Ports
 * @property {(query: Record<string, unknown>) => Promise<Frame>} fetchFrame
 * @property {(what: string, body: {version?: number, actions?: string[]}) => Promise<unknown>} post
 * @property {(frame: Frame, log: Line[], looksBack: boolean, animated: boolean) => Promise<void>} draw
 * @property {() => void} drawn Called once the frame counts as shown.
 * @property {(words: string) => void} announce For screen readers.
 * @property {(problem?: unknown) => void} notify
 * @property {() => void} forgetSecrets
 * @property {(isOn: boolean) => void} showReplay
 * @property {(milliseconds: number) => Promise<void>} wait
 * @property {() => boolean} isHidden
 * @property {() => boolean} isRepeating Whether a button is repeating automatically.
 * @property {() => boolean} isConnected Whether the server can push to this page.
 */

/** Further behind than this, the page jumps to the present. */
const MOST_STEPS_ANIMATED = 14;
const PAUSE_BEFORE_ANOTHERS_STEP = 320;
const PAUSE_TO_READ = 1100;
const PAUSE_IN_A_REPLAY = 700;
const WAITS_FOR_A_PUSH = 1500;

export class TableSync {
  /** The newest frame that is known. @type {Frame | undefined} */
  latest;
  /** The frame on the screen. @type {Frame | undefined} */
  shown;
  /** The seat that the board faces, if the player has flipped it. @type {string | undefined} */
  facing;
  isOnline = false;
  /**
   * "live" animates each new step. "skipping" shows them at once, until this screen next has a decision.
   * @type {"live" | "skipping"}
   */
  #pace = "live";
  /** An earlier step is on the screen, and stays there when news comes. */
  #looksBack = false;
  /** Identifies the replay that is running, so that a stopped one can tell. @type {object | undefined} */
  #replay;
  /** @type {Line[]} */
  #log = [];
  /** At a shared screen, the seat that has taken it over. @type {number | undefined} */
  #holder;
  /** The version last acted on, so that a double click acts once. @type {number | undefined} */
  #sent;
  /** How many actions were sent together, by the step that they led to, so that a take-back undoes them all. */
  #batches = new Map();
  #queue = Promise.resolve();
  /** Settles once the page has heard what came of the last change that it sent. @type {Promise<unknown>} */
  #answered = Promise.resolve();
  #onNews = () => {};
  #ports;
  #hasLongTurns;

  /**
   * @param {Ports} ports
   * @param {boolean} hasLongTurns
   * @param {string} [facing]
   */
  constructor(ports, hasLongTurns, facing) {
    this.#ports = ports;
    this.#hasLongTurns = hasLongTurns;
    this.facing = facing;
  }

  get isReplaying() {
    return Boolean(this.#replay);
  }

  /** What the socket needs to know, to push frames that follow on from what the page has. */
  get query() {
    return `?log_from=${this.#log.length}${this.facing === undefined ? "" : `&facing=${this.facing}`}`;
  }

  refresh() {
    return this.#enqueue(() => this.#catchUp());
  }

  /**
   * @param {Room} room
   * @param {Frame | null} pushed
   */
  hear(room, pushed) {
    this.isOnline = room.online;
    // A take-back that became an offer leaves the version as it was, so allow another action on it.
    if (room.offer) this.#sent = undefined;
    return this.#enqueue(async () => {
      if (room.version !== this.latest?.version || room.own.join() !== this.latest.own.join()) await this.#catchUp(pushed);
    });
  }

  /** @param {string[]} actions */
  play(...actions) {
    // Whoever plays holds the shared screen, so that they see any secret that the action reveals.
    this.#holder = this.shown?.actor ?? undefined;
    this.#batches.set((this.shown?.steps ?? 0) + actions.length, actions.length);
    return this.#send("actions", { actions }, this.shown);
  }

  /** Waits until the last change that was sent is on the screen. */
  async settled() {
    await this.#answered;
    await this.#queue;
  }

  async takeBack() {
    await this.refresh();
    return this.#send("take-back", { decisions: this.#batches.get(this.latest?.steps) ?? 1 }, this.latest);
  }

  /** @param {number | undefined} seat Undefined puts the cover back on. */
  takeOver(seat) {
    return this.#enqueue(() => {
      this.#holder = seat;
      return this.#catchUp();
    });
  }

  skipAnimations() {
    this.#pace = "skipping";
  }

  /** Turns the board to face the next seat. @param {(facing: string) => void} turned Called before it is drawn. */
  flip(turned) {
    return this.#enqueue(async () => {
      if (!this.shown) return;
      this.facing = String(this.shown.facing + 1);
      turned(this.facing);
      await this.#show(await this.#fetch({ step: this.shown.step }), false);
    });
  }

  /**
   * @param {(step: number) => number} move
   * @param {object} [forReplay] Any other move stops a replay.
   */
  goTo(move, forReplay) {
    if (this.#replay !== forReplay) this.replay(false);
    return this.#enqueue(async () => {
      const { shown, latest } = this;
      if (!shown || !latest) return;
      const step = Math.min(Math.max(move(shown.step), 0), latest.steps);
      if (step === shown.step) return;
      this.#looksBack = step < latest.steps;
      this.#ports.announce(this.#log[step - 1]?.text ?? "The start of the game.");
      await this.#show(await this.#fetch({ step }), step === shown.step + 1);
    });
  }

  /**
   * @param {boolean} isOn
   * @param {number} start Where it begins, unless the viewer is already looking back.
   */
  async replay(isOn, start = 0) {
    const mine = isOn ? {} : undefined;
    this.#replay = mine;
    this.#ports.showReplay(isOn);
    if (!isOn) return;
    if (this.shown?.step === this.latest?.steps) await this.goTo(() => start, mine);
    while (this.#replay === mine && this.shown && this.latest && this.shown.step < this.latest.steps) {
      const from = this.shown.step;
      if (this.#log[from].text) await this.#ports.wait(PAUSE_IN_A_REPLAY / (this.#hasLongTurns && !start ? 3 : 1));
      if (this.#replay === mine) await this.goTo((step) => step + 1, mine);
      if (this.shown.step === from) break;
    }
    if (this.#replay === mine) this.replay(false);
  }

  /** One thing is drawn at a time, in the order asked. @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#queue = this.#queue.then(job).catch(this.#ports.notify);
    return this.#queue;
  }

  /** @param {{step?: number, log_from?: number}} wanted */
  #fetch(wanted) {
    return this.#ports.fetchFrame({ log_from: this.#log.length, facing: this.facing, holder: this.#holder, ...wanted });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} animated
   */
  async #show(frame, animated) {
    await this.#ports.draw(frame, this.#looksBack ? this.#log : this.#log.slice(0, frame.step), this.#looksBack, animated);
    this.shown = frame;
    this.#ports.drawn();
  }

  /** @param {Frame | null} [pushed] A frame from the socket. It is used if it follows on from what the page has. */
  async #catchUp(pushed) {
    const [before, known, ports] = [this.latest, this.#log.length, this.#ports];
    const follows = pushed && (!before || (pushed.version > before.version && pushed.facing === this.shown?.facing));
    const fits = follows && pushed.log_from === known;
    let frame = fits ? pushed : await this.#fetch({});
    if (frame.version === before?.version && frame.viewer === before.viewer && frame.own.join() === before.own.join()) return;
    // Once the server stops showing the holder's secrets, the screen must be taken over again.
    if (frame.viewer !== this.#holder) this.#holder = undefined;
    const rewritten = frame.rewinds !== before?.rewinds || frame.viewer !== before.viewer;
    if (before && frame.viewer !== before.viewer) ports.forgetSecrets();
    if (before && rewritten) frame = await this.#fetch({ log_from: 0 });
    this.#log = rewritten ? frame.log : [...this.#log, ...frame.log];
    this.latest = frame;
    this.#onNews();
    const continues = frame.rewinds === before?.rewinds;
    this.#looksBack &&= continues && frame.steps > known && !rewritten;
    const lines = continues ? this.#log.slice(known).slice(-MOST_STEPS_ANIMATED) : [frame.log_notes.at(-1) ?? { text: "Taken back." }];
    for (const line of before ? lines : []) ports.announce(line.text);
    await this.#present(frame, continues ? known : frame.steps);
    if (frame.deciding || frame.over) {
      this.#pace = "live";
      ports.announce(`${frame.status.replace(/\.?$/, ".")} ${frame.ending?.why ?? frame.prompt}`);
    }
  }

  /**
   * @param {Frame} frame
   * @param {number} known The steps after this many are new.
   */
  async #present(frame, known) {
    const animates = this.#pace === "live" && frame.steps > known;
    if (this.#looksBack && this.shown) return this.#show({ ...this.shown, steps: frame.steps }, false);
    if (this.#hasLongTurns) return this.#show(frame, animates && !this.#ports.isHidden());
    if (!animates || frame.steps - known > MOST_STEPS_ANIMATED) return this.#show(frame, false);
    for (let step = known + 1; step <= frame.steps; step++) await this.#animate(step, frame);
  }

  /**
   * @param {number} step
   * @param {Frame} last
   */
  async #animate(step, last) {
    const frame = step === last.steps ? last : await this.#fetch({ step });
    const [line, ports] = [this.#log[step - 1], this.#ports];
    const hurried = ports.isRepeating() || this.#pace === "skipping" || ports.isHidden();
    if (!last.own.includes(line.seat) && !hurried && line.text) {
      const isEventful = this.shown?.panel?.fresh || this.shown?.cues?.some(({ kind }) => kind === "banner");
      await ports.wait(isEventful ? PAUSE_TO_READ : PAUSE_BEFORE_ANOTHERS_STEP);
    }
    await this.#show(frame, !hurried);
  }

  /**
   * Nothing is shown until the server has stored it.
   * @param {string} what
   * @param {object} body
   * @param {Frame | undefined} seen The frame that the change was decided on.
   */
  async #send(what, body, seen) {
    if (this.#sent === seen?.version) return false;
    this.#sent = seen?.version;
    this.#ports.notify();
    let isStored = true;
    try {
      await this.#ports.post(what, { version: this.#sent, ...body });
    } catch (problem) {
      this.#ports.notify(problem);
      [isStored, this.#sent] = [false, undefined];
    }
    const expectsPush = isStored && this.isOnline && this.#ports.isConnected();
    const isKnown = () => expectsPush && this.latest?.version !== seen?.version;
    const pushed = new Promise((resolve) => {
      this.#onNews = () => isKnown() && resolve(null);
      this.#onNews();
    });
    const fetched = this.#ports.wait(expectsPush ? WAITS_FOR_A_PUSH : 0).then(() => (isKnown() ? undefined : this.refresh()));
    this.#answered = Promise.race([pushed, fetched]);
    return isStored;
  }
}
