// What a card looks like.
import { element, shape } from "../dom.js";
import { isRed, RANKS, rankOf, SUITS } from "./boards.js";

// The heights of the pips in hundredths of the face: those in pairs at the sides, and those down the middle.
/** @type {[number[], number[]][]} */
const PIPS = [
  [[], [50]],
  [[], [12, 88]],
  [[], [12, 50, 88]],
  [[12, 88], []],
  [[12, 88], [50]],
  [[12, 50, 88], []],
  [[12, 50, 88], [31]],
  [
    [12, 50, 88],
    [31, 69],
  ],
  [[12, 37, 63, 88], [50]],
  [
    [12, 37, 63, 88],
    [25, 75],
  ],
];

// The upper half of each figure, 80 wide and 50 high, back to front. Each part's name is its colour's class.
const ROBE = { robe: "M8 50q2-15 22-18h20q20 3 22 18z", trim: "M30 32l10 13l10-13l5 1l-15 17l-15-17z" };
const HEAD = { skin: "M32 15h16v10q0 10-8 10t-8-10z", line: "M35 21h3m4 0h3m-5 1v4m-2.5 3h5" };
/** @type {Record<string, Record<string, string>[]>} */
const COURTS = {
  J: [
    ROBE,
    { hair: "M29 14h22v15h-22z" },
    HEAD,
    { robe: "M27 16q0-10 14-10t13 10z", trim: "M48 9q6-9 17-7q-4 9-15 10zM13 50v-32l-3-3l4-11l4 11l-3 3v32z" },
  ],
  Q: [
    ROBE,
    { hair: "M31 13h18q5 10 7 24h-32q2-14 7-24z" },
    HEAD,
    { trim: "M31 16l-2-9l6 4l5-8l5 8l6-4l-2 9z", line: "M15 44v-18", robe: "M15 16a5 5 0 1 0 .1 0z" },
  ],
  K: [
    ROBE,
    { hair: "M29 14h22l2 17h-26z" },
    HEAD,
    { hair: "M32 26l5 5h6l5-5q1 11-8 15q-9-4-8-15z", trim: "M29 16l-2-13l7 6l6-7l6 7l7-6l-2 13z" },
    { skin: "M64 38v-30l2-5l2 5v30z", trim: "M60 36h12v3h-4v9h-4v-9h-4z" },
  ],
};

/** @param {string} rank */
const figure = (rank) =>
  ["", "rotate(180 40 50)"].flatMap((transform) =>
    COURTS[rank].flatMap(Object.entries).map(([part, d]) => shape("path", { class: part, d, transform })),
  );

/** @param {string} name */
function pips([rank, suit]) {
  const [sides, middle] = PIPS[RANKS.indexOf(rank)],
    spots = [
      ...sides.flatMap((y) => [
        [17, y],
        [63, y],
      ]),
      ...middle.map((y) => [40, y]),
    ];
  return spots.map(([x, y]) =>
    shape("text", { transform: `translate(${x} ${y}) rotate(${y > 50 ? 180 : 0})` }, SUITS[suit]),
  );
}

/** @param {string} name */
export function cardElement(name) {
  const corner = element("span", "corner", element("span", "", rankOf(name)), element("span", "", SUITS[name[1]])),
    face = shape("svg", { class: "face", viewBox: "0 0 80 100" }),
    card = element("div", "card", corner, face);
  face.append(...(name[0] in COURTS ? figure(name[0]) : pips(name)));
  card.classList.toggle("red", isRed(name));
  card.classList.toggle("court", name[0] in COURTS);
  card.setAttribute("aria-hidden", "true"); // its pile's button names it
  card.dataset.card = name;
  return card;
}
