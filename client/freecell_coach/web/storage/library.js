// The player's games, wherever they are kept. What cannot be written stays in memory, and goes with the next write.

import { call, forever, Refusal } from "../net/api.js";
import { update } from "../store.js";
import { say } from "../words.js";
import { browser } from "./browser.js";
import { computer } from "./computer.js";
import { familyOf, lineOf, outlineOf, startOf, stepsOf } from "./lines.js";
import { onComputer } from "./where.js";

/**
 * @typedef {Api.Entry & { id: string, started: number, touched: number, game: Api.Game }} Entry
 * @typedef {Entry & { findings?: Api.Summary }} Listed its moves have only their notation
 * @typedef {{ entry: Entry, line?: string, findings?: Api.Summary }} Outline
 * @typedef {{ before?: Outline, entry?: Entry, findings?: Api.Summary }} Change
 * @typedef {{ changes?: Change[], player?: [Api.KeptPlayer | null, Api.KeptPlayer], solved?: Api.Position[], sources?: string[] }} Write
 *
 * @typedef {object} Store where games are kept. `freecell_coach.library.store` says what each method does.
 * @property {(ids: string[]) => Promise<Entry[]>} games
 * @property {(pick: { latest?: number, start?: string, families?: string[] }) => Promise<Outline[]>} outlines
 * @property {() => Promise<Api.KeptPlayer | null>} player
 * @property {() => Promise<Api.Position[]>} solved
 * @property {() => Promise<string[]>} movedIn
 * @property {() => Promise<string[]>} setAside
 * @property {(write: Write) => Promise<boolean>} put
 */

const MOST_ALIKE = 20,
  MOST_RECENT = 100,
  MOST_AT_ONCE = 50;
const store = onComputer ? computer : browser,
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
export const find = async (id) => (id ? (unsaved.get(id) ?? (await tried(store.games([id])))?.[0]) : undefined);

/** @param {Parameters<Store["outlines"]>[0]} pick */
const outlines = async (pick) => (await tried(store.outlines(pick))) ?? [];

export const latest = async () => [...unsaved.values()].at(-1) ?? find((await outlines({ latest: 1 }))[0]?.entry.id);

/** Those with its cards and its moves, the latest first. @param {Entry} entry */
export async function alike({ game }) {
  const same = (await outlines({ start: startOf(game) })).filter(({ line = "" }) => line === lineOf(game)),
    ids = same.slice(-MOST_ALIKE).map(({ entry }) => entry.id);
  return (ids.length && (await tried(store.games(ids.reverse())))) || [];
}

/** The latest try at the same day's deal. @param {Entry} entry */
export const ofDay = async ({ game, daily }) =>
  find((await outlines({ start: startOf(game) })).filter(({ entry }) => entry.daily === daily).at(-1)?.entry.id);

/** The one that was played last comes last. @returns {Promise<Listed[]>} */
export async function listed() {
  const games = (await outlines({}))
    .filter(({ entry }) => !unsaved.has(entry.id))
    .map(({ entry, line, findings }) => ({
      ...entry,
      game: { ...entry.game, steps: line ? stepsOf(line) : undefined },
      findings,
    }));
  return [...games, ...unsaved.values()];
}

/** The latest games that have steps, but without those. */
export const recent = async () =>
  (await outlines({ latest: MOST_RECENT })).flatMap(({ entry, line }) => (line ? entry : []));

/** The files that a damaged library was set aside as. */
export const setAside = async () => (await tried(store.setAside())) ?? [];

/** @param {Store} from */
export async function contentsOf(from) {
  const ids = (await from.outlines({})).map(({ entry }) => entry.id),
    games = [];
  for (let at = 0; at < ids.length; at += MOST_AT_ONCE)
    games.push(...(await from.games(ids.slice(at, at + MOST_AT_ONCE))));
  return { player: (await from.player()) ?? undefined, solved: await from.solved(), games };
}

/** With what could not be stored, which an export is the way to save. */
export async function everything() {
  const { games = [], ...rest } = (await (unsaved.size ? tried : orRefusal)(contentsOf(store))) ?? {};
  return { ...rest, games: [...games.filter(({ id }) => !unsaved.has(id)), ...unsaved.values()] };
}

/** Has the server merge them with the library's games, and stores what it says. @param {Entry[]} entries */
async function merged(entries, playing = false) {
  for (;;) {
    const found = await store.outlines({ families: entries.map(({ id }) => familyOf(id)) }),
      kept = found.map(({ entry, line }) => ({ entry, line }));
    const reply = await call("MergeGames", { kept, incoming: entries.map(outlineOf), playing }, forever),
      changes = [];
    for (const { kept: place = -1, incoming = -1, id, mine = false } of reply.changes ?? []) {
      const before = kept[place],
        entry = id && (entries[incoming] ?? (await store.games([before.entry.id]))[0]);
      changes.push({ before, entry: entry ? { ...entry, id, mine } : undefined });
    }
    if (!changes.length || (await store.put({ changes }))) return reply.arrivals ?? [];
  }
}

/** @param {Entry[]} entries */
export const merge = (entries) => orRefusal(merged(entries)).then(announced);

/** The server is asked only if the game has been changed elsewhere. @param {Entry} entry @param {Entry} [before] */
async function written(entry, before) {
  if (await store.put({ changes: [{ before: before && outlineOf(before), entry }] })) return { entry, added: !before };
  const [{ id = entry.id, outcome }] = await merged([entry], true),
    [{ mine } = entry] = await store.games([id]);
  return { entry: { ...entry, id, mine }, added: outcome === "added" };
}

/** Its id changes if the game has been played on differently elsewhere. @param {Entry} entry @param {Entry} [before] */
export async function keep(entry, before) {
  const retried = unsaved.has(entry.id);
  let kept;
  unsaved.set(entry.id, entry);
  for (const owed of [...unsaved.values()]) {
    const outcome = await tried(written(owed, owed === entry ? before : undefined));
    if (outcome && unsaved.get(owed.id) === owed) unsaved.delete(owed.id);
    if (owed === entry) kept = outcome;
  }
  if (!kept) return { entry, wasGone: false };
  update({ storageFailed: unsaved.size > 0 });
  return announced({ entry: kept.entry, wasGone: kept.added && kept.entry.id === entry.id && !retried });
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
  keep({ ...entry, ...changes, touched: Math.max(Date.now(), entry.touched + 1) }, entry);

/** For what the player asked for. @param {Write} write */
export const put = (write) => orRefusal(store.put(write)).then(announced);

/** @param {string} id @param {(entry: Entry) => Change | false} changed */
async function change(id, changed) {
  const [kept] = await store.games([id]),
    how = kept && changed(kept);
  if (how && !(await store.put({ changes: [{ before: outlineOf(kept), ...how }] }))) await change(id, changed);
}

/** @param {string} id @param {Pick<Entry, "mine" | "notes" | "read">} changes */
export const amend = (id, changes) =>
  tried(
    change(id, (entry) => ({ entry: { ...entry, ...changes, touched: entry.touched + Number("mine" in changes) } })),
  ).then(announced);

/** Unless the game has gone on since. @param {Entry} entry @param {Api.Findings} findings */
export const note = ({ id, game }, { result, summary: findings }) =>
  tried(
    change(
      id,
      (kept) => lineOf(kept.game) === lineOf(game) && { entry: { ...kept, result: result ?? kept.result }, findings },
    ),
  );

/** @param {string} id */
export async function remove(id) {
  await (unsaved.delete(id) ? tried : orRefusal)(change(id, () => ({})));
  announced(id);
}

/** Null until something is known of them. */
export const keptPlayer = async () => (await tried(store.player())) ?? null;

/** False if the kept one is no longer `before`. @param {Api.KeptPlayer} player @param {Api.KeptPlayer | null} before */
export const keepPlayer = async (player, before) => (await tried(store.put({ player: [before, player] }))) !== false;

export const solved = async () => (await tried(store.solved())) ?? [];

export const movedIn = async () => new Set(await tried(store.movedIn()));

/** Browsers grant it as they see fit, and only on a secure address. */
export const askToPersist = () =>
  onComputer || navigator.storage?.persist().then((persistent) => update({ persistent }));
