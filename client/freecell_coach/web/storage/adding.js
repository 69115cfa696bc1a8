// Puts games that were pasted, linked or imported into the library, and shows them.

import { percent } from "../coach/notes.js";
import { call, forever, Refusal } from "../net/api.js";
import { go, redirect } from "../router.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { alike, amend, keep, listed, merge } from "./library.js";

/** @import { Entry } from "./library.js" */

/**
 * @typedef {{ arrivals: { outcome?: string }[], faults: string[], level?: number | string | null }} Taken
 * @typedef {() => Promise<Taken>} Source it takes in a record, or a piece of an export
 */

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
    kept = await alike(ready);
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
  // Every link that the page makes ends with the end of a line.
  const isCut = record?.endsWith("\n") === false;
  const { game, mine } = await readRecord({ record: record ?? fields.get("deal") ?? "" }, signal).catch((error) => {
    throw isCut && error instanceof Refusal ? new Refusal(`${say("broken-link")}\n${error.message}`) : error;
  });
  await addAndShow({ game, mine, origin: record === null ? "played" : "opened" }, "play", signal, show);
  if (isCut) update({ notice: say("cut-link") });
}

/** @param {Api.Calls["ReadGame"][0]} request @param {number} touched @returns {Promise<Taken>} */
export async function takeRecord(request, touched) {
  const entry = await prepared({ ...(await readRecord(request, forever)), touched }, forever);
  return { arrivals: await merge([entry]), faults: [] };
}

/** What is refused stops nothing else. @param {Source} source @param {(cause: string) => string} fault @returns {Source} */
export const naming = (source, fault) => async () => {
  /** @type {Taken} */
  const taken = await source().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    return { arrivals: [], faults: [error.message.split("\n")[0]] };
  });
  return { ...taken, faults: taken.faults.map(fault) };
};

/** It goes on when the player leaves the screen. @param {Source[]} sources */
export async function takeIn(sources) {
  const warn = (/** @type {Event} */ event) => event.preventDefault(),
    taken = [];
  addEventListener("beforeunload", warn);
  try {
    for (const [at, source] of sources.entries()) {
      update({ working: at / sources.length });
      taken.push(await naming(source, String)());
    }
  } finally {
    removeEventListener("beforeunload", warn);
    if (sources.length) update({ working: null });
  }
  return {
    arrivals: taken.flatMap(({ arrivals }) => arrivals),
    faults: taken.flatMap(({ faults }) => faults),
    level: taken.filter(({ level }) => level !== undefined).at(-1)?.level,
  };
}

/** It reports wherever the player is by then. @param {Source[]} sources */
export async function addAll(sources) {
  const { arrivals, faults, level } = await takeIn(sources);
  if (!faults.length && state.address[0] === "open") go("games");
  else if (state.list) update({ list: { ...state.list, games: (await listed()).reverse() } });
  const told = /** @type {const} */ (["added", "carried-on", "had"]).flatMap((kind) => {
    const count = arrivals.filter(({ outcome }) => outcome === kind).length;
    return count || kind === "added" ? [say(kind, { count })] : [];
  });
  if (level !== undefined)
    told.push(level === null ? say("level-forgotten") : say("level-imported", { rate: percent(level) }));
  update({ notice: told.join(" "), error: faults.join("\n") });
}
