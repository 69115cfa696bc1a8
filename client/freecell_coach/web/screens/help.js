// The settings, how to play, and the rules of each variant.
import { CATALOGUES } from "../catalogues.js";
import { $, element, fill } from "../dom.js";
import { attempt, call } from "../net/api.js";
import { rulesName, VARIANTS } from "../parts/names.js";
import { visiting } from "../router.js";
import { choose, SWITCHES } from "../storage/settings.js";
import { state, update } from "../store.js";

const language = $("language", HTMLSelectElement),
  aim = $("aim", HTMLSelectElement),
  switches = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES)).map((name) => ({
    name,
    box: $(
      name.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`),
      HTMLInputElement,
    ),
  }));

/** The rules of the game at hand come first. @param {AbortSignal} signal */
export async function enter(signal) {
  const playing = state.play?.feedback.rules,
    variants = /** @type {Api.Variant[]} */ (Object.keys(VARIANTS));
  const others = variants
    .map((variant) => ({ variant }))
    .filter((rules) => !playing || rulesName(rules) !== rulesName(playing));
  /** @type {[Api.Rules, string][]} */
  const rulesInWords = [];
  for (const rules of [...(playing ? [playing] : []), ...others])
    rulesInWords.push([rules, ((await call("ListLessons", { rules }, signal)).rules ?? []).join(" ")]);
  update({ rulesInWords });
}

export function draw() {
  ({ language: language.value, aim: aim.value } = state.settings);
  for (const { name, box } of switches) box.checked = state.settings[name];
  fill(
    "rules",
    state.rulesInWords.flatMap(([rules, text]) => [element("h3", "", rulesName(rules)), element("p", "", text)]),
  );
}

language.append(...Object.entries(CATALOGUES).map(([tag, { name }]) => new Option(name, tag)));
language.addEventListener("change", () => {
  choose({ language: language.value });
  attempt(() => enter(visiting()));
});
aim.addEventListener("change", () => choose({ aim: aim.value === "AIM_SHORTEST" ? "AIM_SHORTEST" : "AIM_SAFEST" }));
for (const { name, box } of switches) box.addEventListener("change", () => choose({ [name]: box.checked }));
