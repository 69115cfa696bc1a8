// One life of the engine's thread, in a browser or in Node.js.
import type { FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  post(message: ToWorker): void;
  /** Whether it keeps Node.js from exiting. */
  hold(held: boolean): void;
  stop(): void;
}

interface NodeWorker extends Worker {
  on(event: string, listener: (value: never) => void): void;
  ref(): void;
  unref(): void;
}
type Node = {
  getBuiltinModule?(name: "node:worker_threads"): { Worker: new (address: URL, options: object) => NodeWorker };
};

export function startThread(
  files: Record<string, string>,
  hear: (message: FromWorker) => void,
  ended: (cause: string) => void,
): Thread {
  const lock = `freecell-coach-${Math.random()}`,
    node = (globalThis as { process?: Node }).process?.getBuiltinModule?.("node:worker_threads");
  if (node) {
    const worker = new node.Worker(new URL(files.worker), { execArgv: [] });
    worker.on("message", hear);
    worker.on("error", (error: Error) => ended(error.message));
    worker.on("exit", () => ended("its thread ended"));
    worker.postMessage({ files, lock });
    return {
      post: (message) => worker.postMessage(message),
      hold: (held) => (held ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  if (typeof Worker === "undefined") throw new Error("it needs a browser with workers, or Node.js 20.16 or later");
  if (location.protocol === "file:") throw new Error("a page must be served over HTTP, not opened as a file");
  const worker = new Worker(files.worker, { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if ("ready" in data) navigator.locks?.request(lock, () => ended("its thread ended")).catch(() => {});
    hear(data);
  };
  worker.onerror = (event) => {
    event.preventDefault(); // it is no fault of the page's own
    ended(event.message || `${files.worker} could not be loaded`);
  };
  worker.postMessage({ files, lock });
  return { post: (message) => worker.postMessage(message), hold() {}, stop: () => worker.terminate() };
}
