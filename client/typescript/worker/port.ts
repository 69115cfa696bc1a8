// The way to whoever started this thread, in a browser or in Node.js.
const node = globalThis.process?.getBuiltinModule;

// Emscripten's part of Pyodide is not a module, and expects these two under Node.js.
if (node) Object.assign(globalThis, { require: node, __dirname: "" });

export const port = (node?.("node:worker_threads").parentPort ?? globalThis) as unknown as MessagePort;

const channel = new MessageChannel();

/** Runs a task after the messages that have come. Node.js would take a thousand from one channel before any other. */
export function soon(task: () => void) {
  if (node) return void node("node:timers").setImmediate(task);
  channel.port1.onmessage = task;
  channel.port2.postMessage(null);
}
