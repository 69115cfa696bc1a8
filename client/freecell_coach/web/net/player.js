// Keeps what the coach knows of the library's player up to date.
import { find, keepPlayer, keptPlayer, recent } from "../storage/library.js";
import { update } from "../store.js";
import { call, Refusal } from "./api.js";

const MOST_LEARNED = 40; // of the latest games. Older ones would have next to no weight left.
const MOST_RECORDS = 16; // of practice, in one request
/** One thing is done to the player at a time. @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {() => Promise<unknown>} work */
function inTurn(work) {
  last = last.then(work, work);
  return last;
}

/** @param {Api.KeptPlayer | null} kept */
const show = (kept) =>
  update({ player: kept?.player ?? {}, practice: kept?.practice ?? [], stranger: !(kept?.player || kept?.since) });

export const loadPlayer = async () => show(await keptPlayer());

async function learn() {
  const known = await keptPlayer(),
    { since = 0, learned: before = {} } = known ?? {},
    { signal } = new AbortController();
  const own = (await recent()).filter(({ mine, retry, touched }) => mine && !retry && touched > Number(since));
  const learned = Object.fromEntries(own.slice(-MOST_LEARNED).map(({ id, touched }) => [id, touched])),
    waiting = own.filter(({ id }) => Object.hasOwn(learned, id) && before[id] !== learned[id]);
  let { player = {} } = known ?? {};
  for (const { id } of waiting) {
    try {
      const reply = await call("LearnFromGame", { player, game: (await find(id))?.game }, signal);
      player = reply.player ?? {};
      if (reply.playerNote) update({ notice: reply.playerNote });
      if (reply.cutShort) delete learned[id];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error; // its review says what is wrong with it
    }
  }
  if (waiting.length && (await keepPlayer({ ...known, player, learned }, known))) show({ ...known, player });
  else if (known) await loadPlayer();
}

/** Learns from the player's latest games. */
export const catchUp = () => inTurn(learn);

/** @param {(known: Api.KeptPlayer) => Api.KeptPlayer} changed */
async function change(changed) {
  const known = await keptPlayer(),
    kept = changed(known ?? {});
  if (await keepPlayer(kept, known)) show(kept);
  else await change(changed);
}

/** @param {number} winRate */
export const correct = (winRate) =>
  inTurn(() => change((known) => ({ ...known, player: { winRate, profile: known.player?.profile } })));

export const reset = () => inTurn(() => change(({ practice }) => ({ since: Date.now(), practice })));

/** Records that have come from elsewhere meanwhile stay, for the next exercise to merge. @param {string[]} added @param {string[]} [old] */
export const keepPractice = (added, old = []) =>
  change((known) => {
    const others = (known.practice ?? []).filter((each) => !old.includes(each));
    return { ...known, practice: [...new Set([...others, ...added])].slice(-MOST_RECORDS) };
  });
