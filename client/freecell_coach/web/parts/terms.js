// Links the coach's words to their meanings.
import { $, ask, element } from "../dom.js";
import { state } from "../store.js";

/** @param {Api.Term} term */
function explain({ title = "", meaning = "" }) {
  $("term-title").textContent = title;
  $("term-meaning").textContent = meaning;
  ask("term-dialog");
}

/** The text in pieces, of which the first mention of each term is a link. @param {string} text */
export function withTerms(text) {
  const terms = new Map((state.course?.terms ?? []).flatMap((term) => (term.forms ?? []).map((form) => [form, term])));
  if (!terms.size) return [text];
  const forms = [...terms.keys()].map((form) => form.replace(/[^\p{L} ]/gu, ".")).join("|"),
    linked = new Set();
  return text.split(new RegExp(`(?<!\\p{L})(${forms})(?!\\p{L})`, "iu")).map((piece, at) => {
    const term = at % 2 ? terms.get(piece.toLowerCase()) : undefined;
    if (!term || linked.has(term)) return piece;
    linked.add(term);
    // Out of the Tab order, which would be crowded. Learn lists them all.
    const link = Object.assign(element("a", "term", piece), { href: "#/learn", tabIndex: -1 });
    link.addEventListener("click", (event) => {
      event.preventDefault();
      explain(term);
    });
    return link;
  });
}
