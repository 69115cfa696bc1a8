// The settings, how to play, and the rules of each variant.
import { CATALOGUES } from "../catalogues.js";
import { $, element, fill } from "../dom.js";
import { limitOf, rulesName, usual, VARIANTS } from "../parts/names.js";
import { choose } from "../storage/settings.js";
import { state } from "../store.js";
import { say } from "../words.js";

const language = $("language", HTMLSelectElement),
  aim = $("aim", HTMLSelectElement),
  confirm = $("confirm", HTMLInputElement),
  fourColours = $("four-colours", HTMLInputElement);

/** @param {Api.Rules} rules */
function explained(rules) {
  const { columns, freeCells, kingsOnly, bySuit } = { ...usual(rules), ...rules },
    limit = limitOf(rules);
  const sentences = [
    say("rules-table", { columns, cells: freeCells }),
    say(bySuit ? "rules-suit" : "rules-colour"),
    say(kingsOnly ? "rules-kings" : "rules-any"),
    say("rules-run", {
      limit: say(kingsOnly && ["RUN_LIMIT_DOUBLING", "RUN_LIMIT_LINEAR"].includes(limit) ? "RUN_LIMIT_CELLS" : limit),
    }),
  ];
  return [element("h3", "", rulesName(rules)), element("p", "", sentences.join(" "))];
}

export function draw() {
  ({
    language: language.value,
    aim: aim.value,
    confirm: confirm.checked,
    fourColours: fourColours.checked,
  } = state.settings);
  const playing = state.play?.feedback.rules,
    variants = /** @type {Api.Variant[]} */ (Object.keys(VARIANTS));
  const others = variants
    .map((variant) => ({ variant }))
    .filter((rules) => !playing || rulesName(rules) !== rulesName(playing));
  fill("rules", [...(playing ? [playing] : []), ...others].flatMap(explained));
}

language.append(...Object.entries(CATALOGUES).map(([tag, { name }]) => new Option(name, tag)));
language.addEventListener("change", () => choose({ language: language.value }));
aim.addEventListener("change", () => choose({ aim: aim.value === "AIM_SHORTEST" ? "AIM_SHORTEST" : "AIM_SAFEST" }));
confirm.addEventListener("change", () => choose({ confirm: confirm.checked }));
fourColours.addEventListener("change", () => choose({ fourColours: fourColours.checked }));
