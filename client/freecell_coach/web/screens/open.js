// Takes whatever is pasted or chosen: a board, one record or many, a link, or an exported library.

import { $, onSubmit } from "../dom.js";
import { attempt, call } from "../net/api.js";
import { draftOf } from "../parts/draft.js";
import { openSeen } from "../parts/handing.js";
import { showMessages } from "../parts/notes.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { addAll, addAndShow, isLink, openLink, readRecord } from "../storage/adding.js";
import { gamesIn, isBackup } from "../storage/backup.js";
import { currentDraft, keepDraft } from "../storage/drafts.js";
import { textOf } from "../storage/files.js";
import { recall, remember } from "../storage/settings.js";
import { update } from "../store.js";
import { say } from "../words.js";

const TEXT_KEY = "freecell-coach-pasted",
  LONGEST_KEPT = 100_000;
const form = new RulesForm("open-rules"),
  field = $("text", HTMLTextAreaElement),
  file = $("file", HTMLInputElement);

/** The editor's own link keeps the rules that were chosen there. @param {AbortSignal} _ @param {string} [from] */
export const enter = (_, from) => from === "board" && form.show(currentDraft().rules);
export const chosenRules = () => form.rules;
export const draw = () => showMessages("open-notes");

/** @param {string} text */
async function open(text) {
  const signal = visiting(),
    choices = { rules: form.rules, layout: /** @type {Api.Layout} */ ($("layout", HTMLSelectElement).value) };
  update({ error: "", notice: "" });
  if (isLink(text.trim())) return openLink(text.trim(), signal, go);
  if (isBackup(text)) return addAll(gamesIn(text));
  const { records = [] } = await call("SplitRecords", { text }, signal);
  if (records.length !== 1)
    return addAll(
      records.map(({ text: record, line = 1 }) => ({
        read: (own) => readRecord({ record, firstLine: line, ...choices }, own),
        fault: (cause) => say("record-refused", { line, cause }),
      })),
    );
  const fields = await readRecord({ record: text, ...choices }, signal),
    { steps, start: { board, rules = {} } = {} } = fields.game;
  if (steps || !board) return addAndShow(fields, steps ? "review" : "play");
  keepDraft(draftOf(rules, board, fields.notes));
  go("edit");
}

field.value = recall(TEXT_KEY, () => sessionStorage) ?? "";
field.addEventListener("input", () => remember(TEXT_KEY, field.value.slice(0, LONGEST_KEPT), () => sessionStorage));
onSubmit("open-form", () => attempt(() => open(field.value)));
file.addEventListener("change", () =>
  attempt(async () => {
    const chosen = [...(file.files ?? [])];
    file.value = ""; // so that the same file can be chosen again
    if (openSeen(chosen, form.rules) !== undefined) return;
    const text = await textOf(chosen[0]);
    if (!isBackup(text)) field.value = text;
    await open(text);
  }),
);
