// The fields that choose a game's rules, for each screen that needs them.
import { $, element } from "../dom.js";
import { limitOf, usual, VARIANTS } from "./names.js";

const LIMITS = [
  "RUN_LIMIT_DOUBLING",
  "RUN_LIMIT_LINEAR",
  "RUN_LIMIT_ADDITIVE",
  "RUN_LIMIT_CELLS",
  "RUN_LIMIT_NONE",
  "single",
];

/** @template {HTMLElement} Made @param {Made} made @param {string} label */
function labelled(made, label) {
  made.dataset.label = label;
  return made;
}

/** @param {string} name @param {HTMLOptionElement[]} options */
const select = (name, options) => Object.assign(element("select", "", ...options), { name });
/** @param {number} least @param {number} most */
const numbers = (least, most) => Array.from({ length: most - least + 1 }, (_, at) => new Option(`${least + at}`));
/** @param {string[]} keys */
const choices = (keys) => keys.map((key) => labelled(new Option("", key), key));
/** @param {string} label @param {HTMLElement} field */
const row = (label, field) => element("label", "", labelled(element("span"), label), field);

export class RulesForm {
  #variant = select(
    "variant",
    Object.entries(VARIANTS).map(([value, { name }]) => new Option(name, value)),
  );
  #cells = select("cells", numbers(0, 8));
  #columns = select("columns", numbers(4, 10));
  #filling = select("filling", choices(["any-card", "kings-only"]));
  #limit = select("limit", choices(LIMITS));
  #cardsBack = Object.assign(element("input"), { type: "checkbox", name: "cards-back" });

  /** @param {string} id of the element to fill */
  constructor(id) {
    const rows = [
      row("cells", this.#cells),
      row("columns", this.#columns),
      row("filling", this.#filling),
      row("limit", this.#limit),
      row("cards-back", this.#cardsBack),
    ];
    $(id).append(
      row("variant", this.#variant),
      element("details", "", labelled(element("summary"), "house-rules"), ...rows),
    );
    // Another variant starts from its own rules.
    this.#variant.addEventListener("change", () =>
      this.show({ variant: /** @type {Api.Variant} */ (this.#variant.value) }),
    );
    this.show({});
  }

  /** @param {Api.Rules} rules */
  show(rules = {}) {
    const { columns, freeCells, kingsOnly } = { ...usual(rules), ...rules };
    this.#variant.selectedIndex = Object.values(VARIANTS).indexOf(usual(rules));
    this.#cells.value = `${freeCells}`;
    this.#columns.value = `${columns}`;
    this.#filling.value = kingsOnly ? "kings-only" : "any-card";
    this.#limit.value = limitOf(rules);
    this.#cardsBack.checked = Boolean(rules.cardsBack);
  }

  /** Only what differs from the usual, since a pasted text may name another. @returns {Api.Rules} */
  get rules() {
    const variant = /** @type {Api.Variant} */ (this.#variant.value),
      own = usual({ variant }),
      limit = this.#limit.value;
    const freeCells = Number(this.#cells.value),
      columns = Number(this.#columns.value),
      kingsOnly = this.#filling.value === "kings-only";
    return {
      ...(variant !== "VARIANT_FREECELL" && { variant }),
      ...(freeCells !== own.freeCells && { freeCells }),
      ...(columns !== own.columns && { columns }),
      ...(kingsOnly !== own.kingsOnly && { kingsOnly }),
      ...(this.#cardsBack.checked && { cardsBack: true }),
      ...(limit === "single"
        ? { singleCards: true }
        : limit !== LIMITS[0] && { runLimit: /** @type {Api.RunLimit} */ (limit) }),
    };
  }
}
