// Curves from 0 to 100%, drawn in the pixels of the room that they have.
import { shape } from "../dom.js";

const LEFT = 30,
  RIGHT = 6,
  TOP = 12,
  BOTTOM = 4,
  MARK_WIDTH = 16;

/**
 * @typedef {object} Chart
 * @property {{ kind: string, values: (number | undefined)[] }[]} curves each from 0 to 1, all as long
 * @property {{ low: number[], high: number[] }} [band] behind the curves
 * @property {{ at: number, text: string }[]} [marks] the gravest first; one that would overprint another is left out
 * @property {boolean[]} [shaded] for each stretch between two values
 * @property {number} [cursor]
 * @property {number} [top] of the scale, where that is less than 1
 */

/** @param {SVGSVGElement} svg @param {Chart} chart @returns {(clientX: number) => number} the stretch at a place */
export function drawChart(svg, { curves, band, marks = [], shaded = [], cursor, top = 1 }) {
  const frame = svg.getBoundingClientRect(),
    stretches = Math.max(1, curves[0].values.length - 1);
  const pitch = (frame.width - LEFT - RIGHT) / stretches,
    height = frame.height - TOP - BOTTOM;
  const x = (at = 0) => LEFT + pitch * at,
    y = (value = 0) => TOP + height * (1 - value / top);
  const points = (/** @type {(number | undefined)[]} */ values) =>
    values.flatMap((value, at) => (value === undefined ? [] : `${x(at)},${y(value)}`));
  /** @type {typeof marks} */
  const placed = [];
  for (const mark of marks) {
    if (placed.every(({ at }) => Math.abs(x(at) - x(mark.at)) >= MARK_WIDTH)) placed.push(mark);
  }
  svg.replaceChildren(
    ...shaded.flatMap((is, at) =>
      is ? [shape("rect", { class: "lost", x: x(at), y: TOP, width: pitch + 0.5, height })] : [],
    ),
    ...[0, top].map((value) => shape("text", { x: 2, y: y(value) + (value && 4) }, `${100 * value}%`)),
    ...(cursor === undefined
      ? []
      : [shape("line", { class: "cursor", x1: x(cursor), x2: x(cursor), y1: TOP, y2: y(0) })]),
    ...(band
      ? [shape("polygon", { class: "band", points: [...points(band.low), ...points(band.high).reverse()].join(" ") })]
      : []),
    ...curves.map(({ kind, values }) => shape("polyline", { class: kind, points: points(values).join(" ") })),
    ...placed.map(({ at, text }) => shape("text", { class: "mark", x: x(at + 0.5), y: TOP - 2 }, text)),
  );
  return (clientX) => Math.floor((clientX - svg.getBoundingClientRect().left - LEFT) / pitch);
}
