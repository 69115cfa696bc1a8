// The coach in a thread of its own. It starts on first use, and again after it has died.
import { Code, ConnectError } from "@connectrpc/connect";
import type { Body, CallEvent, FromWorker, Refusal } from "./messages.js";
import { startThread, type Thread } from "./thread.js";

type Listener = (event: CallEvent | ConnectError) => void;

class Life {
  readonly calls = new Map<number, Listener>();
  readonly ready: Promise<Thread>;
  thread?: Thread;
  ended?: ConnectError;
  heard = 0;
  #fail!: (error: ConnectError) => void;

  constructor() {
    this.ready = new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#start(resolve).catch((error) => this.end(error.message));
    });
  }

  async #start(resolve: (thread: Thread) => void) {
    const { files } = await import("#engine");
    if (!files.worker) throw new Error("this package was built without it: run `make browser` first, or name a server");
    if (this.ended) return;
    const hear = (message: FromWorker) => {
      this.heard++;
      if ("ready" in message) resolve(thread);
      else if ("failed" in message) this.end(message.failed);
      else this.calls.get(message.number)?.(message);
    };
    const thread = startThread(files, hear, (cause) => this.end(cause));
    this.thread = thread;
    thread.hold(this.calls.size > 0);
  }

  end(cause: string) {
    this.ended ??= new ConnectError(`the coach's engine is not running: ${cause}`, Code.Unavailable);
    this.thread?.stop();
    this.#fail(this.ended);
    for (const listener of this.calls.values()) listener(this.ended);
  }
}

/** One is enough for a page, since it keeps nothing of any game. */
let life: Life | undefined;
let lastNumber = 0;

function living(): Life {
  if (!life || life.ended) life = new Life();
  return life;
}

/** Ends the thread and frees its memory. The next call starts another. */
export const stopEngine = () => life?.end("it was stopped");

/** The replies to each request in turn. Only a two-way stream has more than one request. Throws a ConnectError. */
export async function* exchange(
  method: string,
  requests: AsyncIterable<Body> | Iterable<Body>,
  signal?: AbortSignal,
  timeoutMs = 0,
): AsyncGenerator<Uint8Array> {
  if (signal?.aborted) throw ConnectError.from(signal.reason, Code.Canceled);
  const own = living(),
    number = ++lastNumber,
    events: CallEvent[] = [];
  let failure: ConnectError | undefined, timer: ReturnType<typeof setTimeout> | undefined;
  let wake = () => {};
  const hear: Listener = (event) => {
    if (event instanceof ConnectError) failure ??= event;
    else events.push(event);
    // Here, since a caller that cancels may never ask for the next reply.
    if (failure) close();
    if (!("reply" in event)) clearTimeout(timer);
    wake();
  };
  const cancel = () => hear(ConnectError.from(signal?.reason, Code.Canceled));
  const close = () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
    if (own.calls.delete(number) && !own.ended) own.thread?.post({ close: number });
    own.thread?.hold(own.calls.size > 0);
  };
  /** As `await`, unless the call fails first. */
  const unlessFailed = async <Value>(promise: Promise<Value>): Promise<Value> => {
    const value = await new Promise<Value | undefined>((resolve, reject) => {
      wake = () => failure && resolve(undefined);
      promise.then(resolve, reject);
      wake();
    });
    if (failure) throw failure;
    return value as Value;
  };
  own.calls.set(number, hear);
  own.thread?.hold(true);
  signal?.addEventListener("abort", cancel);
  try {
    // The download is not held to the timeout, since it may be slow and is needed only once.
    const thread = await unlessFailed(own.ready);
    const waiting = (async function* () {
      yield* requests;
    })();
    for (let next = await unlessFailed(waiting.next()); !next.done; next = await unlessFailed(waiting.next())) {
      const heard = own.heard;
      const late = () => {
        hear(new ConnectError("the coach did not answer in time", Code.DeadlineExceeded));
        if (own.heard === heard && timeoutMs >= SILENCE_OF_THE_DEAD) own.end("it stopped answering");
      };
      if (timeoutMs) timer = setTimeout(late, timeoutMs);
      thread.post({ number, method, request: next.value, seconds: timeoutMs / 1000 });
      for (;;) {
        if (!failure && !events.length) await new Promise<void>((resolve) => (wake = resolve));
        if (failure) throw failure;
        const event = events.shift() as CallEvent;
        if ("end" in event) break;
        if ("reply" in event) yield event.reply;
        else throw refused(event.error);
      }
    }
  } finally {
    close();
  }
}

/** Milliseconds. A living engine answers a call before its deadline, unless that is very near. */
const SILENCE_OF_THE_DEAD = 10_000;

const refused = ({ code, message, details }: Refusal) => Object.assign(new ConnectError(message, code), { details });
