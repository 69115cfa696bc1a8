// The protocol over the engine's messages, for Connect's clients.
import { create, type DescMessage, fromBinary, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import type { Transport } from "@connectrpc/connect";
import { exchange } from "./engine.js";

const written = <Kind extends DescMessage>(kind: Kind, request: MessageInitShape<Kind>): Uint8Array =>
  toBinary(kind, create(kind, request));
const envelope = () => ({ header: new Headers(), trailer: new Headers() });

export const engineTransport = (usualTimeoutMs: number): Transport => ({
  async unary(method, signal, timeoutMs = usualTimeoutMs, _header, input) {
    const replies = exchange(method.name, [written(method.input, input)], signal, timeoutMs);
    const { value } = await replies.next();
    await replies.return(undefined);
    return { ...envelope(), service: method.parent, method, stream: false, message: fromBinary(method.output, value) };
  },

  async stream(method, signal, timeoutMs = usualTimeoutMs, _header, input) {
    async function* requests() {
      for await (const request of input) yield written(method.input, request);
    }
    async function* replies() {
      for await (const reply of exchange(method.name, requests(), signal, timeoutMs))
        yield fromBinary(method.output, reply);
    }
    return { ...envelope(), service: method.parent, method, stream: true, message: replies() };
  },
});
