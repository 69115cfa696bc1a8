// Keeps the draft over a reload, and its earlier states for Undo. A picture stays only as long as its tab.
import { boardOf, draftOf } from "../parts/draft.js";
import { state, update } from "../store.js";
import { recall, remember } from "./settings.js";

/** @import { Draft } from "../store.js" */

const KEY = "freecell-coach-draft",
  PICTURE_KEY = "freecell-coach-picture",
  MOST_UNDOS = 300;
/** @type {Draft[]} */
const earlier = [];

/** Unless another tab has begun another draft since. @param {{ pictureSize?: number }} kept */
function keptPicture({ pictureSize }) {
  const picture = recall(PICTURE_KEY, () => sessionStorage);
  return picture?.url.length === pictureSize ? (picture ?? undefined) : undefined;
}

/** @returns {Draft} */
export function currentDraft() {
  const kept = recall(KEY);
  // An older release kept only the columns and cells that its rules had.
  const { columns, cells } = draftOf(
    {},
    kept?.columns ? boardOf({ ...kept, rules: { columns: 10, freeCells: 8 } }) : {},
  );
  return state.draft ?? { ...draftOf({}), ...kept, columns, cells, picture: kept?.boxes && keptPicture(kept) };
}

/** @param {Draft} draft */
function show(draft) {
  remember(KEY, { ...draft, picture: undefined, pictureSize: draft.picture?.url.length });
  if (draft.picture !== state.draft?.picture) remember(PICTURE_KEY, draft.picture ?? null, () => sessionStorage);
  update({ draft, error: "", notice: "" });
}

/** @param {Draft} draft */
const content = ({ rules, columns, cells, foundations, doubts }) =>
  JSON.stringify([rules, columns, cells, foundations, doubts ?? {}]);

/** @param {Draft} draft */
export function keepDraft(draft) {
  const before = currentDraft();
  if (content(before) !== content(draft)) earlier.push(before);
  earlier.splice(0, earlier.length - MOST_UNDOS);
  show(draft);
}

export const canUndoDraft = () => earlier.length > 0;

export function undoDraft() {
  const draft = earlier.pop();
  if (draft) show(draft);
}
