import { fromJson, toJson } from "@bufbuild/protobuf";
import { type Client, createClient, type Interceptor } from "@connectrpc/connect";
import { createConnectTransport, createGrpcWebTransport } from "@connectrpc/connect-web";
import type { Advice } from "./gen/freecell_coach/v1/advice_pb.js";
import {
  type GameJson,
  type Move,
  type PositionJson,
  type RulesJson,
  RulesSchema,
} from "./gen/freecell_coach/v1/game_pb.js";
import { type PlayerJson, PlayerSchema } from "./gen/freecell_coach/v1/player_pb.js";
import {
  CoachService,
  LearnFromGameRequestSchema,
  type ReadPictureResponse,
  type StreamHintsRequestJson,
  StreamHintsRequestSchema,
} from "./gen/freecell_coach/v1/service_pb.js";
import { Retries } from "./retries.js";

export interface CoachOptions {
  /** "en" or "nb", for hints. */
  language?: string;
  /** The one to coach, such as `{ winRate: 0.4 }`, or as `learn` last gave them. */
  player?: PlayerJson;
  token?: string;
  protocol?: "connect" | "grpc-web";
  /**
   * How often to try again when the server is unreachable or busy. By default 5, but a server that has answered
   * before is waited for until the timeout.
   */
  retries?: number;
  /** For a call, in milliseconds. By default 30,000. */
  timeoutMs?: number;
}

export interface HintOptions extends Omit<StreamHintsRequestJson, "position" | "knownLine" | "continuation"> {
  /** Called with the advice so far, which gets better until it is final. */
  onProgress?: (advice: Advice) => void;
}

/** It remembers the last hint's plan and line, so use one for each game that is being hinted. */
export class Coach {
  /** Every RPC but Coach, which HTTP cannot carry. Unary calls are retried. */
  readonly rpc: Client<typeof CoachService>;
  /** The one that `hint` coaches. */
  player?: PlayerJson;
  readonly #language: string;
  readonly #retries: Retries;
  #knownLine: Move[] = [];
  #continuation = "";
  #current = new AbortController();

  /** `baseUrl` is the address of the server's HTTP port. */
  constructor(
    baseUrl: string,
    { language = "", player, token, protocol, retries, timeoutMs = 30_000 }: CoachOptions = {},
  ) {
    const attend: Interceptor = (next) => (request) => {
      if (token) request.header.set("authorization", `Bearer ${token}`);
      return request.stream ? next(request) : this.#retries.run(() => next(request), request.signal);
    };
    const transport = protocol === "grpc-web" ? createGrpcWebTransport : createConnectTransport;
    this.rpc = createClient(CoachService, transport({ baseUrl, interceptors: [attend], defaultTimeoutMs: timeoutMs }));
    this.player = player;
    this.#language = language;
    this.#retries = new Retries(retries, timeoutMs);
  }

  /** The final advice, or undefined if `cancel` or a later call has made it stale. Throws a ConnectError. */
  async hint(position: PositionJson, { onProgress, ...fields }: HintOptions = {}): Promise<Advice | undefined> {
    this.cancel();
    const { signal } = this.#current;
    const request = fromJson(StreamHintsRequestSchema, { ...this.#asking(), ...fields, position });
    request.knownLine = this.#knownLine;
    request.continuation = this.#continuation;
    const attempt = async () => {
      let last: Advice | undefined;
      for await (const { advice, final } of this.rpc.streamHints(request, { signal })) {
        if (signal.aborted || !advice) continue;
        if (advice.hints[0]?.line.length) this.#knownLine = advice.hints[0].line;
        this.#continuation = advice.continuation || this.#continuation;
        if (final) last = advice;
        else onProgress?.(advice);
      }
      return last;
    };
    try {
      const advice = await this.#retries.run(attempt, signal);
      return signal.aborted ? undefined : advice;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** From a game of the player's own. Keep the result, which is plain JSON, and pass it as `player` next time. */
  async learn(game: GameJson): Promise<PlayerJson> {
    const { player } = await this.rpc.learnFromGame(fromJson(LearnFromGameRequestSchema, { ...this.#asking(), game }));
    this.player = player ? toJson(PlayerSchema, player) : {};
    return this.player;
  }

  #asking() {
    return { language: this.#language, ...(this.player && { player: this.player }) };
  }

  /** The board in a PNG, JPEG or WebP screenshot. Unless the reply is `sure`, have the player check it. */
  readPicture(picture: Uint8Array, rules: RulesJson = {}): Promise<ReadPictureResponse> {
    return this.rpc.readPicture({ picture, rules: fromJson(RulesSchema, rules), language: this.#language });
  }

  /** Call it when the position changes, so that no hint for the old one arrives. */
  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
  }
}
