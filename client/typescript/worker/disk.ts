// Fetches the engine's files, and lays them out on Python's disk.
import type { PyodideAPI } from "pyodide";

const nodeFiles = globalThis.process?.getBuiltinModule?.("node:fs");
const EIO = 29;
const LONGEST_SILENCE = 10_000; // milliseconds

export async function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  if (nodeFiles) return downloadNow(address);
  // A file's name changes with its contents, so any copy that the browser has is right, unless it is of a failure.
  return fetched(address, "force-cache").catch(() => fetched(address, "reload"));
}

async function fetched(address: string, cache: RequestCache): Promise<Uint8Array<ArrayBuffer>> {
  const stop = new AbortController(),
    giveUpLater = () => setTimeout(() => stop.abort(new Error(`${address} does not arrive`)), LONGEST_SILENCE);
  let timer = giveUpLater();
  try {
    const { ok, status, body, headers } = await fetch(address, { cache, signal: stop.signal });
    if (!ok || isPage(headers.get("content-type")))
      throw new Error(`${address} answered ${ok ? "with a page" : status}`);
    const watched = new TransformStream({
      transform(chunk, controller) {
        clearTimeout(timer);
        timer = giveUpLater();
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(body?.pipeThrough(watched)).arrayBuffer());
  } finally {
    clearTimeout(timer);
  }
}

/** Some hosts answer a request for a missing file with their front page. */
const isPage = (type: string | null) => Boolean(type?.includes("html"));

/** Python cannot wait for a promise in the middle of opening a file. This blocks only the engine's thread. */
function downloadNow(address: string): Uint8Array<ArrayBuffer> {
  if (nodeFiles) return new Uint8Array(nodeFiles.readFileSync(new URL(address)));
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = 3 * LONGEST_SILENCE; // for the whole file, which is small
  request.send();
  if (request.status !== 200 || isPage(request.getResponseHeader("content-type"))) throw new Error(address);
  return new Uint8Array(request.response);
}

const now = performance.now.bind(performance);
let stoppedFor = 0;
performance.now = () => now() - stoppedFor;

/** Python's clock stands still meanwhile, so that the first answer has as much time as any other. */
function offTheClock<Value>(work: () => Value): Value {
  const start = now();
  try {
    return work();
  } finally {
    stoppedFor += now() - start;
  }
}

export async function unpacked(archive: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Blob([archive]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The archive's form is described where it is made, in scripts/browser. */
export function fillDisk(fs: PyodideAPI["FS"], archive: Uint8Array, files: Record<string, string>) {
  let at = archive.indexOf(10) + 1;
  const sizes: Record<string, number | null> = JSON.parse(new TextDecoder().decode(archive.subarray(0, at)));
  for (const [path, size] of Object.entries(sizes)) {
    const slash = path.lastIndexOf("/");
    fs.mkdirTree(`/${path.slice(0, slash)}`);
    fs.writeFile(`/${path}`, archive.subarray(at, at + (size ?? 0)), { canOwn: true });
    at += size ?? 0;
    if (size !== null) continue;
    const { node } = fs.lookupPath(`/${path}`, {}),
      usual = node.stream_ops;
    const open = () => {
      try {
        node.contents = offTheClock(() => downloadNow(files[path.slice(slash + 1)]));
      } catch {
        throw new fs.ErrnoError(EIO);
      }
      Object.assign(node, { usedBytes: node.contents.length, stream_ops: usual });
    };
    node.stream_ops = { ...usual, open };
  }
}
