// Keeps what the coach knows of the library's player up to date.
import { find, keepPlayer, keptPlayer, recent } from "../storage/library.js";
import { update } from "../store.js";
import { call, forever } from "./api.js";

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

/** @param {(Api.KeptPlayer | null | undefined)[]} known @param {Api.Calls["UpdatePlayer"][0]} request */
async function updated(known, request) {
  const players = known.flatMap((each) => each ?? []),
    reply = await call("UpdatePlayer", { ...request, players, now: Date.now() }, forever);
  if (reply.playerNote) update({ notice: reply.playerNote });
  return reply;
}

/** False if the player has been changed meanwhile. @param {Api.KeptPlayer | undefined} player @param {Api.KeptPlayer | null} known */
async function keep(player, known) {
  const done = !player || JSON.stringify(player) === JSON.stringify(known) || (await keepPlayer(player, known));
  if (done && player) show(player);
  return done;
}

async function learn() {
  const known = await keptPlayer();
  let { player, wanted = [] } = await updated([known], { recent: await recent() });
  for (const id of wanted) ({ player } = await updated([player], { game: await find(id) }));
  // It is not tried again, so that slow learning undoes no correction.
  if (!(await keep(player, known))) await loadPlayer();
}

/** Learns from the player's latest games. */
export const catchUp = () => inTurn(learn);

/** @param {Api.Calls["UpdatePlayer"][0]} request @param {Api.KeptPlayer} [other] */
async function change(request, other) {
  const known = await keptPlayer();
  if (!(await keep((await updated([known, other], request)).player, known))) await change(request, other);
}

/** @param {number} firstAnswer */
export const answer = (firstAnswer) => inTurn(() => change({ firstAnswer }));

/** @param {number} correction */
export const correct = (correction) => inTurn(() => change({ correction }));

export const reset = () => inTurn(() => change({ reset: true }));

/** The new level, if it changes: null where it is forgotten. @param {Api.KeptPlayer} other */
export async function mergePlayer(other) {
  const level = async () => (await keptPlayer())?.player?.winRate ?? null,
    before = await level();
  await change({}, other);
  const after = await level();
  return after === before ? undefined : after;
}
