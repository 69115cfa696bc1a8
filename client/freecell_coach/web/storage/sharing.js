// A game as a link or a file, and links as games.

import { $, ask } from "../dom.js";
import { call } from "../net/api.js";
import { visiting } from "../router.js";
import { say } from "../words.js";
import { download } from "./files.js";
import { add } from "./library.js";

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** @param {Api.Game} game */
export async function share(game) {
  const steps = game.steps?.map(({ thinkTime, ...step }) => step);
  const { record = "" } = await call("WriteGame", { game: { ...game, steps } }, visiting());
  const field = $("link", HTMLInputElement);
  field.value = new URL(`${location.pathname}#${new URLSearchParams({ game: record })}`, location.href).href;
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  $("link-note").textContent = [
    say(copied ? "copied" : "copy-it"),
    LOOPBACK.test(location.hostname) ? say("local-link") : "",
  ].join(" ");
  ask("link-dialog");
  field.select();
}

/** @param {Api.Game} game */
export async function save(game) {
  const { record = "" } = await call("WriteGame", { game }, visiting());
  download(`freecell-${game.start?.deal ?? "game"}.txt`, record);
}

/** @param {string} text a whole link, or its part from the "#" */
export const isLink = (text) => /^(https?:\S*)?#(game|deal)=\S*$/.test(text);

/** `#game=` holds a record, and `#deal=` a deal's number. @param {string} text @param {AbortSignal} signal */
export async function addLinked(text, signal) {
  const fields = new URLSearchParams(text.slice(text.indexOf("#") + 1));
  const { game = {} } = await call("ReadGame", { record: fields.get("game") ?? fields.get("deal") ?? "" }, signal);
  if (fields.has("game")) return add({ game, origin: "opened" });
  return add({ game: { start: game.start, autoplay: "AUTOPLAY_MICROSOFT" }, origin: "played" });
}
