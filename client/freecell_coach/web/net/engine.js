// `make site` replaces this module with one that runs the coach inside the page.

/** The replies to a request in JSON. @type {((method: string, request: string, signal: AbortSignal) => AsyncIterable<any>) | null} */
export const ownEngine = /** @type {any} */ (null);
