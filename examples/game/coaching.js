// All that the game's author writes for the coach.
import { attachCoach } from "../../dist/browser/freecell-coach.js";
import { game } from "./game.js";

const coach = attachCoach({
  board: () => game.board,
  rules: { autoplay: "all", runLimit: "additive" },
  cardElement: (card) => document.getElementById(card.suit + card.rank),
  placeElement: ({ zone, index }) => document.getElementById(zone + index),
  restore: (board) => game.load(board),
  panel: document.getElementById("coach"),
});
game.onChange = () => coach.sync();
game.onWin = () => coach.review();
