// Puts games that were pasted, linked or imported into the library, and shows them.
import { call, Refusal } from "../net/api.js";
import { go, redirect } from "../router.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { stepCount } from "./identity.js";
import { add, annotate } from "./library.js";

/** @import { Entry } from "./library.js" */
/** @typedef {Parameters<typeof add>[0]} Fields */
/** @typedef {{ read: (signal: AbortSignal) => Promise<Fields>, fault: (cause: string) => string }} Source */

const MOST_FAULTS = 5;

/** @param {Api.Calls["ReadGame"][0]} request @param {AbortSignal} signal @returns {Promise<Fields>} */
export async function readRecord(request, signal) {
  const { game = {}, reading } = await call("ReadGame", request, signal);
  return {
    game: game.steps || reading?.autoplayStated ? game : { ...game, autoplay: "AUTOPLAY_MICROSOFT" },
    origin: "opened",
    mine: game.steps ? false : undefined,
    notes: reading?.notes,
    read: { request, language: state.settings.language },
  };
}

/** The entry, with its notes in the language that is chosen now. @param {Entry} entry @param {AbortSignal} signal */
export async function translated(entry, signal) {
  if (!entry.read || entry.read.language === state.settings.language) return entry;
  const { notes, read } = await readRecord(entry.read.request, signal);
  return (await annotate(entry.id, () => ({ notes, read }))) ?? entry;
}

/** An earlier state of a kept game is shown in that game's review. @param {Fields} fields @param {string} screen */
export async function addAndShow(fields, screen, show = go) {
  const { id, game } = await add(fields);
  if (stepCount(game) === stepCount(fields.game)) return show(screen, id);
  show("review", id, (fields.game.steps ?? []).filter(({ move }) => move).length + 1);
  update({ notice: say("played-on") });
}

/** @param {string} text a whole link, or its part from the "#" */
export const isLink = (text) => /^(https?:\S*)?#(game|deal)=\S*$/.test(text);

/** `#game=` holds a record, and `#deal=` a deal's number. @param {string} text @param {AbortSignal} signal */
export async function openLink(text, signal, show = redirect) {
  const fields = new URLSearchParams(text.slice(text.indexOf("#") + 1)),
    record = fields.get("game");
  const { game, mine } = await readRecord({ record: record ?? fields.get("deal") ?? "" }, signal);
  await addAndShow({ game, mine, origin: record === null ? "played" : "opened" }, "play", show);
  // Every link that the page makes ends with the end of a line.
  if (record?.endsWith("\n") === false) update({ notice: say("cut-link") });
}

/** It goes on when the player leaves the screen, and reports wherever they are then. @param {Source[]} sources */
export async function addAll(sources) {
  const { signal } = new AbortController(),
    faults = [];
  let added = 0;
  const warn = (/** @type {Event} */ event) => event.preventDefault();
  addEventListener("beforeunload", warn);
  try {
    for (const [at, { read, fault }] of sources.entries()) {
      update({ working: at / sources.length });
      try {
        const fields = await read(signal),
          before = new Set(state.entries.map(({ id }) => id));
        added += Number(!before.has((await add(fields)).id));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        faults.push(fault(error.message.split("\n")[0]));
      }
    }
  } finally {
    removeEventListener("beforeunload", warn);
  }
  if (!faults.length && state.address[0] === "open") go("games");
  const had = sources.length - added - faults.length,
    more = faults.length > MOST_FAULTS ? [say("more-refused", { count: faults.length - MOST_FAULTS })] : [];
  update({
    notice: [say("added", { count: added }), ...(had ? [say("had-already", { count: had })] : [])].join(" "),
    error: [...faults.slice(0, MOST_FAULTS), ...more].join("\n"),
    working: null,
  });
}
