// The Connect protocol in JSON. Replies leave out zeros and empty lists.
import { $, ask } from "./dom.js";

const SERVICE = "freecell_coach.v1.CoachService";
const FIRST_PAUSE = 250, LONGEST_PAUSE = 3000, PATIENCE = 20000;
const END_OF_STREAM = 2;
let token = "";

/** The server's refusal of a request, which no retry would mend. */
export class Refusal extends Error {}

class Failure extends Error {
  constructor({ code = "unavailable", message = code, details } = {}) {
    super(message);
    this.code = code;
    // A busy server says when to come back. A request that is too large has the same code, but no details.
    this.passing = ["unavailable", "deadline_exceeded", "canceled"].includes(code) || (code === "resource_exhausted" && !!details);
  }
}

async function post(method, type, body, signal) {
  const headers = { "content-type": type, "connect-protocol-version": "1" };
  if (token) headers.authorization = `Bearer ${token}`;
  const response = await fetch(`${SERVICE}/${method}`, {
    method: "POST", headers, body, signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE)]),
  });
  if (!response.ok) {
    const fromProxy = response.status >= 500 ? {} : { code: "unknown", message: `HTTP ${response.status}` };
    throw new Failure(await response.json().catch(() => fromProxy));
  }
  return response;
}

/** Tries until the server answers. Once `signal` is aborted it only ever throws, so no late reply gets out. */
async function persist(attempt, signal) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      const result = await attempt();
      $("offline").hidden = true;
      signal.throwIfAborted();
      return result;
    } catch (error) {
      signal.throwIfAborted();
      if (error.code === "unauthenticated") {
        await ask($("token-dialog"));
        token = $("token").value.replace(/[^!-~]/g, "");
      } else if (error instanceof Failure && !error.passing) {
        $("offline").hidden = true;
        throw new Refusal(error.message);
      } else {
        $("offline").hidden = false;
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  }
}

export function call(method, request, signal = new AbortController().signal) {
  return persist(async () => (await post(method, "application/json", JSON.stringify(request), signal)).json(), signal);
}

/** Each message is a flag byte, a four-byte length and JSON. A retry starts the stream again. */
export function stream(method, request, signal, onMessage) {
  const json = new TextEncoder().encode(JSON.stringify(request));
  const body = new Uint8Array(5 + json.length);
  new DataView(body.buffer).setUint32(1, json.length);
  body.set(json, 5);
  return persist(async () => {
    const reader = (await post(method, "application/connect+json", body, signal)).body.getReader();
    let pending = new Uint8Array();
    for (;;) {
      const end = pending.length < 5 ? Infinity : 5 + new DataView(pending.buffer, pending.byteOffset).getUint32(1);
      if (pending.length < end) {
        const { value, done } = await reader.read();
        if (done) throw new Failure();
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
      signal.throwIfAborted();
      onMessage(message);
      pending = pending.subarray(end);
    }
  }, signal);
}

/** Runs a task, shows a refusal, and is silent about a task that was overtaken by another. */
export async function attempt(task, show) {
  try {
    await task();
  } catch (error) {
    if (error instanceof Refusal) show(error.message);
    else if (error.name !== "AbortError") throw error;
  }
}
