// Every screen has an address after "#/", so that reload and Back keep the place.

/**
 * @typedef {object} Screen
 * @property {(signal: AbortSignal, ...parts: string[]) => unknown} [enter] loads what the address names
 * @property {() => void} [draw]
 * @property {() => unknown} [follow] shows what has been done elsewhere
 * @property {() => Api.Rules} [chosenRules] for a picture that is pasted or dropped there
 * @property {(key: string) => boolean} [press] true if the key meant something
 */

// Safari throws once the history has been changed 100 times in 30 seconds.
const MOST_RENAMES = 40,
  RENAMES_WINDOW = 30_000,
  RENAME_PAUSE = 1000;
let renames = 0,
  lateRename = 0;
let visit = new AbortController(),
  shownHash = "";
let onArrival = () => {},
  onFirstArrival = () => {};

/** Work that is begun before the first screen opens must wait for this, or that screen would abort it. */
export const firstArrival = new Promise((resolve) => {
  onFirstArrival = () => resolve(undefined);
});

/** Aborted when the screen is left, so that nothing asked for there happens later. */
export const visiting = () => visit.signal;

/** @param {...(string | number)} parts */
export const addressOf = (...parts) => `#/${parts.join("/")}`;

export function arrive() {
  clearTimeout(lateRename);
  visit.abort();
  visit = new AbortController();
  shownHash = location.hash;
  onArrival();
}

/** @param {...(string | number)} parts */
export function go(...parts) {
  history.pushState(null, "", addressOf(...parts));
  arrive();
}

/** @param {...(string | number)} parts */
function replace(...parts) {
  clearTimeout(lateRename);
  // A browser may change the address a moment before it tells of it, and the player's choice stands.
  if (location.hash !== shownHash) return;
  history.replaceState(null, "", location.pathname + addressOf(...parts));
  shownHash = location.hash;
}

/** Changes the address in place: it is the same screen, and Back should leave it. @param {...(string | number)} parts */
export function rename(...parts) {
  clearTimeout(lateRename);
  if (renames >= MOST_RENAMES) {
    lateRename = setTimeout(() => replace(...parts), RENAME_PAUSE);
    return;
  }
  renames++;
  setTimeout(() => renames--, RENAMES_WINDOW);
  replace(...parts);
}

/** @param {...(string | number)} parts */
export function redirect(...parts) {
  replace(...parts);
  arrive();
}

/** Goes to a game once it is stored. It aborts if the player has left the screen by then. @param {Promise<{ id: string }>} game */
export async function goToGame(game) {
  const signal = visiting(),
    { id } = await game;
  signal.throwIfAborted();
  go("play", id);
}

/** @param {() => void} action */
export function startRouting(action) {
  onArrival = action;
  // "hashchange" can come after the player's next key, which would then be taken for the screen that was left.
  addEventListener("popstate", () => location.hash === shownHash || arrive());
  arrive();
  onFirstArrival();
}
