// The Connect protocol in JSON. Replies leave out zeros and empty lists.
import { $, ask } from "../dom.js";
import { recall, remember } from "../storage/settings.js";
import { state, update } from "../store.js";
import { say } from "../words.js";

const SERVICE = "freecell_coach.v1.CoachService",
  TOKEN_KEY = "freecell-coach-token";
const FIRST_PAUSE = 250,
  LONGEST_PAUSE = 3000,
  SLOW = 2500,
  PATIENCE = 20000;
const END_OF_STREAM = 2;
/** @type {string} */
let token = recall(TOKEN_KEY, () => sessionStorage) ?? recall(TOKEN_KEY) ?? "";

/** From a link. It outlives the tab, so that the page works from a phone's home screen. @param {string} given */
export function takeToken(given) {
  token = given.replace(/[^!-~]/g, "");
  remember(TOKEN_KEY, token);
  remember(TOKEN_KEY, token, () => sessionStorage);
}

/** The server's refusal of a request, which no retry would mend, or the page's own. */
export class Refusal extends Error {}

class Failure extends Error {
  /** @param {{ code?: string, message?: string, details?: unknown }} error */
  constructor({ code = "unavailable", message = code, details } = {}) {
    super(message);
    this.code = code;
    // A busy server says when to come back. A request that is too large has the same code, but no details.
    this.passing =
      ["unavailable", "deadline_exceeded", "canceled"].includes(code) || (code === "resource_exhausted" && !!details);
  }
}

/** A proxy answers in a form of its own, so only its status tells what is wrong. @param {number} status */
function fromProxy(status) {
  if (status >= 500 || status === 408 || status === 429) return {};
  return {
    code: "unknown",
    message: say(status === 401 || status === 403 ? "proxy-refused" : "proxy-failed", { status }),
  };
}

/** @param {string} method @param {string} type @param {BodyInit} body @param {AbortSignal} signal */
async function post(method, type, body, signal) {
  const headers = {
    "content-type": type,
    "connect-protocol-version": "1",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(`${SERVICE}/${method}`, { method: "POST", headers, body, signal });
  if (!response.ok) {
    const error = await response.json().catch(() => null);
    throw new Failure(typeof error?.code === "string" ? error : fromProxy(response.status));
  }
  return response;
}

/** @template T @typedef {(signal: AbortSignal, heard: () => void) => Promise<T>} Try */

/** One try, which is given up after a long silence. @template T @param {Try<T>} attempt @param {AbortSignal} signal */
async function watched(attempt, signal) {
  const own = new AbortController(),
    stop = () => own.abort();
  /** @type {number[]} */
  let timers = [];
  const heard = () => {
    timers.forEach(clearTimeout);
    timers = [setTimeout(() => update({ connection: state.connection || "slow" }), SLOW), setTimeout(stop, PATIENCE)];
  };
  signal.addEventListener("abort", stop);
  heard();
  try {
    return await attempt(own.signal, heard);
  } finally {
    timers.forEach(clearTimeout);
    signal.removeEventListener("abort", stop);
  }
}

async function askForToken() {
  $("token-refused").hidden = !token;
  if (!$("token-dialog", HTMLDialogElement).open) $("token", HTMLInputElement).value = "";
  await ask("token-dialog");
  token = $("token", HTMLInputElement).value.replace(/[^!-~]/g, "");
  remember(TOKEN_KEY, token, () => sessionStorage);
}

/**
 * Tries until the server answers. Once `signal` is aborted it only ever throws, so no late reply gets out.
 * @template T @param {Try<T>} attempt @param {AbortSignal} signal
 */
async function persist(attempt, signal) {
  try {
    for (let pause = FIRST_PAUSE; !signal.aborted; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      try {
        const answer = await watched(attempt, signal);
        if (!signal.aborted) return answer;
      } catch (error) {
        if (signal.aborted) break;
        if (error instanceof Failure && error.code === "unauthenticated") await askForToken();
        else if (error instanceof Failure && !error.passing) throw new Refusal(error.message);
        else {
          update({ connection: "offline" });
          await new Promise((resolve) => setTimeout(resolve, pause));
        }
      }
    }
    throw new DOMException("overtaken", "AbortError");
  } finally {
    if (state.connection) update({ connection: "" });
  }
}

/**
 * @template {keyof Api.Calls} Method
 * @param {Method} method
 * @param {Api.Calls[Method][0]} request
 * @param {AbortSignal} signal
 * @returns {Promise<Api.Calls[Method][1]>}
 */
export function call(method, request, signal) {
  const body = JSON.stringify({ ...request, language: state.settings.language });
  return persist(async (own) => (await post(method, "application/json", body, own)).json(), signal);
}

/**
 * Each message is a flag byte, a four-byte length and JSON. A retry starts the stream again.
 * @param {Api.AnalyzeGameRequest} request
 * @param {AbortSignal} signal
 * @param {(message: Api.AnalyzeGameResponse) => void} onMessage
 */
export function streamAnalysis(request, signal, onMessage) {
  const json = new TextEncoder().encode(JSON.stringify({ ...request, language: state.settings.language }));
  const body = new Uint8Array(5 + json.length);
  new DataView(body.buffer).setUint32(1, json.length);
  body.set(json, 5);
  return persist(async (own, heard) => {
    const reader = (await post("AnalyzeGame", "application/connect+json", body, own)).body?.getReader();
    let pending = new Uint8Array();
    while (!signal.aborted) {
      const end = pending.length < 5 ? Infinity : 5 + new DataView(pending.buffer, pending.byteOffset).getUint32(1);
      if (pending.length < end) {
        const value = (await reader?.read())?.value;
        if (!value) throw new Failure();
        heard();
        const joined = new Uint8Array(pending.length + value.length);
        joined.set(pending);
        joined.set(value, pending.length);
        pending = joined;
        continue;
      }
      const message = JSON.parse(new TextDecoder().decode(pending.subarray(5, end)));
      if (pending[0] & END_OF_STREAM) {
        if (message.error) throw new Failure(message.error);
        return;
      }
      onMessage(message);
      pending = pending.subarray(end);
    }
  }, signal);
}

/** Runs a task, shows a refusal, and is silent about a task that was overtaken. @param {() => unknown} task */
export async function attempt(task) {
  try {
    await task();
  } catch (error) {
    // A message's first line stands alone. A board may follow it, and the page has no room for that.
    const cause = error instanceof Refusal && error.message.split("\n")[0];
    if (cause) update({ error: cause[0].toUpperCase() + cause.slice(1), working: null });
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
