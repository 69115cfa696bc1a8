// For the build: starts the engine with every module on its disk, and prints the files of those that it imports.
import { Worker } from "node:worker_threads";
import { files } from "../engine/files.js";

const probe = "import sys; ' '.join(getattr(each, '__file__', None) or '' for each in sys.modules.values())";
const worker = new Worker(new URL(files.worker));
worker.postMessage({ files, lock: "", probe });
worker.on("message", ({ ready, failed }) => {
  if (failed) throw new Error(failed);
  console.log(ready);
  worker.terminate();
});
