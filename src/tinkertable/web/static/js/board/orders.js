/** Carries out a player's clicks one at a time, each on the position that the one before it left. It touches no DOM. */
export class Orders {
  #queue = Promise.resolve();
  #waiting = 0;
  /** Counts the turns that have ended at this screen. */
  #turn = 0;
  #ready;
  #failed;

  /**
   * @param {() => Promise<unknown>} ready Settles once the screen shows the latest position.
   * @param {(problem: unknown) => void} failed
   */
  constructor(ready, failed) {
    this.#ready = ready;
    this.#failed = failed;
  }

  /** Whether more are waiting behind the one that is being carried out. */
  get isBehind() {
    return this.#waiting > 1;
  }

  /** @param {() => unknown} order */
  add(order) {
    const turn = this.#turn;
    this.#waiting++;
    this.#queue = this.#queue
      .then(async () => {
        await this.#ready();
        if (turn === this.#turn) await order();
        await this.#ready();
      })
      .catch(this.#failed)
      .finally(() => this.#waiting--);
    return this.#queue;
  }

  /** Those that are still waiting were meant for the turn that has ended, and must not act in another. */
  endTurn() {
    this.#turn++;
  }
}
