// Files to and from the player's computer.

import { element } from "../dom.js";
import { Refusal } from "../net/api.js";
import { say } from "../words.js";

const LARGEST_FILE = 256 * 2 ** 20;

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10000);
}

/** @param {File | undefined} file */
export async function textOf(file) {
  if (file && file.size > LARGEST_FILE) throw new Refusal(say("too-large"));
  const bytes = new Uint8Array((await file?.arrayBuffer()) ?? []);
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[`${bytes.slice(0, 2)}`] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
