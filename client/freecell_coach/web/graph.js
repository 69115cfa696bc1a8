// The graph of the chance, or of moves to win, where falling by one a move is perfect play. The shaded part is lost.
import { shape } from "./dom.js";
import { saved } from "./storage.js";
import { say } from "./words.js";

export const MARKS = { GRADE_INACCURACY: "?!", GRADE_MISTAKE: "?", GRADE_BLUNDER: "??" };
const LEFT = 26, RIGHT = 352, TOP = 28, BOTTOM = 102, WIDTH = 360;

export function drawGraph(svg, reviews, current, onPick) {
  if (!reviews.length) return svg.replaceChildren();
  const safest = saved.aim === "AIM_SAFEST";
  const heights = reviews.map((each) => (safest ? [100 * each.chanceBefore, 100 * each.chanceAfter] : [each.movesToWinBefore, each.movesToWinAfter]));
  const most = safest ? 100 : Math.max(1, ...heights.flat().map((height) => height ?? 0));
  const x = (at) => LEFT + ((RIGHT - LEFT) * at) / reviews.length, y = (moves) => BOTTOM - ((BOTTOM - TOP) * moves) / most;
  const lost = [], marks = [];
  let curve = "";
  reviews.forEach(({ grade }, at) => {
    const [before, after] = heights[at];
    if (before !== undefined && after !== undefined) curve += `M${x(at)} ${y(before)} L${x(at + 1)} ${y(after)}`;
    if (grade === "GRADE_BLUNDER" || grade === "GRADE_ALREADY_LOST") {
      lost.push(shape("rect", { class: "lost", x: x(at), y: 14, width: x(1) - LEFT + 0.5, height: BOTTOM - 14 }));
    }
    if (MARKS[grade]) marks.push(shape("text", { class: "mark", x: x(at + 0.5), y: y(before) - 4 }, MARKS[grade]));
  });
  svg.replaceChildren(
    ...lost,
    shape("text", { x: 4, y: 11 }, say(safest ? "graph-safest" : "graph")),
    shape("text", { x: 4, y: TOP + 4 }, most),
    shape("text", { x: 4, y: BOTTOM }, 0),
    shape("line", { class: "cursor", x1: x(current), x2: x(current), y1: 14, y2: BOTTOM }),
    shape("path", { class: "curve", d: curve }),
    ...marks,
  );
  svg.onclick = ({ clientX }) => {
    const frame = svg.getBoundingClientRect();
    onPick(Math.floor(((((clientX - frame.left) / frame.width) * WIDTH - LEFT) / (RIGHT - LEFT)) * reviews.length));
  };
}
