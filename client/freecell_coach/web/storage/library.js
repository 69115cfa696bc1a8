// Every game that the player has begun, pasted or opened. Nothing here overwrites a move.

import { state, update } from "../store.js";
import { modify, readAll } from "./database.js";
import { RELEASED_KEY, recall, remember } from "./settings.js";

/**
 * @typedef {object} Findings
 * @property {number} steps how many the game had
 * @property {Api.Summary} summary the little that a standing needs
 * @property {Api.Position[]} blunders the position before each
 *
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} started
 * @property {number} touched
 * @property {Api.Game} game
 * @property {"played" | "typed" | "opened" | "retry"} origin
 * @property {{ of: string, move: number }} [retry]
 * @property {string[]} [notes] how its text was read
 * @property {Api.Move[]} [undone] for a redo, the next one last
 * @property {Api.Reminder[]} [reminders]
 * @property {Api.Verdict | "won"} [result]
 * @property {Findings} [findings]
 * @property {string[]} [solved] those of its blunders, as JSON
 */

const MOVED_KEY = "freecell-coach-moved";
const tabs = new BroadcastChannel("freecell-coach");

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {string | undefined} id */
export const find = (id) => state.entries.find((entry) => entry.id === id);

/** The one that was played last comes first. */
export async function refresh() {
  update({ entries: (await readAll()).sort((one, other) => other.touched - one.touched) });
}

/** @param {() => void} action called once `state.entries` has what another tab did */
export function onOtherTab(action) {
  tabs.onmessage = () => refresh().then(action);
}

/** @template {Entry | null} Changed @param {string} id @param {(stored: Entry | undefined) => Changed} change */
async function write(id, change) {
  const changed = await modify(id, change),
    others = state.entries.filter((entry) => entry.id !== (changed?.id ?? id));
  update({ entries: [...(changed ? [changed] : []), ...others].sort((one, other) => other.touched - one.touched) });
  tabs.postMessage(id);
  return changed;
}

/** A game that is there already, move for move, is not added twice. @param {Pick<Entry, "game" | "origin"> & Partial<Entry>} fields */
export function add(fields) {
  const id = state.entries.find(({ game }) => same(game, fields.game))?.id ?? fields.id ?? newId(),
    now = Date.now();
  return write(id, (stored) => (stored ? { ...stored, touched: now } : { started: now, touched: now, ...fields, id }));
}

/**
 * If another tab has played on in this game, or deleted it, the result is a new entry.
 * @param {Entry} before
 * @param {Partial<Entry>} changes
 * @returns {Promise<Entry>}
 */
export function playOn(before, changes) {
  return write(before.id, (stored) => ({
    ...(stored && same(stored.game, before.game) ? stored : { ...before, id: newId() }),
    ...changes,
    touched: Date.now(),
  }));
}

/** For what is not the game itself. @param {string} id @param {(stored: Entry) => Partial<Entry>} changes */
export const annotate = (id, changes) => write(id, (stored) => (stored ? { ...stored, ...changes(stored) } : null));

/** @param {string} id */
export const remove = (id) => write(id, () => null);

/** The first release kept two games in local storage. They are copied, and left there as well. */
export async function takeOverReleased() {
  const { previous, game, reminders } = recall(RELEASED_KEY) ?? {};
  if (!game?.start || same(recall(MOVED_KEY), [previous ?? null, game])) return;
  if (previous?.start) await add({ game: previous, origin: "played", touched: Date.now() - 1 });
  await add({ game, origin: "played", reminders });
  if (!state.storageFailed) remember(MOVED_KEY, [previous ?? null, game]);
}
