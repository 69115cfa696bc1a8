"""python -m bench [PART...]: prints a Markdown row for each figure, and fails if a target is missed."""

import sys

from . import (
    batches,
    coaching,
    counting,
    encoding,
    features,
    in_page,
    lengths,
    live,
    pictures,
    players,
    ranges,
    service,
    start,
    teaching,
    verdicts,
    watching,
)

PARTS = {
    "first-win": verdicts.first_win,
    "proofs": verdicts.proofs,
    "tight": verdicts.tight_games,
    "hard": verdicts.hard_positions,
    "ranges": ranges.beside_peer,
    "million": ranges.million_deals,
    "classic": verdicts.classic_deals,
    "variants": verdicts.variants,
    "memory": verdicts.memory,
    "length": lengths.in_50_ms,
    "optimum": lengths.optimum,
    "player-count": counting.curve,
    "autoplay-all": counting.every_card_home,
    "in-page": in_page.hints,
    "features": features.table,
    "proven": lengths.proven,
    "plot": lengths.plot,
    "one-caller": service.one_caller,
    "load": service.load,
    "hinted-games": live.hinted_games,
    "live-players": live.live_players,
    "cancel": service.cancelling,
    "long-game": service.long_game,
    "many-games": batches.many_games,
    "soak": service.soak,
    "encoding": encoding.lines,
    "cold-start": start.cold_start,
    "library": start.large_library,
    "rules-of-thumb": coaching.rules_of_thumb,
    "win-rates": coaching.win_rates,
    "calibration": teaching.calibration,
    "hint-gains": teaching.hint_gains,
    "grades": teaching.grades,
    "levels": players.levels,
    "learning": players.learning,
    "plan-lengths": players.plan_lengths,
    "pictures": pictures.drawn,
    "watching": watching.real_programs,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"no such part: {' '.join(sorted(unknown))}. The parts: {' '.join(PARTS)}")
missed = False
for name in sys.argv[1:] or PARTS:
    for figure in PARTS[name]():
        missed |= not figure.met
        print(f"| {figure.what} | {figure.value} |{'' if figure.met else ' MISSED'}", flush=True)
sys.exit(missed)
