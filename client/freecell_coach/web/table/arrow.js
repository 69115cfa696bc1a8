import { shape } from "../dom.js";

/** A bent one, as two paths. @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 @param {string} kind */
export function arrow(x1, y1, x2, y2, kind) {
  const bendX = (x1 + x2) / 2 + (y2 - y1) / 6,
    bendY = (y1 + y2) / 2 + Math.abs(x2 - x1) / 6;
  const angle = Math.atan2(y2 - bendY, x2 - bendX);
  const barb = (turn = 0) => `${x2 - 14 * Math.cos(angle + turn)} ${y2 - 14 * Math.sin(angle + turn)}`;
  return [
    shape("path", { class: `${kind} shaft`, d: `M${x1} ${y1} Q${bendX} ${bendY} ${x2} ${y2}` }),
    shape("path", { class: kind, d: `M${barb(0.5)} L${x2} ${y2} L${barb(-0.5)}` }),
  ];
}
