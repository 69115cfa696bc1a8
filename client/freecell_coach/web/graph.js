// The graph of moves to win. Falling by one a move is perfect play; the shaded part is lost.
import { shape } from "./dom.js";
import { say } from "./words.js";

export const MARKS = { GRADE_INACCURACY: "?!", GRADE_MISTAKE: "?", GRADE_BLUNDER: "??" };
const LEFT = 26, RIGHT = 352, TOP = 28, BOTTOM = 102, WIDTH = 360;

export function drawGraph(svg, reviews, current, onPick) {
  if (!reviews.length) return svg.replaceChildren();
  const most = Math.max(1, ...reviews.flatMap((review) => [review.movesToWinBefore ?? 0, review.movesToWinAfter ?? 0]));
  const x = (at) => LEFT + ((RIGHT - LEFT) * at) / reviews.length, y = (moves) => BOTTOM - ((BOTTOM - TOP) * moves) / most;
  const lost = [], marks = [];
  let curve = "";
  reviews.forEach(({ grade, movesToWinBefore: before, movesToWinAfter: after }, at) => {
    if (before !== undefined && after !== undefined) curve += `M${x(at)} ${y(before)} L${x(at + 1)} ${y(after)}`;
    if (grade === "GRADE_BLUNDER" || grade === "GRADE_ALREADY_LOST") {
      lost.push(shape("rect", { class: "lost", x: x(at), y: 14, width: x(1) - LEFT + 0.5, height: BOTTOM - 14 }));
    }
    if (MARKS[grade]) marks.push(shape("text", { class: "mark", x: x(at + 0.5), y: y(before) - 4 }, MARKS[grade]));
  });
  svg.replaceChildren(
    ...lost,
    shape("text", { x: 4, y: 11 }, say("graph")),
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
