// Takes screenshots and recordings, wherever on the page they are pasted or dropped.
import { attempt } from "../net/api.js";
import { isPicture, openPicture } from "../net/pictures.js";
import { firstArrival } from "../router.js";
import { isRecording, openRecording } from "../watch/recordings.js";

/** @param {File} file */
export const isSeen = (file) => isRecording(file) || isPicture(file);

/** @param {File[]} seen pictures or recordings, one at least @param {Api.Rules} rules */
export const openSeen = (seen, rules) =>
  attempt(() => (seen.length > 1 || isRecording(seen[0]) ? openRecording(seen, rules) : openPicture(seen[0], rules)));

/** @param {() => Api.Rules} rules those that are chosen at the time */
export function takeFiles(rules) {
  const take = async (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    // A spreadsheet's cells come as both text and a picture, and in a field it is the text that is meant.
    if (event.target instanceof HTMLTextAreaElement && data?.getData("text/plain")) return;
    const seen = [...(data?.files ?? [])].filter(isSeen);
    if (!seen.length) return;
    event.preventDefault();
    await firstArrival;
    await openSeen(seen, rules());
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(({ type }) => /^(image|video)/.test(type))) event.preventDefault();
  });
}
