// Starts a deal: a numbered one, or a new one that is proven winnable.

import { counting } from "../coach/session.js";
import { $, onClick, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { showMessages } from "../parts/messages.js";
import { rulesName, today } from "../parts/names.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, visiting } from "../router.js";
import { begin, keep, newEntry, ofDay } from "../storage/library.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const form = new RulesForm("new-rules"),
  number = $("deal", HTMLInputElement);

export function enter() {
  form.show(state.play?.feedback.rules);
  number.value = "";
}

export const draw = () => showMessages("new-notes");

const chosenAutoplay = () => /** @type {Api.Autoplay} */ ($("autoplay", HTMLSelectElement).value);

async function start() {
  const { rules } = form,
    signal = visiting(),
    autoplay = chosenAutoplay(),
    typed = number.value.trim();
  const difficulty = /** @type {Api.Difficulty} */ ($("difficulty", HTMLSelectElement).value);
  if (typed && !/^(#|ms|#ms)? ?\d+([ ,.]\d{3})*$/i.test(typed)) throw new Refusal(say("not-a-deal", { text: typed }));
  const deal =
    typed.replace(/\D/g, "") ||
    (await call("NewDeal", { rules, difficulty, autoplay, player: state.player }, signal)).deal;
  const { game } = await call("ReadGame", { record: deal, rules }, signal); // which checks the number against the rules
  go("play", (await begin({ game: { start: game?.start, autoplay }, origin: "played" })).id);
}

/** It goes on where it was left. */
async function startDaily() {
  const signal = visiting(),
    daily = today(),
    autoplay = chosenAutoplay(),
    other = rulesName(form.rules) !== rulesName() && say("daily-rules", { rules: rulesName(form.rules) });
  const { deal, rating } = await call(
      "GetDailyDeal",
      { date: daily, counting, autoplay, player: state.player },
      signal,
    ),
    fresh = newEntry({ game: { start: { deal }, autoplay }, origin: "played", daily });
  const entry = (await ofDay(fresh)) ?? (await keep(fresh)).entry;
  if (signal.aborted) return;
  go("play", entry.id);
  // The par was counted for the autoplay that is chosen now.
  update({ notice: [other, entry.game.autoplay === autoplay && rating?.text].filter(Boolean).join(" ") });
}

onClick("daily", () => attempt(startDaily));
onSubmit("new-form", () => attempt(start));
