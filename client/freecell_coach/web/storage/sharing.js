// A game as a link or a file.

import { $, ask } from "../dom.js";
import { call } from "../net/api.js";
import { visiting } from "../router.js";
import { say } from "../words.js";
import { download } from "./files.js";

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
