"""The command line's own words. The coach's come from the server, already in the right language."""

# English, then Norwegian Bokmål.
LABELS = {
    "measures": (
        "Free cells {cells}, empty columns {columns}, longest movable run {capacity}, score {score} of 100",
        "Frie celler {cells}, tomme kolonner {columns}, lengste flyttbare sekvens {capacity}, poeng {score} av 100",
    ),
    "buried": ("Buried aces and twos: {cards}", "Begravde ess og toere: {cards}"),
    "next": ("Needed next: {cards}", "Neste til grunnbunkene: {cards}"),
    "under": ("{card} under {depth}", "{card} under {depth}"),
    "legal": ("Legal moves: {moves}", "Lovlige trekk: {moves}"),
    "wins-in": ("wins in {moves}", "vinner på {moves}"),
    "loses": ("loses", "taper"),
    "undecided": ("undecided", "uavklart"),
    "line": ("Line: {moves}", "Løsning: {moves}"),
    "steps": ("One card at a time: {moves}", "Ett kort om gangen: {moves}"),
    "solved": ("Won in {moves} moves.", "Vunnet på {moves} trekk."),
    "shortest": ("No win is shorter.", "Ingen løsning er kortere."),
    "unwinnable": ("The game cannot be won.", "Spillet kan ikke vinnes."),
    "unknown": ("Unknown: try a longer --time.", "Uvisst: prøv med lengre --time."),
    "automatic": ("To the foundations: {cards}", "Til grunnbunkene: {cards}"),
    "play-help": (
        "Type moves such as 3a, 18 or 5h (18v3 takes three cards to an empty column).\n"
        "hint (again for more), undo [N], back (to the last winnable position), save [FILE], help, quit",
        "Skriv trekk som 3a, 18 eller 5h (18v3 tar tre kort til en tom kolonne).\n"
        "hint (igjen for mer), angre [N], tilbake (til siste vinnbare stilling), lagre [FIL], hjelp, avslutt",
    ),
    "no-way-back": (
        "There is no lost position to go back from.",
        "Det er ingen tapt stilling å gå tilbake fra.",
    ),
    "saved": ("Saved as {file}.", "Lagret som {file}."),
    "exists": (
        "{file} exists already. Choose another name, or repeat the command to replace it.",
        "{file} finnes allerede. Velg et annet navn, eller gjenta kommandoen for å erstatte den.",
    ),
    "so-far": ("The game so far:", "Spillet så langt:"),
    "analysing": ("Analysing", "Analyserer"),
    "accuracy": ("Accuracy {accuracy:.0f}%.", "Presisjon {accuracy:.0f} %."),
    "usage": (
        "Cells in use: {mean:.1f} on average. Moves that left no cell free: {full}; an empty column: {empty}.",
        "Celler i bruk: {mean:.1f} i snitt. Trekk uten fri celle etterpå: {full}; med tom kolonne: {empty}.",
    ),
    "graph": (
        "Moves to win after each move (i inaccuracy, m mistake, B blunder, x lost)",
        "Trekk til seier etter hvert trekk (i unøyaktig, m feil, B tabbe, x tapt)",
    ),
    "turning-point": ("Move {number}: {move}", "Trekk {number}: {move}"),
    "taken-back": ("(taken back)", "(angret)"),
    "habits": ("Habits", "Vaner"),
    "habits-across": (
        "Habits across {games} games, of which {won} were won",
        "Vaner i {games} spill, hvorav {won} vunnet",
    ),
    "habit": (
        "{name}: {times}× (moves wasted {wasted}, blunders {blunders})",
        "{name}: {times}× (bortkastede trekk {wasted}, tabber {blunders})",
    ),
    "no-habits": ("No costly habit showed.", "Ingen dyre vaner viste seg."),
    "practise": ("To practise: {text}", "Øv på dette: {text}"),
}


class Labels:
    def __init__(self, language: str) -> None:
        self._norwegian = language.lower().replace("_", "-").partition("-")[0] in ("nb", "no", "nn")

    def __call__(self, key: str, **values: object) -> str:
        return LABELS[key][self._norwegian].format(**values)
