// The page's own words, in English and Norwegian Bokmål. The coach's come from the server.
import { saved } from "./storage.js";

export const WORDS = {
  play: ["Play", "Spill"],
  review: ["Review", "Analyse"],
  language: ["Language", "Språk"],
  board: ["Board", "Bord"],
  offline: [
    "The coach is not answering. Trying again; your game is kept.",
    "Treneren svarer ikke. Prøver igjen; spillet ditt er tatt vare på.",
  ],
  undo: ["Undo", "Angre"],
  HINT_LEVEL_IDEA: ["Hint", "Hint"],
  HINT_LEVEL_CARD: ["Which card?", "Hvilket kort?"],
  HINT_LEVEL_MOVE: ["Where to?", "Hvor?"],
  HINT_LEVEL_LINE: ["Why?", "Hvorfor?"],
  "play-hint": ["Play it", "Gjør trekket"],
  VERDICT_WINNABLE: ["✓ Can be won", "✓ Kan vinnes"],
  VERDICT_UNWINNABLE: ["✕ Lost", "✕ Tapt"],
  VERDICT_UNKNOWN: ["? Not known", "? Uvisst"],
  won: ["★ Won", "★ Vunnet"],
  "game-name": ["#{deal} · move {moves}", "#{deal} · trekk {moves}"],
  "board-name": ["Move {moves}", "Trekk {moves}"],
  "take-back": ["Go back to where it could be won", "Gå tilbake dit det kunne vinnes"],
  "review-this": ["Review this game", "Analyser dette spillet"],
  line: ["The whole win, {moves} moves", "Hele løsningen, {moves} trekk"],
  steps: ["One card at a time: {moves}", "Ett kort om gangen: {moves}"],
  new: ["New game", "Nytt spill"],
  share: ["Share", "Del"],
  link: ["Link to this game", "Lenke til dette spillet"],
  save: ["Save", "Lagre"],
  previous: ["Previous game", "Forrige spill"],
  confirm: ["Ask before a losing move", "Spør før et tapende trekk"],
  how: ["How to play", "Slik spiller du"],
  "how-pointer": [
    "Drag a card, or tap it and then where it should go. Tap it twice to send it to the first place that takes it.",
    "Dra et kort, eller trykk på det og så dit det skal. Trykk to ganger for å sende det til første plass det passer.",
  ],
  "how-keys": [
    "Keys: type where from and where to, such as 3 then a (h is the foundations, 0 is column 10). ↑ and ↓ take more or fewer cards, u undoes, ? gives a hint.",
    "Taster: skriv hvorfra og hvorhen, for eksempel 3 og så a (h er grunnbunkene, 0 er kolonne 10). ↑ og ↓ tar flere eller færre kort, u angrer, ? gir hint.",
  ],
  variant: ["Variant", "Variant"],
  cells: ["Free cells (blank: as usual)", "Frie celler (tomt: som vanlig)"],
  deal: ["Deal (blank: any)", "Utdeling (tomt: tilfeldig)"],
  paste: ["Or paste a board or a saved game", "Eller lim inn en stilling eller et lagret spill"],
  layout: ["Each pasted line is", "Hver innlimte linje er"],
  "layout-any": ["whatever fits", "det som passer"],
  "layout-columns": ["a column", "en kolonne"],
  "layout-rows": ["a row", "en rad"],
  autoplay: ["Send safe cards to the foundations", "Send trygge kort til grunnbunkene"],
  start: ["Start", "Start"],
  cancel: ["Cancel", "Avbryt"],
  sure: ["Are you sure?", "Er du sikker?"],
  "think-again": ["Think again", "Tenk en gang til"],
  "play-anyway": ["Play it anyway", "Gjør det likevel"],
  token: ["This server needs an access token", "Denne tjeneren krever en tilgangsnøkkel"],
  back: ["Previous move", "Forrige trekk"],
  next: ["Next move", "Neste trekk"],
  analysing: ["Analysing", "Analyserer"],
  graph: ["Moves to win", "Trekk til seier"],
  "other-game": ["Review another game", "Analyser et annet spill"],
  record: ["A game record", "Et spillreferat"],
  "review-record": ["Review it", "Analyser"],
  open: ["Open a record", "Åpne et referat"],
  "too-large": ["The file is too large to be a game record.", "Filen er for stor til å være et spillreferat."],
  accuracy: ["Accuracy {percent}%", "Presisjon {percent} %"],
  "move-of": ["Move {number} of {moves}: {move}", "Trekk {number} av {moves}: {move}"],
  "last-position": ["The last position", "Siste stilling"],
  "turning-points": ["Turning points", "Vendepunkter"],
  "try-again": ["Try again from here", "Prøv igjen herfra"],
  practise: ["To practise", "Øv på dette"],
  column: ["column {key}", "kolonne {key}"],
  cell: ["cell {key}", "celle {key}"],
  foundation: ["foundation", "grunnbunke"],
  card: ["{rank} of {suit}", "{suit} {rank}"],
  A: ["ace", "ess"], T: ["10", "10"], J: ["jack", "knekt"], Q: ["queen", "dame"], K: ["king", "konge"],
  C: ["clubs", "kløver"], D: ["diamonds", "ruter"], H: ["hearts", "hjerter"], S: ["spades", "spar"],
};

export function say(key, values = {}) {
  return (WORDS[key]?.[saved.language === "nb" ? 1 : 0] ?? key).replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function labelPage() {
  document.documentElement.lang = saved.language;
  for (const each of document.querySelectorAll("[data-label]")) each.textContent = say(each.dataset.label);
  for (const each of document.querySelectorAll("[data-name]")) each.setAttribute("aria-label", say(each.dataset.name));
}
