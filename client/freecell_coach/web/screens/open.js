// Takes whatever is pasted or chosen: a board, one record or many, a link, or an exported library.

import { $, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { draftOf } from "../parts/draft.js";
import { isSeen, openSeen } from "../parts/handing.js";
import { showMessages } from "../parts/messages.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { addAll, addAndShow, isLink, naming, openLink, readRecord, takeRecord } from "../storage/adding.js";
import { isBackup, sourcesInBackup } from "../storage/backup.js";
import { currentDraft, keepDraft } from "../storage/drafts.js";
import { textOf } from "../storage/files.js";
import { recall, remember } from "../storage/settings.js";
import { update } from "../store.js";
import { say } from "../words.js";

/** @import { Source } from "../storage/adding.js" */

const TEXT_KEY = "freecell-coach-pasted",
  LONGEST_KEPT = 100_000;
const form = new RulesForm("open-rules"),
  field = $("text", HTMLTextAreaElement),
  file = $("file", HTMLInputElement);

/** The editor's own link keeps the rules that were chosen there. @param {AbortSignal} _ @param {string} [from] */
export const enter = (_, from) => from === "board" && form.show(currentDraft().rules);
export const chosenRules = () => form.rules;
export const draw = () => showMessages("open-notes");

const choices = () => ({ rules: form.rules, layout: /** @type {Api.Layout} */ ($("layout", HTMLSelectElement).value) });

/**
 * A record has no date, and its file's is the nearest thing to one.
 * @param {string} text @param {number} moment @returns {Promise<Source[]>}
 */
async function sourcesIn(text, moment) {
  if (isBackup(text)) return sourcesInBackup(text);
  const { records = [] } = await call("SplitRecords", { text }, visiting()),
    chosen = choices();
  return records.map(({ text: record, line = 1 }, at) =>
    naming(
      () => takeRecord({ record, firstLine: line, ...chosen }, Math.max(1, moment - records.length + at)),
      (cause) => say("record-refused", { line, cause }),
    ),
  );
}

/** @param {string} text */
async function open(text, moment = Date.now()) {
  const signal = visiting();
  update({ error: "", notice: "" });
  if (isLink(text.trim())) return openLink(text.trim(), signal, go);
  const sources = await sourcesIn(text, moment);
  if (sources.length !== 1 || isBackup(text)) return addAll(sources);
  const fields = await readRecord({ record: text, ...choices() }, signal),
    { steps, start: { board, rules = {} } = {} } = fields.game;
  if (steps || !board) return addAndShow({ ...fields, touched: moment }, steps ? "review" : "play", signal);
  keepDraft(draftOf(rules, board, fields.notes));
  go("edit");
}

/** One of several files. Whatever is wrong with it is told under its name. @param {File} each @returns {Promise<Source[]>} */
async function sourcesInFile(each) {
  const named = (/** @type {string} */ cause) => `${each.name}: ${cause}`;
  try {
    if (isSeen(each)) throw new Refusal(say("picture-among-games"));
    const sources = await sourcesIn(await textOf(each), each.lastModified);
    return sources.map((source) => naming(source, named));
  } catch (error) {
    return [naming(() => Promise.reject(error), named)];
  }
}

/** @param {File[]} chosen */
async function openFiles(chosen) {
  if (chosen.every(isSeen)) return openSeen(chosen, form.rules);
  if (chosen.length > 1) return addAll((await Promise.all(chosen.map(sourcesInFile))).flat());
  const text = await textOf(chosen[0]);
  if (!isBackup(text)) field.value = text;
  await open(text, chosen[0].lastModified);
}

field.value = recall(TEXT_KEY, () => sessionStorage) ?? "";
field.addEventListener("input", () => remember(TEXT_KEY, field.value.slice(0, LONGEST_KEPT), () => sessionStorage));
onSubmit("open-form", () => attempt(() => open(field.value)));
file.addEventListener("change", () => {
  const chosen = [...(file.files ?? [])];
  file.value = ""; // so that the same file can be chosen again
  attempt(() => openFiles(chosen));
});
