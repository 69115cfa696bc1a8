// Every RPC as a method, over a server's HTTP port or the page's own engine.
import type { DescMessage, MessageShape } from "@bufbuild/protobuf";
import {
  type CallOptions,
  Code,
  ConnectError,
  createClient,
  type Interceptor,
  type Transport,
} from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import { engineTransport } from "./engine/transport.js";
import { CoachService } from "./gen/freecell_coach/v1/service_pb.js";
import { asMessage, type Request } from "./requests.js";
import type { Retries } from "./retries.js";

type Methods = (typeof CoachService)["method"];
type Call<Kind, Input extends DescMessage, Output extends DescMessage> = Kind extends "unary"
  ? (request: Request<Input>, options?: CallOptions) => Promise<MessageShape<Output>>
  : (
      request: Kind extends "bidi_streaming" ? AsyncIterable<Request<Input>> : Request<Input>,
      options?: CallOptions,
    ) => AsyncIterable<MessageShape<Output>>;
export type Rpc = {
  [Name in keyof Methods]: Call<Methods[Name]["methodKind"], Methods[Name]["input"], Methods[Name]["output"]>;
};

export interface Connection {
  token?: string;
  protocol?: "connect" | "grpc-web";
  /** For a call, in milliseconds. By default 30,000. */
  timeoutMs?: number;
}

export const USUAL_TIMEOUT = 30_000;

function serverTransport(baseUrl: string, { token, protocol, timeoutMs = USUAL_TIMEOUT }: Connection): Transport {
  const sign: Interceptor = (next) => (request) => {
    if (token) request.header.set("authorization", `Bearer ${token}`);
    return next(request);
  };
  const transport = protocol === "grpc-web" ? createGrpcWebTransport : createConnectTransport;
  return transport({ baseUrl, interceptors: [sign], defaultTimeoutMs: timeoutMs });
}

export function connect(baseUrl: string | undefined, connection: Connection, retries: Retries): Rpc {
  const inner =
    baseUrl === undefined
      ? engineTransport(connection.timeoutMs ?? USUAL_TIMEOUT)
      : serverTransport(baseUrl, connection);
  const transport: Transport = {
    async unary(method, signal, timeoutMs, header, input, values) {
      const request = asMessage(method.input, input) as typeof input;
      return retries.run(() => inner.unary(method, signal, timeoutMs, header, request, values), signal);
    },
    async stream(method, signal, timeoutMs, header, input, values) {
      if (baseUrl !== undefined && method.methodKind === "bidi_streaming")
        throw new ConnectError("HTTP cannot carry the Coach stream: use coachTurn", Code.Unimplemented);
      async function* requests() {
        for await (const each of input) yield asMessage(method.input, each) as typeof each;
      }
      return inner.stream(method, signal, timeoutMs, header, requests(), values);
    },
  };
  return createClient(CoachService, transport) as Rpc;
}
