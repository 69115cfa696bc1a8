// Every screen has an address after "#/", so that reload and Back keep the place.

/**
 * @typedef {object} Screen
 * @property {(signal: AbortSignal, ...parts: string[]) => unknown} [enter] loads what the address names
 * @property {() => void} [draw]
 * @property {(key: string) => boolean} [press] true if the key meant something
 */

let visit = new AbortController();
let onArrival = () => {};

/** Aborted when the screen is left, so that nothing asked for there happens later. */
export const visiting = () => visit.signal;

/** @param {...(string | number)} parts */
export const addressOf = (...parts) => `#/${parts.join("/")}`;

export function arrive() {
  visit.abort();
  visit = new AbortController();
  onArrival();
}

/** @param {...(string | number)} parts */
export function go(...parts) {
  history.pushState(null, "", addressOf(...parts));
  arrive();
}

/** Changes the address in place: it is the same screen, and Back should leave it. @param {...(string | number)} parts */
export const rename = (...parts) => history.replaceState(null, "", location.pathname + addressOf(...parts));

/** @param {...(string | number)} parts */
export function redirect(...parts) {
  rename(...parts);
  arrive();
}

/** @param {() => void} action */
export function startRouting(action) {
  onArrival = action;
  addEventListener("hashchange", arrive);
  arrive();
}
