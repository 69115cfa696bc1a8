// What the page and the engine's thread say to each other. The other end is the server's transports/worker.py.

/** In protobuf's binary form, or as its JSON. */
export type Body = Uint8Array | string;

export interface Refusal {
  code: number;
  message: string;
  details: { type: string; value: Uint8Array }[];
}

export type ToWorker =
  /** `probe` is Python for the build and the tests, whose result comes back as `ready`. */
  | { files: Record<string, string>; lock: string; probe?: string }
  | { number: number; method: string; request: Body; seconds: number }
  | { close: number };

export type CallEvent = { reply: Uint8Array } | { end: true } | { error: Refusal };
export type FromWorker = { ready: string } | { failed: string } | ({ number: number } & CallEvent);
