// The Connect protocol in JSON. Replies leave out zeros and empty lists.
import { $, ask } from "../dom.js";
import { recall, remember } from "../storage/settings.js";
import { onComputer } from "../storage/where.js";
import { state, update } from "../store.js";
import { say } from "../words.js";
import { ownEngine } from "./engine.js";

const SERVICE = "freecell_coach.v1.CoachService",
  TOKEN_KEY = "freecell-coach-token";
const FIRST_PAUSE = 250,
  LONGEST_PAUSE = 3000,
  SLOW = 2500,
  PATIENCE = 20000;
const END_OF_STREAM = 2;
/** For what must be finished even if its screen is left. */
export const forever = new AbortController().signal;
/** @type {string} */
let token = recall(TOKEN_KEY, () => sessionStorage) ?? recall(TOKEN_KEY) ?? "";

/** From a link. It outlives the tab, so that a bookmark works. @param {string} given */
export async function takeToken(given) {
  const key = given.replace(/[^!-~]/g, ""),
    request = { method: "POST", headers: { authorization: `Bearer ${key}` } };
  // The link that `web` opens works once, and is exchanged for the token. One that is refused replaces none.
  const reply = onComputer ? await fetch("library/enter", request).catch(() => undefined) : undefined;
  if (reply && !reply.ok && token) return;
  token = reply?.ok ? await reply.json() : key;
  remember(TOKEN_KEY, token);
  remember(TOKEN_KEY, token, () => sessionStorage);
}

/** So that a phone's home-screen icon, which has storage of its own, opens with the token. */
export function putTokenInManifest() {
  if (onComputer) $("manifest", HTMLLinkElement).href = `manifest.json?${new URLSearchParams({ token })}`;
}

/** The server's refusal of a request, which no retry would mend, or the page's own. */
export class Refusal extends Error {}

class Failure extends Error {
  /** @param {{ code?: string, message?: string, details?: { type?: string }[] }} error */
  constructor({ code = "unavailable", message = code, details } = {}) {
    super(message);
    this.code = code;
    // A busy server says when to come back. One that lacks the memory, or finds a request too large, has the same code.
    this.passing =
      ["unavailable", "deadline_exceeded", "canceled"].includes(code) ||
      Boolean(details?.some(({ type }) => type === "google.rpc.RetryInfo"));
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

/** @param {string} path @param {string} type @param {BodyInit} body @param {AbortSignal} signal */
async function post(path, type, body, signal) {
  const headers = {
    "content-type": type,
    "connect-protocol-version": "1",
    ...(token && { authorization: `Bearer ${token}` }),
  };
  const response = await fetch(path, { method: "POST", headers, body, signal });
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
    timers = [
      setTimeout(() => update({ connection: state.connection || (ownEngine ? "loading" : "slow") }), SLOW),
      setTimeout(stop, PATIENCE),
    ];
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
  token = $("token", HTMLInputElement).value.replace(/^.*#token=|[^!-~]/g, "");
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
  return persist(async (own) => {
    if (!ownEngine) return (await post(`${SERVICE}/${method}`, "application/json", body, own)).json();
    if (method === "ReadPicture") throw new Failure({ code: "unimplemented", message: say("needs-server") });
    for await (const reply of inPage(method, body, own)) return reply;
  }, signal);
}

/** @param {string} method @param {string} request @param {AbortSignal} signal */
async function* inPage(method, request, signal) {
  try {
    if (ownEngine) yield* ownEngine(method, request, signal);
  } catch (error) {
    throw new Failure(/** @type {{ code: string, message: string }} */ (error));
  }
}

/** It is never given up, since a move must be kept even if its screen is left. @param {string} method @param {unknown[]} values */
export function callLibrary(method, values) {
  const body = JSON.stringify(values);
  return persist(async (own) => (await post(`library/${method}`, "application/json", body, own)).json(), forever);
}

/**
 * Each message is a flag byte, a four-byte length and JSON. A retry starts the stream again.
 * @param {Api.AnalyzeGameRequest} request
 * @param {AbortSignal} signal
 * @param {(message: Api.AnalyzeGameResponse) => void} onMessage
 */
export function streamAnalysis(request, signal, onMessage) {
  const text = JSON.stringify({ ...request, language: state.settings.language }),
    json = new TextEncoder().encode(text);
  const body = new Uint8Array(5 + json.length);
  new DataView(body.buffer).setUint32(1, json.length);
  body.set(json, 5);
  return persist(async (own, heard) => {
    if (ownEngine) {
      for await (const message of inPage("AnalyzeGame", text, own)) {
        heard();
        onMessage(message);
      }
      return;
    }
    const reader = (await post(`${SERVICE}/AnalyzeGame`, "application/connect+json", body, own)).body?.getReader();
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
