// Takes whatever is pasted or chosen: a board, one record or many, a link, or an exported library.

import { $, fill, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { draftOf, keepDraft } from "../parts/draft.js";
import { messages } from "../parts/notes.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { importLibrary, isBackup } from "../storage/backup.js";
import { chosenText } from "../storage/files.js";
import { add } from "../storage/library.js";
import { recall, remember } from "../storage/settings.js";
import { addLinked, isLink } from "../storage/sharing.js";
import { update } from "../store.js";
import { say } from "../words.js";

const TEXT_KEY = "freecell-coach-pasted",
  LONGEST_KEPT = 100_000,
  MOST_FAULTS = 5;
const form = new RulesForm("open-rules"),
  field = $("text", HTMLTextAreaElement),
  file = $("file", HTMLInputElement);

export const draw = () => fill("open-notes", messages());

/** @param {string} record @param {AbortSignal} signal */
async function read(record, signal) {
  const layout = /** @type {Api.Layout} */ ($("layout", HTMLSelectElement).value);
  const { game = {}, reading } = await call("ReadGame", { record, rules: form.rules, layout }, signal);
  return {
    game: game.steps ? game : { ...game, autoplay: /** @type {const} */ ("AUTOPLAY_MICROSOFT") },
    notes: reading?.notes,
  };
}

/** @param {{ text?: string, line?: number }[]} records @param {AbortSignal} signal */
async function addEach(records, signal) {
  const report = { added: 0, faults: /** @type {string[]} */ ([]) };
  for (const [at, { text = "", line = 1 }] of records.entries()) {
    update({ working: at / records.length });
    try {
      await add({ ...(await read(text, signal)), origin: "opened" });
      report.added++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report.faults.push(say("record-refused", { line, cause: error.message.split("\n")[0] }));
    }
  }
  return report;
}

/** @param {string} text */
async function open(text) {
  const signal = visiting();
  update({ error: "", notice: "" });
  if (isLink(text.trim())) return go("play", (await addLinked(text.trim(), signal)).id);
  const { records = [] } = isBackup(text) ? {} : await call("SplitRecords", { text }, signal);
  if (records.length === 1) {
    const { game, notes } = await read(text, signal),
      { board, rules = {} } = game.start ?? {};
    if (game.steps || !board)
      return go(game.steps ? "review" : "play", (await add({ game, notes, origin: "opened" })).id);
    keepDraft(draftOf(rules, board, notes));
    return go("edit");
  }
  const { added, faults } = await (isBackup(text) ? importLibrary(text, signal) : addEach(records, signal));
  if (!faults.length) go("games");
  const more = faults.length > MOST_FAULTS ? [say("more-refused", { count: faults.length - MOST_FAULTS })] : [];
  update({
    notice: say("added", { count: added }),
    error: [...faults.slice(0, MOST_FAULTS), ...more].join("\n"),
    working: null,
  });
}

field.value = recall(TEXT_KEY, () => sessionStorage) ?? "";
field.addEventListener("input", () => remember(TEXT_KEY, field.value.slice(0, LONGEST_KEPT), () => sessionStorage));
onSubmit("open-form", () => attempt(() => open(field.value)));
file.addEventListener("change", () =>
  attempt(async () => {
    const text = await chosenText(file);
    if (!isBackup(text)) field.value = text;
    await open(text);
  }),
);
