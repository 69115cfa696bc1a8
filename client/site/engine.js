// It takes the place of the page's net/engine.js.
export { askEngine as ownEngine } from "../client.js";

// Only a secure address has service workers. Elsewhere the page works, but needs its host.
navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(() => {});
