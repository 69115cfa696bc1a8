// An element whose styles and the game's leave each other alone.
import coach from "../coach/coach.css";
import { element } from "../dom.js";
import table from "../table/table.css";
import own from "./attach.css";

/** @param {string} tag @param {...Node} children */
export function shadowed(tag, ...children) {
  const host = document.createElement(tag),
    root = host.attachShadow({ mode: "open" }),
    sheet = new CSSStyleSheet(); // which a content security policy allows, unlike a style element
  // A rem is the game's, which may have scaled it to its table.
  sheet.replaceSync([coach, table, own].join("").replace(/([\d.]+)rem/g, "calc($1 * var(--size))"));
  root.adoptedStyleSheets = [sheet];
  const inside = root.appendChild(element("div", "coach", ...children));
  return { host, inside };
}
