// A coach for another's game, which only says when its board has changed. Nothing here may throw into that game.
import { marksFor } from "../coach/panel.js";
import { tellingMove } from "../coach/review.js";
import { counting, Session } from "../coach/session.js";
import { knownTag } from "../words.js";
import { Follower } from "./follower.js";
import { Level } from "./level.js";
import { Glass } from "./marks.js";
import { copyOf, Mistake, Reading } from "./reading.js";
import { Widget } from "./widget.js";

/** @import { Call } from "../coach/session.js" */

const AIM = /** @type {const} */ ("AIM_SAFEST");
const SETTLING = 1500; // milliseconds after which a board is taken to be at rest
const FIRST_LOOK = 100; // likewise, after the coach is attached
const MOST_WAITING = 500; // boards, while the engine cannot be had

const isMistake = (/** @type {any} */ error) => error instanceof Mistake || error?.code === "invalid_argument";

/** @param {Api.AttachOptions} options @returns {Api.AttachOptions} */
function withNamedErrors(options) {
  const named = Object.entries(options)
    .filter(([name, given]) => typeof given === "function" && name !== "onError")
    .map(([name, callback]) => [
      name,
      (/** @type {unknown[]} */ ...given) => {
        try {
          return callback.apply(options, given);
        } catch (/** @type {any} */ error) {
          throw new Error(`${name}() threw: ${error?.message ?? error}`, { cause: error });
        }
      },
    ]);
  return { ...options, ...Object.fromEntries(named) };
}

class Attachment {
  #alive = new AbortController();
  /** Aborted when the board changes, so that nothing is said of an earlier one. */
  #current = new AbortController();
  /** @type {Reading[]} */
  #waiting = [];
  /** Of the latest board, or of why it could not be read. */
  #lastText = "";
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** What is wrong with the latest board, unless it was only read in mid-animation. @type {{ error: unknown, doubt?: boolean } | undefined} */
  #suspicion;
  #settling = 0;
  #told = new Set();
  #rulesDoubted = false;
  /** @type {Api.Reminder[] | undefined} */
  #reminders;
  #sawPlan = false;
  /** As it stood at the last hint. @type {Api.Game | undefined} */
  #hinted;
  /** @type {import("./widget.js").View} */
  #view = { status: "loading" };

  /** @param {Api.AttachOptions} options @param {Call} call */
  constructor(options, call) {
    this.options = options = withNamedErrors(options);
    this.call = call;
    const tag = knownTag(String(options.language ?? (document.documentElement.lang || navigator.language)));
    this.language = `${tag}-x-cards`;
    this.level = new Level(call, options.storage);
    this.session = new Session(call, () => ({ aim: AIM, language: this.language, player: this.level.player }));
    this.follower = new Follower(call, options.rules);
    this.glass = new Glass(options, this.follower, (error) => this.#report(error));
    if (options.panel instanceof Element)
      this.widget = new Widget(options.panel, tag, {
        hint: () => this.hint(),
        review: () => (this.#view.reviewed ? this.#show({ moment: this.#view.moment }) : this.review()),
        goTo: (at) => this.#goTo(at),
        takeBack: options.restore && (() => this.#takeBack()),
      });
    else if ("panel" in options && options.panel !== undefined)
      this.#report(new Mistake(`panel is ${options.panel}, not an element`));
    this.#show(this.#view);
    // The game may still be setting itself up, and the engine should not compete with that.
    setTimeout(() => this.#lastText || this.sync(), FIRST_LOOK);
    if (options.watch) requestAnimationFrame(() => this.#watch());
  }

  #watch() {
    this.sync();
    if (!this.#alive.signal.aborted) requestAnimationFrame(() => this.#watch());
  }

  sync() {
    if (this.#alive.signal.aborted) return;
    try {
      const reading = new Reading(this.options, this.#lastText);
      if (reading.text === this.#lastText) return;
      this.#lastText = reading.text;
      this.#waiting = [...this.#waiting.slice(-MOST_WAITING), reading];
      this.#changed();
      this.#inTurn(() => {});
    } catch (error) {
      if (this.#lastText === String(error)) return;
      this.#lastText = String(error);
      this.#changed();
      this.#suspect(error);
    }
  }

  hint() {
    this.sync();
    return this.#inTurn(async (signal) => {
      const { moment } = this.#view;
      if (!moment) return this.#voiceSuspicion();
      const allowed = this.#allowed(moment.feedback);
      if (allowed?.length === 0 && moment.feedback.legalMoves) return this.#show({ moment, status: "none-allowed" });
      const next =
        (await this.#hintToCatchUp(moment, signal)) ??
        (await this.session.nextHint(this.#soFar, moment, signal, allowed));
      if (signal.aborted) return;
      [this.#sawPlan, this.#hinted] = [Boolean(next.sawPlan), this.follower.game];
      this.#show({ moment: next });
      return next.advice;
    });
  }

  review() {
    this.sync();
    return this.#inTurn(async () => {
      const { game: latest, finished } = this.follower,
        game = latest?.steps?.length ? latest : finished,
        { moment } = this.#view;
      if (this.#rulesDoubted) return this.#show({ status: "rules-doubted" });
      if (!game) return this.#show({ moment, status: "nothing-to-review" });
      this.#show({ moment, status: "analysing-game" });
      const request = { game, aim: AIM, counting, language: this.language, player: this.level.player };
      const { reviews = [], summary = {} } = await this.call("GetAnalysis", request, this.#alive.signal);
      this.#show({ moment: this.#view.moment, reviewed: { reviews, summary, at: tellingMove(summary) - 1 } });
      this.#learn(game);
      return summary;
    }, true);
  }

  detach() {
    this.#alive.abort();
    this.#current.abort();
    clearTimeout(this.#settling);
    this.widget?.remove();
    this.glass.clear();
  }

  /**
   * An undo may leave out a card that the autoplay takes, and so may a player's setting. That card then goes first.
   * @param {import("../coach/session.js").Moment} moment @param {AbortSignal} signal
   */
  async #hintToCatchUp({ feedback, hintsShown }, signal) {
    const { seen, rules, autoplay } = this.follower,
      outside = (/** @type {Api.Board} */ { columns = [], cells = [] }) => [
        ...cells,
        ...columns.flatMap((each) => each.cards),
      ],
      followed = outside(feedback.board ?? {}),
      waiting = outside(seen).filter((card) => card && !followed.includes(card));
    if (hintsShown || !waiting.length || feedback.verdict === "VERDICT_UNWINNABLE") return;
    const aside = new Session(this.call, this.session.asking),
      soFar = { game: { start: { board: seen, rules }, autoplay } },
      here = await aside.turn(soFar, {}, signal),
      home = here.legalMoves?.filter(
        ({ card, target }) => waiting.includes(card) && target?.zone === "ZONE_FOUNDATION",
      );
    return aside.nextHint(soFar, { feedback: here, hintsShown }, signal, home);
  }

  get #soFar() {
    return { game: this.follower.game, reminders: this.#reminders };
  }

  #changed() {
    this.#current.abort();
    this.#current = new AbortController();
    this.#suspicion = undefined;
    clearTimeout(this.#settling);
    this.#show({ reviewed: this.#view.reviewed, status: this.follower.game ? undefined : "loading" });
  }

  /**
   * One thing at a time, each once the boards so far have been followed.
   * @template Result
   * @param {(signal: AbortSignal) => Result} work
   * @param {boolean} anyway even if the board changes first
   * @returns {Promise<Awaited<Result> | undefined>}
   */
  #inTurn(work, anyway = false) {
    const { signal } = this.#current;
    const turn = async () => {
      try {
        if (signal.aborted && !anyway) return;
        await this.#follow();
        await this.#judge(signal).catch((error) => signal.aborted || Promise.reject(error));
        return signal.aborted && !anyway ? undefined : await work(signal);
      } catch (error) {
        if (signal.aborted && !anyway) return;
        this.#show({ status: isMistake(error) ? "board-unread" : "engine-failed" });
        this.#report(error);
      }
    };
    const result = this.#queue.then(turn);
    this.#queue = result;
    return /** @type {Promise<Awaited<Result> | undefined>} */ (result);
  }

  /** A board waits until the coach has answered, so that no move is lost while it cannot be reached. */
  async #follow() {
    for (let [reading] = this.#waiting; reading; [reading] = this.#waiting) {
      const { game } = this.follower,
        isLatest = () => reading.text === this.#lastText && this.#waiting.at(-1) === reading;
      reading.hinted = game === this.#hinted;
      try {
        const {
          text,
          provisional,
          changesVerdicts: doubt,
        } = (await this.follower.see(reading, this.#alive.signal)) ?? {};
        if (text && !provisional) this.#misfit(new Mistake(text), doubt);
        else if (text && isLatest()) this.#suspect(new Mistake(text), Boolean(doubt));
      } catch (error) {
        if (!isMistake(error)) throw error;
        if (isLatest()) this.#suspect(error);
      }
      this.#waiting = this.#waiting.filter((each) => each !== reading);
      if (game && this.follower.finished === game) this.#learn(game);
      const isNew = this.follower.game?.start !== game?.start;
      if (isNew) [this.#reminders, this.#sawPlan] = [undefined, false];
      // A game may deal again by itself as it is won, which must not close its review.
      if (this.follower.game !== game && !(isNew && this.#view.reviewed?.summary.outcome === "OUTCOME_WON"))
        this.#view = { ...this.#view, reviewed: undefined };
    }
  }

  /** @param {AbortSignal} signal */
  async #judge(signal) {
    const { game } = this.follower,
      isUnread = this.#suspicion && this.#suspicion.doubt === undefined;
    if (!game || isUnread || this.#view.moment || signal.aborted) return;
    if (this.#rulesDoubted) return this.#show({ status: "rules-doubted" });
    const feedback = await this.session.lastTurn(this.#soFar, signal);
    if (signal.aborted) return;
    this.#reminders = feedback.reminders;
    // The coach knows whether the move kept to a plan that it had given.
    if (feedback.step && game.steps) game.steps[game.steps.length - 1] = feedback.step;
    this.#show({ moment: { feedback, hintsShown: 0, sawPlan: this.#sawPlan }, reviewed: this.#view.reviewed });
    if (feedback.won && game.steps) this.#learn(game);
  }

  /** @param {Api.Game} game */
  #learn(game) {
    if (!this.#rulesDoubted) this.level.learn(game, this.#alive.signal).catch((error) => this.#report(error));
  }

  /** With no `doubt`, the board could not be read at all. @param {unknown} error @param {boolean} [doubt] of the verdicts */
  #suspect(error, doubt) {
    this.#suspicion = { error, doubt };
    const { signal } = this.#current;
    // The game may not say when its animation has ended.
    this.#settling = setTimeout(() => {
      this.sync();
      // A card may be in the player's hand, so they are told only if they ask.
      if (!signal.aborted) this.follower.game && doubt === undefined ? this.#report(error) : this.#voiceSuspicion();
    }, SETTLING);
  }

  #voiceSuspicion() {
    const { error, doubt } = this.#suspicion ?? {};
    clearTimeout(this.#settling);
    if (!error) return;
    if (doubt === undefined) this.#show({ status: "board-unread" });
    this.#misfit(error, doubt);
  }

  /** @param {unknown} error @param {boolean} [changesVerdicts] */
  #misfit(error, changesVerdicts) {
    this.#report(error);
    this.#rulesDoubted ||= Boolean(changesVerdicts);
    if (changesVerdicts) this.#show({ status: "rules-doubted" });
  }

  /** Each thing once. @param {any} error */
  #report(error) {
    const message = String(error?.message ?? error);
    if (this.#told.has(message) || this.#alive.signal.aborted) return;
    this.#told.add(message);
    const named = new Error(`FreeCell Coach: ${message}`, { cause: error });
    try {
      (this.options.onError ?? console.error)(named);
    } catch {
      console.error(named);
    }
  }

  /** @param {Api.Feedback} feedback */
  #allowed({ legalMoves = [] }) {
    const { canPlay } = this.options,
      own = (name = "") => this.follower.cards.get(name);
    try {
      return (
        canPlay &&
        legalMoves.filter(({ card, onto, count = 1, source, target }) =>
          canPlay({
            card: own(card),
            onto: own(onto),
            count,
            from: this.follower.place(source, card),
            to: this.follower.place(target, card),
          }),
        )
      );
    } catch (error) {
      this.#report(error);
    }
  }

  async #takeBack() {
    const board = this.follower.boardBefore(this.#view.moment?.feedback.takeBack ?? 0),
      { signal } = this.#current;
    try {
      if (board) await this.options.restore?.(copyOf(board));
    } catch (error) {
      this.#report(error);
    }
    this.sync();
    setTimeout(() => {
      this.sync();
      if (!signal.aborted) this.#report(new Mistake("restore() did not change what board() gives"));
    }, SETTLING);
  }

  /** @param {number} at */
  #goTo(at) {
    const { reviewed } = this.#view;
    if (reviewed)
      this.#show({ ...this.#view, reviewed: { ...reviewed, at: Math.min(Math.max(at, 0), reviewed.reviews.length) } });
  }

  /** @param {import("./widget.js").View} view */
  #show(view) {
    if (this.#alive.signal.aborted) return;
    this.#view = view;
    this.widget?.show(view);
    this.glass.show(view.moment?.feedback.board ?? {}, view.moment && !view.reviewed ? marksFor(view.moment) : {});
  }
}

/** @param {Api.AttachOptions} options @param {Call} call */
export function attach(options, call) {
  const coach = new Attachment(options, call);
  return {
    sync: () => coach.sync(),
    hint: () => coach.hint(),
    review: () => coach.review(),
    detach: () => coach.detach(),
  };
}
