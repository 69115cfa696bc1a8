// Starts a deal: a numbered one, or a new one that is proven winnable.

import { $, onClick, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { counting } from "../net/game.js";
import { showMessages } from "../parts/notes.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { add } from "../storage/library.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const form = new RulesForm("new-rules"),
  number = $("deal", HTMLInputElement);

export function enter() {
  form.show(state.play?.feedback.rules);
  number.value = "";
}

export const draw = () => showMessages("new-notes");

const chosenAutoplay = () => ($("autoplay", HTMLInputElement).checked ? "AUTOPLAY_MICROSOFT" : "AUTOPLAY_NONE");

async function start() {
  const { rules } = form,
    signal = visiting(),
    typed = number.value.trim();
  const difficulty = /** @type {Api.Difficulty} */ ($("difficulty", HTMLSelectElement).value);
  if (typed && !/^(#|ms|#ms)? ?\d+([ ,.]\d{3})*$/i.test(typed)) throw new Refusal(say("not-a-deal", { text: typed }));
  const deal = typed.replace(/\D/g, "") || (await call("NewDeal", { rules, difficulty }, signal)).deal;
  const { game } = await call("ReadGame", { record: deal, rules }, signal); // which checks the number against the rules
  go("play", (await add({ game: { start: game?.start, autoplay: chosenAutoplay() }, origin: "played" })).id);
}

async function startDaily() {
  const now = new Date(),
    date = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  const { deal, rating } = await call("GetDailyDeal", { date, counting, autoplay: chosenAutoplay() }, visiting());
  go("play", (await add({ game: { start: { deal }, autoplay: chosenAutoplay() }, origin: "played" })).id);
  update({ notice: `${say("daily")}. ${rating?.text}` });
}

onClick("daily", () => attempt(startDaily));
onSubmit("new-form", () => attempt(start));
