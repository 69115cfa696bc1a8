// The player's own screenshot, or a part of it, with cards framed.
import { shape } from "../dom.js";

/** @param {Api.Box} box */
const frame = ({ left = 0, top = 0, width = 0, height = 0 }) => ({ x: left, y: top, width, height });

/**
 * @param {import("../store.js").Picture} picture
 * @param {Api.Box} part
 * @param {{ card: string, box: Api.Box, kind: string }[]} marks
 */
export function pictureOf({ url, width, height }, part, marks = []) {
  const view = shape("svg", { viewBox: Object.values(frame(part)).join(" "), "aria-hidden": "true" }),
    inner = shape("svg", { ...frame(part), viewBox: Object.values(frame(part)).join(" ") }); // which clips
  inner.append(
    shape("image", { href: url, width, height }),
    ...marks.map(({ card, box, kind }) => shape("rect", { ...frame(box), class: kind, "data-card": card })),
  );
  view.append(inner);
  return view;
}
