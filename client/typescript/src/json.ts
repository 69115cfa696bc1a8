// The calls with JSON for their replies and errors, as the web page's modules have them from the HTTP port.
import { type DescMethod, fromBinary, type JsonValue, type Message, toJson } from "@bufbuild/protobuf";
import { ConnectError } from "@connectrpc/connect";
import { codeToString } from "@connectrpc/connect/protocol-connect";
import { exchange } from "./engine/engine.js";
import { CoachService } from "./gen/freecell_coach/v1/service_pb.js";
import type { Rpc } from "./rpc.js";

const methodNamed = (name: string) => CoachService.methods.find((each) => each.name === name) as DescMethod;

function plain(failure: unknown): Error {
  const { code, rawMessage } = ConnectError.from(failure);
  return Object.assign(new Error(rawMessage), { code: codeToString(code) });
}

export async function callInJson(rpc: Rpc, name: string, request: object, signal: AbortSignal): Promise<JsonValue> {
  const { localName, output } = methodNamed(name),
    method = rpc[localName as keyof Rpc] as (request: object, options: object) => Promise<Message>;
  try {
    return toJson(output, await method(request, { signal }));
  } catch (error) {
    throw plain(error);
  }
}

/** For `make site`. The request is read by the engine itself, just as a server would read it. */
export async function* askEngine(name: string, request: string, signal: AbortSignal): AsyncGenerator<JsonValue> {
  const { output } = methodNamed(name);
  try {
    for await (const reply of exchange(name, [request], signal)) yield toJson(output, fromBinary(output, reply));
  } catch (error) {
    throw plain(error);
  }
}
