// Puts games that were pasted, linked or imported into the library, and shows them.
import { call, Refusal } from "../net/api.js";
import { keepPractice } from "../net/player.js";
import { go, redirect } from "../router.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { alike, amend, keep, keepAll, keepPlayer } from "./library.js";

/** @import { Entry, Kept } from "./library.js" */

/**
 * @typedef {object} Source of one game
 * @property {(signal: AbortSignal) => Promise<Api.Entry>} read
 * @property {(cause: string) => string} fault
 * @property {Api.Position[]} [solved] puzzles that come with it
 * @property {Api.KeptPlayer} [player] who comes with it, for a library that knows none
 * @property {string} [source] its name in older storage
 */

const MOST_FAULTS = 5,
  BATCH = 24;

/** @param {Api.Calls["ReadGame"][0]} request @param {AbortSignal} signal @returns {Promise<Api.Entry & { game: Api.Game }>} */
export async function readRecord(request, signal) {
  const { game = {}, reading } = await call("ReadGame", request, signal);
  return {
    game: game.steps || reading?.autoplayStated ? game : { ...game, autoplay: "AUTOPLAY_MICROSOFT" },
    origin: "opened",
    mine: !game.steps,
    notes: reading?.notes ?? [],
    read: { request, language: state.settings.language },
  };
}

/** The entry, with its notes in the language that is chosen now. @param {Entry} entry @param {AbortSignal} signal */
export async function translated(entry, signal) {
  if (!entry.read?.request || entry.read.language === state.settings.language) return entry;
  const { notes, read } = await readRecord(entry.read.request, signal);
  await amend(entry.id, { notes, read });
  return { ...entry, notes, read };
}

/** For a record that is a kept game, that game's entry. @param {Api.Entry} entry @param {AbortSignal} signal */
async function prepared(entry, signal) {
  const ask = async (/** @type {Entry[]} */ kept) =>
    /** @type {Entry} */ ((await call("PrepareEntry", { entry, alike: kept }, signal)).entry);
  const ready = await ask([]),
    kept = entry.id || entry.started ? [] : await alike(ready);
  return kept.length ? ask(kept) : ready;
}

/** @param {Api.Entry} record @param {string} screen @param {AbortSignal} signal */
export async function addAndShow(record, screen, signal, show = go) {
  const { entry } = await keep(await prepared(record, signal));
  signal.throwIfAborted();
  show(screen, entry.id);
}

/** @param {string} text a whole link, or its part from the "#" */
export const isLink = (text) => /^(https?:\S*)?#(game|deal)=\S*$/.test(text);

/** `#game=` holds a record, and `#deal=` a deal's number. @param {string} text @param {AbortSignal} signal */
export async function openLink(text, signal, show = redirect) {
  const fields = new URLSearchParams(text.slice(text.indexOf("#") + 1)),
    record = fields.get("game");
  const { game, mine } = await readRecord({ record: record ?? fields.get("deal") ?? "" }, signal);
  await addAndShow({ game, mine, origin: record === null ? "played" : "opened" }, "play", signal, show);
  // Every link that the page makes ends with the end of a line.
  if (record?.endsWith("\n") === false) update({ notice: say("cut-link") });
}

/** A game that is refused stops no other. It goes on when the player leaves the screen. @param {Source[]} sources */
export async function takeIn(sources) {
  const { signal } = new AbortController(),
    warn = (/** @type {Event} */ event) => event.preventDefault();
  /** @type {{ kept: Kept[], faults: string[] }} */
  const { kept, faults } = { kept: [], faults: [] };
  const ready = (/** @type {Source} */ source) =>
    source
      .read(signal)
      .then(async (given) => [{ ...source, entry: await prepared(given, signal) }])
      .catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        faults.push(source.fault(error.message.split("\n")[0]));
        return [];
      });
  addEventListener("beforeunload", warn);
  try {
    for (const { player } of sources)
      if (player && !(await keepPlayer(player, null)) && player.practice) await keepPractice(player.practice);
    for (let at = 0, size = 1; at < sources.length; at += size) {
      update({ working: at / sources.length });
      // Records go one at a time, since each may be the same game as the one before.
      size = sources.slice(at, at + BATCH).every(({ solved }) => solved) ? BATCH : 1;
      const batch = (await Promise.all(sources.slice(at, at + size).map(ready))).flat(),
        puzzles = sources.slice(at, at + size).flatMap(({ solved = [] }) => solved);
      const moved = batch.flatMap(({ source }) => source ?? []);
      kept.push(
        ...(await keepAll(
          batch.map(({ entry }) => entry),
          puzzles,
          moved,
        )),
      );
    }
  } finally {
    removeEventListener("beforeunload", warn);
    if (sources.length) update({ working: null });
  }
  return { kept, faults };
}

/** @param {string[]} faults */
export const faultsText = (faults) =>
  [
    ...faults.slice(0, MOST_FAULTS),
    ...(faults.length > MOST_FAULTS ? [say("more-refused", { count: faults.length - MOST_FAULTS })] : []),
  ].join("\n");

/** It reports wherever the player is by then. @param {Source[]} sources */
export async function addAll(sources) {
  const { kept, faults } = await takeIn(sources);
  if (!faults.length && state.address[0] === "open") go("games");
  const told = /** @type {const} */ (["added", "carried-on", "had"]).flatMap((kind) => {
    const count = kept.filter(({ outcome }) => outcome === kind).length;
    return count || kind === "added" ? [say(kind, { count })] : [];
  });
  update({ notice: told.join(" "), error: faultsText(faults) });
}
