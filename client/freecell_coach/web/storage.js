// What survives a reload. `game` and `previous` are the protocol's Game messages in JSON.

const KEY = "freecell-coach";
const FORMAT = 1;

function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {}; // storage is switched off, or holds something else
  }
}

export const saved = {
  format: FORMAT,
  language: /^(nb|nn|no)\b/.test(navigator.language) ? "nb" : "en",
  confirm: true,
  aim: "AIM_SAFEST",
  game: null,
  previous: null,
  reminders: [],
  ...load(),
};

export function keep(changes) {
  Object.assign(saved, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(saved));
  } catch {
    // The game goes on without being stored.
  }
}
