// The engine's thread. It starts Python, and then only carries messages between it and the page.
import "pyodide/pyodide.asm.js";
import { loadPyodide } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { info } from "pyodide/pyodide-lock.json";
import type { FromWorker, ToWorker } from "../src/engine/messages.js";
import { download, fillDisk, unpacked } from "./disk.js";
import { port, soon } from "./port.js";

const post = (message: FromWorker) => port.postMessage(message);

async function startPython(files: Record<string, string>) {
  const [interpreter, disk] = await Promise.all([download(files.interpreter), download(files.disk).then(unpacked)]);
  // Pyodide would wait for ever after a download that failed, or that a host gave the wrong type. So it gets them here.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? interpreter : "", {
      headers: { "content-type": "application/wasm" },
    });
  const folder = new URL(".", files.interpreter);
  // Likewise where the browser is too old, or the page's policy forbids WebAssembly.
  const refusal = new Promise<never>((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const started = instantiate(...given);
      started.catch(reject);
      return started;
    };
  });
  const loading = loadPyodide({
    indexURL: globalThis.process?.getBuiltinModule?.("node:url").fileURLToPath(folder) ?? folder.href,
    stdLibURL: "https://empty.invalid/",
    lockFileContents: JSON.stringify({ info, packages: {} }),
    fsInit: async (fs) => fillDisk(fs, disk, files),
  });
  const pyodide = await Promise.race([loading, refusal]);
  return { pyodide, worker: pyodide.pyimport("start").worker as PyProxy };
}

async function serve(files: Record<string, string>) {
  const { pyodide, worker } = await startPython(files);
  // Between two turns the thread must go back to its event loop, or no cancellation could arrive.
  let due = false;
  const goOn = () => {
    if (due || !worker.busy) return;
    due = true;
    soon(takeTurn);
  };
  const takeTurn = () => {
    due = false;
    const event: PyProxy | undefined = worker.busy ? worker.work() : undefined;
    if (event) post(event.toJs({ dict_converter: Object.fromEntries }));
    event?.destroy();
    goOn();
  };
  port.onmessage = ({ data }: { data: ToWorker }) => {
    if ("close" in data) worker.close(data.close);
    if ("request" in data) {
      const request = pyodide.toPy(data.request);
      worker.ask(data.number, data.method, request, data.seconds);
      request.destroy?.();
    }
    goOn();
  };
  return pyodide;
}

port.onmessage = async ({ data }: { data: ToWorker }) => {
  if (!("files" in data)) return;
  try {
    const pyodide = await serve(data.files);
    // The lock is freed when this thread ends, which is the only word of it that a browser gives.
    await new Promise((held) => globalThis.navigator?.locks?.request(data.lock, () => new Promise(held)) ?? held(0));
    post({ ready: data.probe ? pyodide.runPython(data.probe) : "" });
  } catch (error) {
    post({ failed: String(error) });
  }
};
