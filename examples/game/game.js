// A small FreeCell that knows nothing of the coach. Tap a card, and then where it should go. ?deal=617 picks a deal.
const SUITS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
const isRed = ({ suit }) => suit === "hearts" || suit === "diamonds";
const fits = (card, host) => host.rank === card.rank + 1 && isRed(host) !== isRed(card);
const piles = (count) => Array.from({ length: count }, () => []);
const countEmpty = (some) => some.filter((pile) => !pile.length).length;
const homeOf = (card) => game.board.foundations[Object.keys(SUITS).indexOf(card.suit)];

let held = null;
let history = [];

export const game = {
  board: null,
  onChange() {},
  onWin() {},
  load(board) {
    [game.board, held] = [board, null];
    draw();
    game.onChange();
  },
};

function deal(number) {
  const deck = Array.from({ length: 52 }, (_, at) => ({ rank: (at >> 2) + 1, suit: Object.keys(SUITS)[at % 4] }));
  const columns = piles(8);
  for (let seed = number; deck.length; deck.pop()) {
    seed = (seed * 214013 + 2531011) % 2 ** 31;
    const at = (seed >> 16) % deck.length;
    columns[(52 - deck.length) % 8].push(deck[at]);
    deck[at] = deck.at(-1);
  }
  history = [];
  game.load({ columns, cells: piles(4), foundations: piles(4) });
}

function takes(target, run) {
  const { columns, cells } = game.board;
  if (cells.includes(target)) return run.length === 1 && !target.length;
  if (!columns.includes(target)) return run.length === 1 && target.length === run[0].rank - 1;
  const room = countEmpty(cells) + countEmpty(columns.filter((pile) => pile !== target)) + 1;
  const isRun = run.slice(1).every((card, at) => fits(card, run[at]));
  return isRun && run.length <= room && (!target.length || fits(run[0], target.at(-1)));
}

function sendHome() {
  const { columns, cells } = game.board;
  const ready = [...columns, ...cells].find((pile) => pile.length && takes(homeOf(pile.at(-1)), pile.slice(-1)));
  if (!ready) return;
  homeOf(ready.at(-1)).push(ready.pop());
  sendHome();
}

function tap(pile, card) {
  const isHome = game.board.foundations.includes(pile);
  const run = held?.pile.slice(held.pile.indexOf(held.card));
  const target = held && isHome ? homeOf(held.card) : pile;
  if (!held || target === held.pile || !takes(target, run)) {
    held = card && !held && !isHome ? { pile, card } : null;
    return draw();
  }
  history.push(structuredClone(game.board));
  target.push(...held.pile.splice(-run.length));
  sendHome();
  game.load(game.board);
  if (game.board.foundations.every(({ length }) => length === 13)) game.onWin();
}

function drawPile(zone, pile, index) {
  const place = Object.assign(document.createElement("div"), { className: "pile", id: zone + index });
  place.onclick = ({ target }) => tap(pile, pile[[...place.children].indexOf(target)]);
  for (const [level, card] of pile.entries()) {
    const textContent = ({ 1: "A", 11: "J", 12: "Q", 13: "K" }[card.rank] ?? card.rank) + SUITS[card.suit];
    const className = `card ${card.suit} ${card === held?.card ? "held" : ""}`;
    place.append(
      Object.assign(document.createElement("button"), { id: card.suit + card.rank, className, textContent }),
    );
    place.lastChild.style.setProperty("--level", zone === "column" ? level : 0);
  }
  return place;
}

function draw() {
  const { cells, foundations, columns } = game.board;
  const zones = Object.entries({ cell: cells, foundation: foundations, column: columns });
  const places = zones.flatMap(([zone, some]) => some.map((pile, index) => drawPile(zone, pile, index)));
  document.getElementById("table").replaceChildren(...places);
}

const anyNumber = () => 1 + Math.floor(Math.random() * 32_000);
document.getElementById("deal").onclick = () => deal(anyNumber());
document.getElementById("undo").onclick = () => history.length && game.load(history.pop());
deal(Number(new URLSearchParams(location.search).get("deal")) || anyNumber());
