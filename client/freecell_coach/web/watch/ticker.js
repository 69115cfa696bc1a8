// A worker that answers each message after so many milliseconds. A hidden page's own timers tick once a second.
addEventListener("message", ({ data }) => setTimeout(() => postMessage(null), data));
