// The service worker, which keeps one whole release. The build puts BUILD in front of it.
// A new release is fetched in the background, and takes over once the app's last window has closed. So no game is
// interrupted, and no page mixes two releases. The games are in IndexedDB, which it never touches.
const PREFIX = `freecell-coach ${registration.scope} `,
  OWN = PREFIX + BUILD.release;

/** The engine's large files are named by their contents, so any copy of one will do. */
const isFixed = (name) => /-[0-9a-f]{10}\.|\.wasm$/.test(name);

async function install() {
  const cache = await caches.open(OWN);
  const fetchOne = async (name) => {
    const kept = isFixed(name) && (await caches.match(name));
    return kept ? cache.put(name, kept) : cache.add(new Request(name, { cache: isFixed(name) ? "default" : "reload" }));
  };
  await Promise.all(BUILD.files.map(fetchOne));
}

async function activate() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== OWN);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request) {
  const address = request.url.replace(/index\.html(?=[?#]|$)/, "");
  return (await caches.match(address, { cacheName: OWN, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
