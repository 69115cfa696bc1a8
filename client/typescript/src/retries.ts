// The server stores nothing, so any call is safe to repeat.
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { DurationSchema, durationMs } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";

const USUAL_RETRIES = 5;
const FIRST_PAUSE = 50;
const LONGEST_PAUSE = 2000;

/** The delay in a google.rpc.RetryInfo, whose one field it is. */
function askedDelay(error: ConnectError): number | undefined {
  for (const detail of error.details) {
    if ("type" in detail && detail.type === "google.rpc.RetryInfo") {
      const reader = new BinaryReader(detail.value);
      reader.tag();
      return durationMs(fromBinary(DurationSchema, reader.bytes()));
    }
  }
  return undefined;
}

function wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    signal?.addEventListener("abort", end);
  });
}

/** Tries again while the server is unreachable or busy, and waits as long as it asks. */
export class Retries {
  #hasAnswered = false;

  /** With no `count`, a server that has answered before is waited for until the timeout, as over a restart. */
  constructor(
    private readonly count: number | undefined,
    private readonly timeoutMs: number,
  ) {}

  async run<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    const deadline = Date.now() + this.timeoutMs;
    for (
      let pause = FIRST_PAUSE, left = this.count ?? USUAL_RETRIES;
      ;
      pause = Math.min(2 * pause, LONGEST_PAUSE), left--
    ) {
      try {
        const answer = await attempt();
        this.#hasAnswered = true;
        return answer;
      } catch (failure) {
        const error = ConnectError.from(failure);
        const delay = askedDelay(error);
        const restarting = isAway(error) && this.#hasAnswered && this.count === undefined && Date.now() < deadline;
        if (signal?.aborted || !(restarting || (left > 0 && (isAway(error) || delay !== undefined)))) throw error;
        // Jitter keeps callers that were refused together from coming back together.
        await wait(Math.max(pause, delay ?? 0) * (1 + Math.random() / 4), signal);
      }
    }
  }
}

/** A server that is stopping cancels its calls, and fetch reports a failure of the network as a TypeError. */
const isAway = ({ code, cause }: ConnectError) =>
  code === Code.Unavailable || code === Code.Canceled || (code === Code.Unknown && cause instanceof TypeError);
