// The player's games, wherever they are kept. What cannot be written stays in memory, and goes with the next write.

import { Refusal } from "../net/api.js";
import { update } from "../store.js";
import { say } from "../words.js";
import { browser } from "./browser.js";
import { computer } from "./computer.js";
import { lineOf, stepsOf } from "./lines.js";
import { onComputer } from "./where.js";

/**
 * @typedef {Api.Entry & { id: string, started: number, touched: number, game: Api.Game }} Entry
 * @typedef {Entry & { findings?: Api.Summary }} Listed its moves have only their notation
 * @typedef {{ id: string, outcome: "added" | "carried-on" | "had" }} Kept
 * @typedef {{ entry: Entry, line: string, findings?: Api.Summary }} Outline
 *
 * @typedef {object} Shelf where games are kept. `freecell_coach.library.store` says what each method does.
 * @property {(id: string) => Promise<Entry | undefined>} find
 * @property {() => Promise<Entry | undefined>} latest
 * @property {(entry: Entry) => Promise<Entry[]>} alike
 * @property {(entry: Entry) => Promise<Entry | undefined>} ofDay
 * @property {() => Promise<{ outlines: Outline[], damaged: number }>} outlines
 * @property {() => Promise<{ games: Entry[], solved: Api.Position[], player?: Api.KeptPlayer }>} exported
 * @property {(entries: Entry[], solved: Api.Position[], sources: string[]) => Promise<Kept[]>} keep
 * @property {(id: string, changes: Pick<Entry, "mine" | "notes" | "read">) => Promise<unknown>} amend
 * @property {(id: string, line: string, result: string) => Promise<unknown>} noteResult
 * @property {(id: string, line: string, findings: Api.Summary) => Promise<unknown>} noteFindings
 * @property {(id: string) => Promise<unknown>} remove
 * @property {() => Promise<Entry[]>} recent
 * @property {() => Promise<Api.KeptPlayer | null>} player
 * @property {(player: Api.KeptPlayer, insteadOf: Api.KeptPlayer | null) => Promise<boolean>} keepPlayer
 * @property {() => Promise<Api.Position[]>} solved
 * @property {(sources: string[]) => Promise<string[]>} unseen
 */

const shelf = onComputer ? computer : browser,
  tabs = new BroadcastChannel("freecell-coach-library");
/** @type {Map<string, Entry>} */
const unsaved = new Map();

/** Undefined where it fails, and the page then says that games are not being kept. @template T @param {Promise<T>} work */
const tried = (work) => work.catch(() => void update({ storageFailed: true }));

/** For what the player asked for, and would miss. @template T @param {Promise<T>} work */
const orRefusal = (work) =>
  work.catch((error) => {
    throw new Refusal(say("library-failed", { cause: error?.message ?? "" }));
  });

/** @template T @param {T} outcome */
function announced(outcome) {
  tabs.postMessage("");
  return outcome;
}

/** Also when the player comes back, who may have played in the terminal or on a phone. @param {() => void} action */
export function onChangeElsewhere(action) {
  tabs.onmessage = action;
  addEventListener("focus", action);
  document.addEventListener("visibilitychange", () => document.hidden || action());
}

/** @param {string | undefined} id */
export const find = async (id) => (id ? (unsaved.get(id) ?? (await tried(shelf.find(id))) ?? undefined) : undefined);

export const latest = async () => [...unsaved.values()].at(-1) ?? (await tried(shelf.latest())) ?? undefined;

/** @param {Entry} entry */
export const alike = async (entry) => (await tried(shelf.alike(entry))) ?? [];

/** @param {Entry} entry */
export const ofDay = (entry) => tried(shelf.ofDay(entry));

/** The one that was played last comes last. @returns {Promise<{ games: Listed[], damaged: number }>} */
export async function listed() {
  const { outlines = [], damaged = 0 } = (await tried(shelf.outlines())) ?? {};
  const games = outlines
    .filter(({ entry }) => !unsaved.has(entry.id))
    .map(({ entry, line, findings }) => ({
      ...entry,
      game: { ...entry.game, steps: line ? stepsOf(line) : undefined },
      findings: findings ?? undefined,
    }));
  return { games: [...games, ...unsaved.values()], damaged };
}

/** With what could not be stored, which an export is the way to save. */
export async function everything() {
  const { games = [], solved = [], player } = (await (unsaved.size ? tried : orRefusal)(shelf.exported())) ?? {};
  return { games: [...games.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()], solved, player };
}

/** Its id changes if the game has been played on differently elsewhere. @param {Entry} entry */
export async function keep(entry) {
  const retried = unsaved.has(entry.id);
  unsaved.set(entry.id, entry);
  const owed = [...unsaved.values()],
    kept = (await tried(shelf.keep(owed, [], [])))?.[owed.indexOf(entry)];
  if (!kept) return { entry, wasGone: false };
  for (const each of owed) if (unsaved.get(each.id) === each) unsaved.delete(each.id);
  update({ storageFailed: unsaved.size > 0 });
  return announced({
    entry: { ...entry, id: kept.id },
    wasGone: kept.outcome === "added" && kept.id === entry.id && !retried,
  });
}

/** A game that begins now. @param {Api.Entry & { game: Api.Game }} fields @returns {Entry} */
export function newEntry(fields) {
  const id = [...crypto.getRandomValues(new Uint8Array(8))].map((byte) => byte.toString(16).padStart(2, "0")).join(""),
    now = Date.now();
  return { mine: true, ...fields, id, started: now, touched: now };
}

/** @param {Parameters<typeof newEntry>[0]} fields */
export const begin = async (fields) => (await keep(newEntry(fields))).entry;

/** @param {Entry} entry @param {Pick<Entry, "game" | "result" | "reminders" | "notes">} changes */
export const playOn = (entry, changes) =>
  keep({ ...entry, ...changes, touched: Math.max(Date.now(), entry.touched + 1) });

/** @type {Shelf["keep"]} */
export const keepAll = (entries, solved, sources) => orRefusal(shelf.keep(entries, solved, sources)).then(announced);

/** @type {Shelf["amend"]} */
export const amend = (id, changes) => tried(shelf.amend(id, changes)).then(announced);

/** @param {Entry} entry @param {string} result */
export const noteResult = ({ id, game }, result) => tried(shelf.noteResult(id, lineOf(game), result));

/** @param {Entry} entry @param {Api.Summary} findings */
export const noteFindings = ({ id, game }, findings) => tried(shelf.noteFindings(id, lineOf(game), findings));

/** @param {string} id */
export async function remove(id) {
  await (unsaved.delete(id) ? tried : orRefusal)(shelf.remove(id));
  announced(id);
}

export const recent = async () => (await tried(shelf.recent())) ?? [];

/** Null until something is known of them. */
export const keptPlayer = async () => (await tried(shelf.player())) ?? null;

/** False if the kept one is no longer `insteadOf`. @param {Parameters<Shelf["keepPlayer"]>} players */
export const keepPlayer = async (...players) => (await tried(shelf.keepPlayer(...players))) !== false;

export const solved = async () => (await tried(shelf.solved())) ?? [];

/** @type {Shelf["unseen"]} */
export const unseen = async (sources) => (await tried(shelf.unseen(sources))) ?? [];

/** Browsers grant it as they see fit, and only on a secure address. */
export const askToPersist = () =>
  onComputer || navigator.storage?.persist().then((persistent) => update({ persistent }));
