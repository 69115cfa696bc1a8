import type { JsonValue } from "@bufbuild/protobuf";

/** client/freecell_coach/web/attach/attach.js, as `make browser` bundles it with the page's words and styles. */
export function attach(
  options: object,
  call: (method: string, request: object, signal: AbortSignal) => Promise<unknown>,
): { sync(): void; hint(): Promise<JsonValue | undefined>; review(): Promise<JsonValue | undefined>; detach(): void };
