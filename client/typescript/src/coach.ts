import { type Message, toJson } from "@bufbuild/protobuf";
import type { Advice } from "./gen/freecell_coach/v1/advice_pb.js";
import type { GameJson, Move, PositionJson, RulesJson } from "./gen/freecell_coach/v1/game_pb.js";
import { type PlayerJson, PlayerSchema } from "./gen/freecell_coach/v1/player_pb.js";
import {
  GetHintsRequestSchema,
  ReadPictureRequestSchema,
  type ReadPictureResponse,
  type StreamHintsRequestJson,
  StreamHintsRequestSchema,
} from "./gen/freecell_coach/v1/service_pb.js";
import { asMessage, type Loose } from "./requests.js";
import { Retries } from "./retries.js";
import { type Connection, connect, type Rpc, USUAL_TIMEOUT } from "./rpc.js";

/** An engine that a request kills would otherwise be started again until the timeout. */
const ENGINE_RETRIES = 2;

export interface CoachOptions extends Connection {
  /** "en" or "nb", for hints. */
  language?: string;
  /** The one to coach, such as `{ winRate: 0.4 }`, or as `learn` last gave them. */
  player?: PlayerJson;
  /**
   * How often to try again when the server is unreachable or busy. By default 5, but a server that has answered
   * before is waited for until the timeout.
   */
  retries?: number;
}

export interface HintOptions
  extends Omit<Exclude<Loose<StreamHintsRequestJson>, Message>, "position" | "knownLine" | "continuation"> {
  /** Called with the advice so far, which gets better until it is final. */
  onProgress?: (advice: Advice) => void;
}

/** It remembers the last hint's plan and line, so use one for each game that is being hinted. */
export class Coach {
  /** Every RPC, though HTTP cannot carry Coach. Unary calls are retried. */
  readonly rpc: Rpc;
  /** The one that `hint` coaches. */
  player?: PlayerJson;
  readonly #language: string;
  readonly #retries: Retries;
  #knownLine: Move[] = [];
  #continuation = "";
  #current = new AbortController();

  /** `baseUrl` is the address of a server's HTTP port. Without one, the coach runs in a worker. */
  constructor(baseUrl?: string, options?: CoachOptions);
  constructor(options: CoachOptions);
  constructor(first?: string | CoachOptions, second: CoachOptions = {}) {
    const [baseUrl, options] = typeof first === "string" ? [first, second] : [undefined, first ?? second];
    const { language = "", player, retries, timeoutMs = USUAL_TIMEOUT } = options;
    this.#retries = new Retries(retries ?? (baseUrl === undefined ? ENGINE_RETRIES : undefined), timeoutMs);
    this.rpc = connect(baseUrl, options, this.#retries);
    this.player = player;
    this.#language = language;
  }

  /** The final advice, or undefined if `cancel` or a later call has made it stale. Throws a ConnectError. */
  async hint(position: Loose<PositionJson>, { onProgress, ...fields }: HintOptions = {}): Promise<Advice | undefined> {
    this.cancel();
    const { signal } = this.#current;
    const request = { ...this.#asking(), ...fields, position };
    const carried = { knownLine: this.#knownLine, continuation: this.#continuation };
    const note = (advice?: Advice) => {
      if (signal.aborted || !advice) return undefined;
      if (advice.hints[0]?.line.length) this.#knownLine = advice.hints[0].line;
      this.#continuation = advice.continuation || this.#continuation;
      return advice;
    };
    const streamed = async () => {
      const asked = { ...asMessage(StreamHintsRequestSchema, request), ...carried };
      let last: Advice | undefined;
      for await (const { advice, final } of this.rpc.streamHints(asked, { signal })) {
        last = note(advice);
        if (last && !final) onProgress?.(last);
      }
      return last;
    };
    // Advice that nobody sees need not be put into words.
    const whole = () => this.rpc.getHints({ ...asMessage(GetHintsRequestSchema, request), ...carried }, { signal });
    try {
      const advice = onProgress ? await this.#retries.run(streamed, signal) : note((await whole()).advice);
      return signal.aborted ? undefined : advice;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** From a game of the player's own. Keep the result, which is plain JSON, and pass it as `player` next time. */
  async learn(game: Loose<GameJson>): Promise<PlayerJson> {
    const { player } = await this.rpc.learnFromGame({ ...this.#asking(), game });
    this.player = player ? toJson(PlayerSchema, player) : {};
    return this.player;
  }

  #asking() {
    return { language: this.#language, ...(this.player && { player: this.player }) };
  }

  /** The board in a PNG, JPEG or WebP screenshot. Unless the reply is `sure`, have the player check it. */
  readPicture(picture: Uint8Array, rules: Loose<RulesJson> = {}): Promise<ReadPictureResponse> {
    return this.rpc.readPicture(asMessage(ReadPictureRequestSchema, { picture, rules, language: this.#language }));
  }

  /** Call it when the position changes, so that no hint for the old one arrives. */
  cancel(): void {
    this.#current.abort();
    this.#current = new AbortController();
  }
}
