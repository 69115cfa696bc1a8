// What every screen starts with: the last error, and a notice.
import { note } from "../coach/notes.js";
import { $, element, fill } from "../dom.js";
import { state } from "../store.js";

export const messages = () => [
  ...(state.error ? [element("p", "note error", state.error)] : []),
  ...note("warning", state.notice),
];

/** On a screen that scrolls, where a new one might come out of sight. @param {string} id */
export function showMessages(id) {
  const before = $(id).textContent;
  fill(id, messages());
  if (state.error && $(id).textContent !== before) $(id).scrollIntoView({ block: "nearest" });
}
