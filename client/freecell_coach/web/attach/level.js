// What the coach has learned of the player, kept between visits.

const KEY = "freecell-coach-level";

export class Level {
  /** @type {Api.Player} */
  player = {};
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {import("../coach/session.js").Call} call @param {Api.AttachOptions["storage"]} storage */
  constructor(call, storage) {
    this.call = call;
    this.storage = () => (storage === undefined ? localStorage : storage);
    this.#recall();
  }

  /** Where storage is switched off or holds something else, the level lasts for this visit alone. */
  #recall() {
    try {
      const { winRate, profile } = JSON.parse(this.storage()?.getItem(KEY) ?? "");
      if (typeof profile === "string" && winRate >= 0 && winRate <= 1) this.player = { winRate, profile };
    } catch {}
  }

  /** The coach learns from each move once, however often it is given the game. @param {Api.Game} game @param {AbortSignal} signal */
  learn(game, signal) {
    const work = async () => {
      this.#recall(); // another tab may have played
      const { player = {} } = await this.call("LearnFromGame", { game, player: this.player }, signal);
      this.player = { winRate: player.winRate, profile: player.profile };
      try {
        this.storage()?.setItem(KEY, JSON.stringify(this.player));
      } catch {}
    };
    this.#last = this.#last.then(work, work);
    return this.#last;
  }
}
