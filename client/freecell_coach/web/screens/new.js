// Starts a deal: a numbered one, or a new one that is proven winnable.

import { counting } from "../coach/session.js";
import { $, onClick, onSubmit } from "../dom.js";
import { attempt, call, Refusal } from "../net/api.js";
import { beginDeal } from "../net/dealing.js";
import { showMessages } from "../parts/messages.js";
import { rulesName, today } from "../parts/names.js";
import { RulesForm } from "../parts/rules-form.js";
import { go, goToGame, visiting } from "../router.js";
import { keep, listed, newEntry, ofDay } from "../storage/library.js";
import { choose } from "../storage/settings.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const form = new RulesForm("new-rules"),
  number = $("deal", HTMLInputElement),
  difficulties = $("difficulty", HTMLSelectElement),
  autoplays = $("autoplay", HTMLSelectElement);

/** @param {AbortSignal} signal */
export async function enter(signal) {
  const { rules, difficulty = "DIFFICULTY_UNSPECIFIED", autoplay = "AUTOPLAY_MICROSOFT" } = state.settings.dealing;
  form.show(state.play?.feedback.rules ?? rules);
  [number.value, difficulties.value, autoplays.value] = ["", difficulty, autoplay];
  const dailyWon = (await listed()).some(({ daily, result }) => daily === today() && result === "won");
  if (!signal.aborted) update({ dailyWon });
}

export function draw() {
  showMessages("new-notes");
  $("daily").textContent = say(state.dailyWon ? "daily-won" : "daily");
}

const chosenAutoplay = () => /** @type {Api.Autoplay} */ (autoplays.value);

async function start() {
  const typed = number.value.trim(),
    dealing = {
      rules: form.rules,
      difficulty: /** @type {Api.Difficulty} */ (difficulties.value),
      autoplay: chosenAutoplay(),
    };
  if (typed && !/^(#|ms|#ms)? ?\d+([ ,.]\d{3})*$/i.test(typed)) throw new Refusal(say("not-a-deal", { text: typed }));
  await goToGame(beginDeal(dealing, typed.replace(/\D/g, "")));
  choose({ dealing });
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
  choose({ dealing: { ...state.settings.dealing, autoplay } });
  go("play", entry.id);
  // The par was counted for the autoplay that is chosen now.
  update({ notice: [other, entry.game.autoplay === autoplay && rating?.text].filter(Boolean).join(" ") });
}

onClick("daily", () => attempt(startDaily));
onSubmit("new-form", () => attempt(start));
