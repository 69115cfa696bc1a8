// What the player does is done in order, each thing on the board that the one before it left.

import { $ } from "../dom.js";
import { attempt } from "../net/api.js";
import { visiting } from "../router.js";
import { update } from "../store.js";
import { say } from "../words.js";

/** @type {{ action: () => unknown, signal: AbortSignal }[]} */
const waiting = [];
let busy = false;

/** @param {() => unknown} action */
export async function enqueue(action) {
  waiting.push({ action, signal: visiting() });
  if (busy) return;
  busy = true;
  $("screens").setAttribute("aria-busy", "true");
  try {
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      if (!next.signal.aborted) await attempt(next.action);
    }
  } finally {
    busy = false;
    $("screens").setAttribute("aria-busy", "false");
  }
}

/** After a move that was not made, those behind it were meant for another board. The player is told. */
export function setAsideRest() {
  if (waiting.splice(0).length) update({ notice: say("set-aside") });
}
