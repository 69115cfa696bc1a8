// Takes screenshots and recordings, wherever on the page they are pasted or dropped.
import { attempt } from "../net/api.js";
import { isPicture, openPicture } from "../net/pictures.js";
import { isRecording, openRecording } from "../watch/recordings.js";

/** @param {File} file */
export const isSeen = (file) => isRecording(file) || isPicture(file);

/** Undefined if none of them is a picture or a recording. @param {File[]} files @param {Api.Rules} rules */
export function openSeen(files, rules) {
  const seen = files.filter(isSeen);
  if (seen.length > 1 || isRecording(seen[0])) return attempt(() => openRecording(seen, rules));
  return seen[0] && attempt(() => openPicture(seen[0], rules));
}

/** @param {() => Api.Rules} rules those that are chosen at the time */
export function takeFiles(rules) {
  const take = (/** @type {Event} */ event, /** @type {DataTransfer | null} */ data) => {
    // A spreadsheet's cells come as both text and a picture, and in a field it is the text that is meant.
    if (event.target instanceof HTMLTextAreaElement && data?.getData("text/plain")) return;
    if (openSeen([...(data?.files ?? [])], rules()) !== undefined) event.preventDefault();
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(({ type }) => /^(image|video)/.test(type))) event.preventDefault();
  });
}
