// Has a screenshot read and opens it in the editor, and carries a game on to a board that was seen.
import { draftOf } from "../parts/draft.js";
import { go, visiting } from "../router.js";
import { keepDraft } from "../storage/drafts.js";
import { amend, begin, find, listed, playOn } from "../storage/library.js";
import { currentGame } from "../storage/place.js";
import { state, update } from "../store.js";
import { frameOf } from "../watch/frames.js";
import { say } from "../words.js";
import { call, Refusal } from "./api.js";

/** @import { Entry } from "../storage/library.js" */

const SENT_AS_IT_IS = 2 ** 19, // bytes, which a slow line carries in two seconds
  LARGEST_PICTURE = 2 ** 26;

/** @param {File | undefined} file */
export const isPicture = (file) => Boolean(file?.type.startsWith("image/"));

/** @param {Blob} file @returns {Promise<string>} */
const asDataUrl = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refusal(say("file-unreadable")));
    reader.readAsDataURL(file);
  });

/** One that the browser cannot open goes as it is, for the server to say what is wrong. @param {File} file */
async function shrunk(file) {
  if (file.size > LARGEST_PICTURE) throw new Refusal(say("picture-too-large"));
  const pixels = await createImageBitmap(file).catch(() => undefined),
    { width = 0, height = 0 } = pixels ?? {};
  if (!pixels || file.size <= SENT_AS_IT_IS) return { url: await asDataUrl(file), width, height };
  const frame = frameOf(pixels, width, height);
  return { url: frame.toDataURL("image/jpeg", 0.9), width: frame.width, height: frame.height };
}

/** @param {Entry | undefined} entry */
const isSeen = (entry) => ["typed", "watched"].includes(entry?.origin ?? "");

/** The one that is being played in another program: the game at hand, or else the latest such. */
export async function seenGame() {
  const current = await currentGame(),
    entry = isSeen(current) ? current : await find((await listed()).findLast(isSeen)?.id);
  return entry?.result === "won" ? undefined : entry;
}

/** @param {Entry | undefined} entry @param {Api.Sequel} sequel @param {Pick<Entry, "origin" | "notes">} about */
export async function carryOn(entry, { change, steps = [], newGame }, { origin, notes }) {
  // Its later part decides how it ended, so that Progress counts the game once.
  if (entry && change === "CHANGE_LOST_THREAD") await amend(entry.id, { mine: false });
  if (newGame) return begin({ game: newGame, origin, notes });
  if (!entry) return undefined;
  const all = [...(entry.game.steps ?? []), ...steps],
    game = { ...entry.game, ...(all.length && { steps: all }) };
  return (await playOn(entry, { game, notes, result: steps.length ? undefined : entry.result })).entry;
}

/** @param {File} file @param {Api.Rules} rules */
export async function openPicture(file, rules) {
  if (state.address[0] !== "edit") go("edit");
  const signal = visiting();
  // The last picture's board must not pass for this one's. Undo brings it back.
  if (state.draft?.boxes) keepDraft(draftOf(rules));
  update({ error: "", notice: say("reading-picture") });
  try {
    const picture = await shrunk(file),
      earlier = await seenGame();
    const request = { picture: picture.url.split(",")[1], rules, game: earlier?.game, follow: true },
      read = await call("ReadPicture", request, signal);
    const { position = {}, doubts = [], cards = [], notes = [], area = {} } = read;
    keepDraft({
      // The first note names the doubtful cards, which the editor lists itself.
      ...draftOf(position.rules ?? {}, position.board, notes.slice(doubts.length ? 1 : 0)),
      doubts: Object.fromEntries(doubts.map(({ card, alternatives = [] }) => [card, alternatives])),
      boxes: Object.fromEntries(cards.map(({ card, box }) => [card, box])),
      picture: { ...picture, area },
      origin: read.deal,
      unsettled: read.verdict === "VERDICT_UNKNOWN",
      carries: read.sequel?.change === "CHANGE_OTHER_GAME" ? undefined : earlier?.id,
    });
  } finally {
    if (!signal.aborted) update({ notice: "" });
  }
}
