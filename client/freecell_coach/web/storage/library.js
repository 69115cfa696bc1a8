// Every game that the player has begun, pasted or opened. Nothing here overwrites a move.

import { state, update } from "../store.js";
import { Store } from "./database.js";
import { dropFindings } from "./findings.js";
import { beginsWith, sameGame, samePauses, stepCount } from "./identity.js";
import { RELEASED_KEY, recall, remember } from "./settings.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} started
 * @property {number} touched
 * @property {Api.Game} game
 * @property {"played" | "typed" | "opened" | "retry" | "watched"} origin
 * @property {boolean} [mine] whether it counts in Progress, where its origin does not say so
 * @property {{ of: string, move: number, deal?: string, game?: string }} [retry] `of` names the game for an older release
 * @property {string[]} [notes] how its text was read
 * @property {{ request: Api.Calls["ReadGame"][0], language: string }} [read] to have those in another language
 * @property {Api.Reminder[]} [reminders]
 * @property {Api.Verdict | "won"} [result]
 * @property {import("./findings.js").Findings} [findings] where an older release kept them
 * @property {string[]} [solved] those of its blunders, as JSON
 */

const MOVED_KEY = "freecell-coach-moved";
/** @type {Store<Entry>} */
const store = new Store("freecell-coach", "games", (storageFailed) => update({ storageFailed }));
const tabs = new BroadcastChannel("freecell-coach");

/** @param {unknown} one @param {unknown} other */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {string | undefined} id */
export const find = (id) => state.entries.find((entry) => entry.id === id);

/** The one that was played last comes first. */
export async function refresh() {
  update({ entries: (await store.readAll(state.entries)).sort((one, other) => other.touched - one.touched) });
}

/** @param {() => void} action called once `state.entries` has what another tab did */
export function onOtherTab(action) {
  tabs.onmessage = () => refresh().then(action);
}

/** @template {Entry | null} Changed @param {string} id @param {(stored: Entry | undefined) => Changed} change */
async function write(id, change) {
  const changed = await store.modify(id, change, find(id)),
    others = state.entries.filter((entry) => entry.id !== (changed?.id ?? id));
  update({ entries: [...(changed ? [changed] : []), ...others].sort((one, other) => other.touched - one.touched) });
  tabs.postMessage(id);
  return changed;
}

/** An older release did not say, but it timed every move that was played here. @param {Pick<Entry, "game" | "origin" | "mine">} entry */
export const isMine = ({ mine, origin, game }) =>
  mine ?? (origin !== "opened" || (game.steps ?? []).every(({ thinkTime }) => thinkTime));

/** The entry of which `game` is the same state, an earlier one or a later one. @param {Api.Game} game @param {number} [started] */
function keptAs(game, started) {
  const { entries } = state,
    same = entries.find((entry) => sameGame(entry.game, game));
  // Any game of a deal begins with no moves, so that much in common says nothing.
  const later = (/** @type {Entry} */ entry) =>
    (stepCount(game) || entry.started === started) && beginsWith(entry.game, game);
  const earlier = (/** @type {Entry} */ entry) =>
    beginsWith(game, entry.game) &&
    (entry.started === started || (stepCount(entry.game) && (!isMine(entry) || samePauses(game, entry.game))));
  return same ?? entries.find(later) ?? entries.find(earlier);
}

/**
 * A game that is there already is not added twice, and its entry keeps the later of the two states.
 * @param {Pick<Entry, "game" | "origin"> & Partial<Entry>} fields
 */
export function add(fields) {
  const id = keptAs(fields.game, fields.started)?.id ?? newId(),
    now = Date.now();
  return write(id, (stored) => {
    if (!stored) return { started: now, touched: now, ...fields, id };
    const further = stepCount(fields.game) > stepCount(stored.game) && beginsWith(fields.game, stored.game);
    return {
      ...stored,
      ...(further && { game: fields.game, result: fields.result }),
      ...(fields.mine && { mine: true }),
      ...(fields.solved && { solved: [...new Set([...(stored.solved ?? []), ...fields.solved])] }),
      touched: Math.max(stored.touched, fields.touched ?? now),
    };
  });
}

/**
 * If another tab has played on in this game, the result is a new entry.
 * @param {Entry} before
 * @param {Partial<Entry>} changes
 * @returns {Promise<Entry>}
 */
export function playOn(before, changes) {
  return write(before.id, (stored = before) => ({
    ...(sameGame(stored.game, before.game) ? stored : { ...before, id: newId(), started: Date.now() }),
    ...changes,
    touched: Date.now(),
  }));
}

/** For what is not the game itself. @param {string} id @param {(stored: Entry) => Partial<Entry>} changes */
export const annotate = (id, changes) => write(id, (stored) => (stored ? { ...stored, ...changes(stored) } : null));

/** @param {string} id */
export const remove = (id) => Promise.all([write(id, () => null), dropFindings(id)]);

/** The first release kept two games in local storage. They are copied, and left there as well. */
export async function takeOverReleased() {
  const { previous, game, reminders } = recall(RELEASED_KEY) ?? {};
  if (!game?.start || same(recall(MOVED_KEY), [previous ?? null, game])) return;
  if (previous?.start) await add({ game: previous, origin: "played", touched: Date.now() - 1 });
  await add({ game, origin: "played", reminders });
  if (!state.storageFailed) remember(MOVED_KEY, [previous ?? null, game]);
}

/** Browsers grant it as they see fit, and only on a secure address. */
export const askToPersist = () => navigator.storage?.persist().then((persistent) => update({ persistent }));
