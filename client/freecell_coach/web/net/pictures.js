// Has a screenshot read, and opens it in the editor.
import { draftOf } from "../parts/draft.js";
import { go, visiting } from "../router.js";
import { keepDraft } from "../storage/drafts.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { call, Refusal } from "./api.js";

const LARGEST_PICTURE = 12 * 2 ** 20;

/** @param {File | undefined} file */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/"));

/** @param {Blob} file @returns {Promise<string>} */
export const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Refusal(say("file-unreadable")));
    reader.readAsDataURL(file);
  });

/** @param {File} file @param {Api.Rules} rules */
export async function openPicture(file, rules) {
  if (state.address[0] !== "edit") go("edit");
  if (file.size > LARGEST_PICTURE) throw new Refusal(say("picture-too-large"));
  const signal = visiting();
  update({ error: "", notice: say("reading-picture") });
  try {
    const read = await call("ReadPicture", { picture: await base64(file), rules }, signal),
      { position = {}, doubts = [], cards = [], notes = [], area = {} } = read;
    const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
    await image.decode().catch(() => {}); // the board is of use without it
    keepDraft({
      // The first note names the doubtful cards, which the editor lists itself.
      ...draftOf(position.rules ?? {}, position.board, notes.slice(doubts.length ? 1 : 0)),
      doubts: Object.fromEntries(doubts.map(({ card, alternatives = [] }) => [card, alternatives])),
      boxes: Object.fromEntries(cards.map(({ card, box }) => [card, box])),
      picture: { url: image.src, width: image.naturalWidth, height: image.naturalHeight, area },
      origin: read.deal,
    });
  } finally {
    if (!signal.aborted) update({ notice: "" });
  }
}
