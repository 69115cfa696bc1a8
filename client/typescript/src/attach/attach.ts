import { fromJson } from "@bufbuild/protobuf";
import { attach } from "#attach";
import { Coach } from "../coach.js";
import { type Advice, AdviceSchema } from "../gen/freecell_coach/v1/advice_pb.js";
import { type Summary, SummarySchema } from "../gen/freecell_coach/v1/review_pb.js";
import { callInJson } from "../json.js";
import type { AttachOptions, CardOf, GameBoard } from "./options.js";

/** None of its methods throws. Those that resolve give undefined if the board has changed meanwhile, or on a failure. */
export interface AttachedCoach {
  /** Call it whenever the board may have changed. It reads the board at once, and is never waited for. */
  sync(): void;
  /** Shows a little more at each call, and resolves to the whole advice. */
  hint(): Promise<Advice | undefined>;
  /** Shows the review of the game so far, or of the last one if no move has been made. */
  review(): Promise<Summary | undefined>;
  /** Takes away the panel and the marks, and stops all work. */
  detach(): void;
}

export function attachCoach<Board extends GameBoard<unknown>>(
  options: AttachOptions<CardOf<Board>, Board>,
): AttachedCoach {
  const { rpc } = new Coach(options.server, { retries: 2 }),
    coach = attach(options, (method, request, signal) => callInJson(rpc, method, request, signal));
  return {
    sync: coach.sync,
    detach: coach.detach,
    hint: () => coach.hint().then((json) => (json ? fromJson(AdviceSchema, json) : undefined)),
    review: () => coach.review().then((json) => (json ? fromJson(SummarySchema, json) : undefined)),
  };
}
