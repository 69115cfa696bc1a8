// All that a game tells its coach.
import type { Message } from "@bufbuild/protobuf";
import type { AutoplayJson, RulesJson } from "../gen/freecell_coach/v1/game_pb.js";
import type { Loose } from "../requests.js";

/** The deepest card first. */
export type Pile<Card> = readonly Card[] | { readonly cards: readonly Card[] };

/** A card is a string such as "10H", or an object with a `suit` and a `rank` or `value`. For others, see `readCard`. */
export interface GameBoard<Card> {
  columns: readonly Pile<Card>[];
  /** Each a card, a pile of one, or nothing. A list of only the cards that are in cells will do too. */
  cells: readonly (Card | Pile<Card> | null | undefined)[];
  /** Piles or top cards, in any order. Under a suit's name there may also be the rank that it has reached. */
  foundations:
    | readonly (Card | Pile<Card> | null | undefined)[]
    | Record<string, Card | Pile<Card> | number | null | undefined>;
}

export interface GamePlace {
  zone: "column" | "cell" | "foundation";
  /** From 0, in the board's own order. An ace has the first empty foundation; those under suits' names have 0. */
  index: number;
}

export interface GameMove<Card> {
  /** The deepest card that is carried. */
  card: Card;
  count: number;
  /** The card that it lands on, if any. */
  onto?: Card;
  from: GamePlace;
  to: GamePlace;
}

/** An element, or a rectangle in the pixels of `canvas` or else of `getBoundingClientRect`. */
export type Spot = Element | { x: number; y: number; width: number; height: number } | null | undefined;

/** What a board's columns hold. */
export type CardOf<Board extends GameBoard<unknown>> = Board["columns"][number] extends Pile<infer Card> ? Card : never;

export interface AttachOptions<Card, Board extends GameBoard<unknown>> {
  /** Reads the board as it is now. */
  board(): Board;
  /** Those that differ from FreeCell's, and the autoplay. */
  rules?: Exclude<Loose<RulesJson & { autoplay?: AutoplayJson }>, Message>;
  /** Says which card one of the game's own is, where the coach cannot tell. */
  readCard?(card: Card): string | { rank: string | number; suit: string } | null | undefined;
  /** Where a card is on the screen. Without it nothing is marked. */
  cardElement?(card: Card): Spot;
  /** Where an empty cell or column is, or the foundation that takes a card. */
  placeElement?(place: GamePlace, card: Card): Spot;
  /** The canvas in whose pixels the rectangles are. */
  canvas?: HTMLCanvasElement;
  /** Reads the board at every frame, for a game that cannot say when it changes. */
  watch?: boolean;
  /** Puts back a board that `board` once gave. Without it the way back is only told. */
  restore?(board: Board): unknown;
  /** Whether the player can make a legal move, as in a game that picks a tapped card's place itself. */
  canPlay?(move: GameMove<Card>): boolean;
  /** The element to put the coach's words and buttons in. Without it there are none. */
  panel?: Element | null;
  /** "en" or "nb". By default the page's. */
  language?: string;
  /** Keeps the player's level. By default `localStorage`; null keeps nothing. */
  storage?: { getItem(key: string): string | null; setItem(key: string, value: string): void } | null;
  /** The address of a server's HTTP port, to use in place of the page's own engine. */
  server?: string;
  /** Hears of mistakes in these options, and of failures. By default they go to the console. */
  onError?(error: Error): void;
}
