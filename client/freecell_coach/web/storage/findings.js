// What analysis found in each game. It can be worked out again, so it is kept apart from the moves.
import { Store } from "./database.js";
import { stepCount } from "./identity.js";

/** @import { Entry } from "./library.js" */

/**
 * @typedef {object} Findings
 * @property {string} id the game's
 * @property {number} steps how many the game had
 * @property {Api.Summary} summary the little that a standing needs
 * @property {Api.Position[]} blunders the position before each
 */

/** @type {Store<Findings>} */
const store = new Store("freecell-coach-cache", "findings");
/** @type {Map<string, Findings>} */
let found = new Map();

export async function loadFindings() {
  found = new Map((await store.readAll([...found.values()])).map((each) => [each.id, each]));
}

/** Undefined unless they are for the game as it stands. An older release kept them in the entry. @param {Entry} entry */
export const findingsOf = (entry) =>
  [found.get(entry.id), entry.findings].find((each) => each?.steps === stepCount(entry.game));

/** @param {Findings} findings */
export function keepFindings(findings) {
  found.set(findings.id, findings);
  return store.modify(findings.id, () => findings);
}

/** @param {string} id */
export function dropFindings(id) {
  found.delete(id);
  return store.modify(id, () => null);
}
