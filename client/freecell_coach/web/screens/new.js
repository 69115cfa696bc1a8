// Starts a deal: a numbered one, or a new one that is proven winnable.

import { $, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { showMessages } from "../parts/notes.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { add } from "../storage/library.js";
import { state } from "../store.js";
import { say } from "../words.js";

const form = new RulesForm("new-rules"),
  number = $("deal", HTMLInputElement);

export function enter() {
  form.show(state.play?.feedback.rules);
  number.value = "";
}

export const draw = () => showMessages("new-notes");

async function start() {
  const { rules } = form,
    signal = visiting(),
    typed = number.value.trim();
  const difficulty = /** @type {Api.Difficulty} */ ($("difficulty", HTMLSelectElement).value);
  if (typed && !/^(#|ms|#ms)? ?\d+([ ,.]\d{3})*$/i.test(typed)) throw new Refusal(say("not-a-deal", { text: typed }));
  const deal = typed.replace(/\D/g, "") || (await call("NewDeal", { rules, difficulty }, signal)).deal;
  const { game } = await call("ReadGame", { record: deal, rules }, signal); // which checks the number against the rules
  const autoplay = $("autoplay", HTMLInputElement).checked ? "AUTOPLAY_MICROSOFT" : "AUTOPLAY_NONE";
  go("play", (await add({ game: { start: game?.start, autoplay }, origin: "played" })).id);
}

onSubmit("new-form", () => attempt(start));
