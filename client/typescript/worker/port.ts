// The way to whoever started this thread, in a browser or in Node.js.
const node = globalThis.process?.getBuiltinModule;

// Emscripten's part of Pyodide is not a module, and expects these two under Node.js.
if (node) Object.assign(globalThis, { require: node, __dirname: "" });

export const port = (node?.("node:worker_threads").parentPort ?? globalThis) as unknown as MessagePort;
