// The server stores nothing, so any call is safe to repeat.
import { fromBinary } from "@bufbuild/protobuf";
import { BinaryReader } from "@bufbuild/protobuf/wire";
import { DurationSchema, durationMs } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError } from "@connectrpc/connect";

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
export async function retrying<T>(attempt: () => Promise<T>, retries: number, signal?: AbortSignal): Promise<T> {
  for (let pause = FIRST_PAUSE, left = retries; ; pause = Math.min(2 * pause, LONGEST_PAUSE), left--) {
    try {
      return await attempt();
    } catch (failure) {
      const error = ConnectError.from(failure);
      // That is how fetch reports a failure of the network.
      const unreachable =
        error.code === Code.Unavailable || (error.code === Code.Unknown && error.cause instanceof TypeError);
      const delay = askedDelay(error);
      if (left <= 0 || signal?.aborted || !(unreachable || delay !== undefined)) throw error;
      // Jitter keeps callers that were refused together from coming back together.
      await wait(Math.max(pause, delay ?? 0) * (1 + Math.random() / 4), signal);
    }
  }
}
