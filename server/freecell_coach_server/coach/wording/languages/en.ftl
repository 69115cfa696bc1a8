## Cards and moves

card = { $rank }{ $suit ->
        [C] ♣
        [D] ♦
        [H] ♥
       *[S] ♠
    }
list-comma = { $one }, { $other }
list-and = { $one } and { $other }
list-or = { $one } or { $other }
so-many-cards =
    { $count ->
        [1] one card
       *[other] { $count } cards
    }
percent = { $number }%
under-one-percent = under 1%
# Every message is given $whose, which is "own" where the player's level is known.
simulated-player =
    { $whose ->
        [own] a simulated player of your level
       *[ordinary] a simulated ordinary player
    }
simulated-chance =
    { $whose ->
        [own] the chance at your level
       *[ordinary] a simulated ordinary player's chance
    }
run = the run of { $size } starting with { $card }
from-column = from column { $place }
from-cell = from cell { $place }
from-foundation = back from its foundation
to-card = onto { $host } in column { $place }
to-column = to the empty column { $place }
to-cell = to cell { $place }
to-foundation = to its foundation
move = { $what } { $source } { $target }
do-move = Move { $move }.
later =
    { $moves ->
        [0] at once
        [1] on the next move
       *[other] { $moves } moves later
    }
look-at = The card to move is { $card }.
move-winnable = The game can still be won after it.
move-unknown = It is not yet known whether the game can be won after it.
move-unwinnable = The game cannot be won after it.

## Verdicts

thinking = Looking for a win.
won = The game is won.
verdict-winnable = The game can still be won.
verdict-only-with-card-back = The game can still be won, but only by taking a card back from a foundation.
verdict-unwinnable = The game cannot be won from here.
verdict-unwinnable-as-played = { verdict-unwinnable } { no-taking-back }
no-taking-back = That assumes that no card is taken back from a foundation.
verdict-unknown = There was not enough time to tell whether the game can be won.
take-back =
    { $moves ->
        [1] Take back one move and it can.
       *[other] Take back { $moves } moves and it can.
    }
take-back-unknown = There was not enough time to find how far back you must go.
never-winnable = It could not be won from the start either, so no move is to blame.

## Reasons

ace-home = An ace is of no use anywhere else.
safe-home = That is safe: no card will need to be built on { $card }.
home-early = The game can be won without building anything more on { $card }.
frees-for-home =
    { $direct ->
        [yes] That uncovers { $card }, which goes to its foundation { $later }.
       *[no] That digs towards { $card }, which goes to its foundation { $later }.
    }
frees-to-move =
    { $direct ->
        [yes] That frees { $card }: { $later } it goes { $target }.
       *[no] That digs towards { $card }: { $later } it goes { $target }.
    }
uncovers-host =
    { $direct ->
        [yes] That uncovers { $host }, and { $card } goes on it { $later }.
       *[no] That digs towards { $host }, and { $card } goes on it { $later }.
    }
empties-column = That empties column { $column }.
empties-column-later = That helps to clear column { $column }, which is empty { $later }.
frees-cell = That frees cell { $place }.
frees-cell-for = That frees cell { $place }, and { $card } needs a cell { $later }.
makes-host = { $card } is built on { $host } { $later }.
leaves-cell = { $card } leaves the cell { $later }, { $target }.
stays-in-cell = The win can spare the cell, so { $card } can wait there.
stays-in-column = The win can spare the column, so { $card } can stay there.
moves-on = { $card } can wait: { $later } it goes { $target }.
digs-for-next =
    { $depth ->
        [0] That uncovers { $card }, which its foundation needs next.
        [1] That digs towards { $card }, which its foundation needs next: one card still covers it.
       *[other] That digs towards { $card }, which its foundation needs next: { $depth } cards still cover it.
    }
digs-for-lowest =
    { $depth ->
        [0] That uncovers { $card }, and nothing in column { $column } is lower.
       *[other] That digs towards { $card }, and nothing in column { $column } is lower.
    }
uncovers-guest = That uncovers { $card }, which can then go on { $other }.
uncovers-place = That uncovers { $card }, which can then take { $other }.
uncovers = That uncovers { $card }.
builds = That uncovers { $card } without using a cell.
higher-host = Of two hosts, take the one over higher cards: { $host }, since { $other } has { $low } under it.
supermove = You have room to move these { $size } cards as one: { $formula }.
taken-back = It gains nothing: the shortest win found after it puts { $card } back.
comes-back = The win needs { $card } again.
comes-back-for = That uncovers { $card }, which comes back too.
undoes = That takes back your last move, which the win does not need.

## Lessons

room-is = The room to move a run: { $formula }.
room-single-cards = in this game, one card at a time
room-by-cells = free cells ({ $cells }) + 1 = { $room }
room-no-column = free cells ({ $cells }) + 1 = { $room }, and an empty column would double it
room-last-column = free cells ({ $cells }) + 1 = { $room }, since the column that the run goes to does not double it
room-doubled = free cells ({ $cells }) + 1, doubled for each empty column ({ $columns }) = { $room }
room-linear = (free cells ({ $cells }) + 1) × (empty columns ({ $columns }) + 1) = { $room }
room-linear-to-empty = (free cells ({ $cells }) + 1) × (other empty columns ({ $columns }) + 1) = { $room }
room-to-empty = free cells ({ $cells }) + 1, doubled for each other empty column ({ $columns }) = { $room }
card-under =
    { $card } is under { $depth ->
        [1] one card
       *[other] { $depth } cards
    } in column { $column }
scan-aces = Before you move, find the aces and twos. { $aces }.
scan-twos =
    Of the twos, { $twos } { $count ->
        [1] is
       *[other] are
    } within easy reach.

## Dead ends

dead-end-covered = { $card } can never get home: whatever you play, { $blocker } can never be moved off it in column { $column }.
dead-end-buried = { $card } can never get home: it lies under { $covers } in column { $column }, and whatever you play, { $blocker } can never be moved off { $support }.
dead-end-needs = { $blocker } would need { $places }, and no line has that ready while it is uncovered.
dead-end-order = { $card } can never get home: every line that sends { $previous } home leaves it covered.
dead-end-too-wide = No line from here wins, but there was not enough time to find which card is stuck.
dead-end-runs-out =
    { $moves ->
        [1] The most natural try is one move, and then no move is left.
       *[other] The most natural try lasts { $moves } moves, and then no move is left.
    }
a-free-cell = a free cell
an-empty-column = an empty column

## Plans

plan-free-card = Go for { $card } in column { $column }.
plan-send-home = Send { $card } to its foundation.
plan-later-card = Go for { $card }.
plan-empty-column = Empty column { $column }.
plan-free-cells =
    { $cells ->
        [1] Win back a cell.
        [2] Win back two cells.
       *[other] Win back { $cells } cells.
    }
plan-tidy = Finish the plan.
plan-finish = All that is left is to send the cards to the foundations.
plan-distance =
    { $moves ->
        [1] It takes one move.
       *[other] It takes { $moves } moves.
    }
goal-room =
    { $kind ->
        [EMPTY_COLUMN] an empty column
        [FREE_CELLS] more free cells
       *[other] the finish
    }
order-park = park { $cards }
order-home = send { $card } home
order-back = take { $card } back { $target }
order-build =
    { $what ->
        [run] move the { $card } run onto { $host }
        [parked] bring { $card } out onto { $host }
       *[card] put { $card } on { $host }
    }
order-fill =
    { $what ->
        [run] move the { $card } run to the empty column { $column }
        [parked] bring { $card } out to the empty column { $column }
       *[card] put { $card } in the empty column { $column }
    }
list-then = { $one }, and { $other }
recipe-then = Then { $text }.
more-cards = { $count } more cards
recipe-waiting =
    { $count ->
        [1] { $cards } goes home by itself after any move.
       *[other] { $cards } go home by themselves after any move.
    }
recipe-home =
    { $count ->
        [1] { $cards } goes home.
       *[other] { $cards } go home.
    }
so-many-cells =
    { $count ->
        [1] one cell
        [2] two cells
        [3] three cells
        [4] four cells
       *[other] { $count } cells
    }
plan-cost = That { $cost }.
cost-none =
    { $gained ->
        [0] costs no cell
        [1] costs no cell, and frees one
        [2] costs no cell, and frees two
       *[other] costs no cell, and frees { $gained }
    }
cost-part =
    { $back ->
        [0] costs { $cells } and repays none
        [1] costs { $cells } and repays one
        [2] costs { $cells } and repays two
       *[other] costs { $cells } and repays { $back }
    }
cost-repaid =
    { $needed ->
        [1] borrows one cell, and you get it back
        [2] borrows two cells, and you get both back
       *[other] borrows { $cells }, and you get them all back
    }
cost-profit =
    { $gained ->
        [1] borrows { $cells }, and leaves one more free than now
       *[other] borrows { $cells }, and leaves { $gained } more free than now
    }
plan-gains-columns =
    { $count ->
        [1] You gain an empty column as well.
       *[other] You gain { $count } empty columns as well.
    }
plan-uses-columns =
    { $count ->
        [1] It uses up an empty column.
       *[other] It uses up { $count } empty columns.
    }
nearer-card = { $card } looks nearer, but going straight for it ({ $moves })
quicker-way = There is a quicker way to { $card } ({ $moves }), but it
why-not-loses = { $rival } loses the game.
why-not-cost = { $rival } { $cost }.
why-not-leads-nowhere = { $rival } leaves a harder game.
why-not-odds = { simulated-player } wins { $chance } of games after that, and { $best } after this plan.
step-of = Step { $step } of { $steps } towards { $goal }.
goal-column = emptying column { $column }
step-of-payoff = Step { $step } of { $steps }, the payoff.
plan-left = That leaves the plan towards { $goal }.
plan-replaced = You have left the plan towards { $goal }, so here is a new one.
plan-dips = The chance dips to { $after } here, since a player who does not know the plan would go wrong. At the plan's end it is { $chance }.
lower-for-now = Its chance is higher for now, but the plan ends at { $chance }.
lower-than-plan = It may be as safe, but the first hint belongs to a plan, and keeping to one gets you further.
lower-goes-back = Its line goes back to a position that the hints have led you through, so it does not come first.
lower-takes-back = After it, the game can be won only by taking a card back.

## What a plan needs a move for

need-goal =
    { $depth ->
        [0] That uncovers { $card }, which can go home.
        [1] That leaves one card on { $card }.
       *[other] That leaves { $depth } cards on { $card }.
    }
need-column =
    { $left ->
        [0] That empties column { $column }.
        [1] That leaves one card in column { $column }.
       *[other] That leaves { $left } cards in column { $column }.
    }
need-host =
    { $direct ->
        [yes] That uncovers { $host }, a place for { $guest }.
       *[no] That digs towards { $host }, a place for { $guest }.
    }
need-home =
    { $direct ->
        [yes] That uncovers { $card }, which goes home in this plan.
       *[no] That digs towards { $card }, which goes home in this plan.
    }
need-empty =
    { $direct ->
        [yes] That empties column { $column }{ $use }
       *[no] That helps to empty column { $column }{ $use }
    }
need-reached = That reaches the goal.
need-cell = That gives you cell { $place } back{ $use }
use-none = { "." }
use-for-card = , and you will need it for { $guest }.
use-for-run = , and you will need the room to move { $guest }.
need-takes = There { $host } makes a place for { $guest }.
need-out = { $card } comes out again in this plan, { $target }.
run-from = the { $card } run
guest-parked = the parked { $what }
guest-on-goal = { $what }, which covers { $card }
guest-in-column = { $what } from column { $column }

## Comparing moves

compare-moves = playing { $moves }
compare-plan = the coach's plan
compare-shortest = the coach's line
path-lost = After { $name }, the game cannot be won.
path-won = { $name } wins the game.
path-unknown = There was not enough time to tell whether the game can be won after { $name }.
path-towards = { $name } leads on towards { $goal }.
path-gains = { $name } gets you { $goal }.
path-aimless = { $name } keeps the win, but is no step towards a goal within reach.
path-plan = The coach's plan is this.
path-room = You are left with { $room }.
path-room-and-chance = You are left with { $room }, and { simulated-player } wins { $chance } of games from there.
path-length = The shortest win found takes { $moves } moves in all.
room-of =
    { $cells ->
        [0] no free cell
        [1] one free cell
       *[other] { $cells } free cells
    }{ $columns ->
        [0] { "" }
        [1] { " " }and an empty column
       *[other] { " " }and { $columns } empty columns
    }
compare-is-plan = That is the coach's own plan.
compare-unknown = It is not known which is better.
compare-both-lose = Neither saves the game.
compare-only-win = Only { $name } keeps the win.
compare-shorter = { $name } is quicker, by { $count } moves.
compare-safer = { $name } is safer: { $chance } against { $other }.
compare-safer-by-cells =
    { $count ->
        [1] { $name } is safer, { $chance } against { $other }: it leaves one more cell free.
       *[other] { $name } is safer, { $chance } against { $other }: it leaves { $count } more cells free.
    }
compare-safer-on-the-way = They end about alike, but { $name } leaves more room for error on the way.
compare-level = There is little to choose between them.

## The lesson of a game

lesson-moves =
    { $count ->
        [1] at move { $first }
        [2] in moves { $first } and { $last }
       *[other] in moves { $first } to { $last }
    }
lesson-some-moves = in moves { $moves }
lesson-and-after = { $when } and just after
move-number = { $number }
fall = { simulated-chance } fell from { $before } to { $after }
fall-to-loss = { simulated-chance } was { $before }, and then the game could not be won
lesson-lost = The game slipped away { $when }: { $fall }.
lesson-close-call = Your closest call came { $when }: { $fall }.
lesson-setback = The game turned against you { $when }: { $fall }.
lesson-no-close-call = Your chance never fell by much.
lesson-only-a-dip = Your chance dipped { $when }, but no fault of yours cost much of it.
lesson-instead = This plan was there instead.
cause-bought-and-filled =
    { $king ->
        [yes] You paid { $cells } for column { $column }, and then put { $card } there, which can leave it only for its foundation.
       *[no] You paid { $cells } for column { $column }, and then filled it with { $card }.
    }
cause-filled =
    { $king ->
        [yes] You gave the empty column { $column } to { $card }, which can leave it only for its foundation.
       *[no] You gave up the empty column { $column } for { $card }.
    }
cause-paid-for-card = You freed { $card }, but paid { $cells } for it.
cause-paid-for-column = You emptied a column, but paid { $cells } for it.
cause-parked =
    { $free ->
        [0] You parked { $cards }, which freed no card for the foundations and left no cell free.
        [1] You parked { $cards }, which freed no card for the foundations and left one cell free.
       *[other] You parked { $cards }, which freed no card for the foundations.
    }
cause-buried =
    { $depth ->
        [1] You covered { $card }, which its foundation needs next.
       *[other] You buried { $card }, which its foundation needs next, under { $depth } cards.
    }
cause-stuck =
    { $count ->
        [1] You left { $cards } in a cell, with no quick way out.
       *[other] You left { $cards } in cells, with no quick way out.
    }
cause-wrong-way = You freed { $card }, but in a way that left a harder game.
cause-wrong-goal = You gained something, but in a way that left a harder game.
cause-no-goal = You got no card home and made no room.

## Warnings

would-lose = Moving { $move } loses the game.
game-lost = There are moves left, but none of them leads to a win.
no-moves = There are no legal moves left.
risky-move = Moving { $move } is risky: { simulated-player } wins { $chance } of games after it, and { $best } after the coach's plan.
missed-chance = Moving { $move } misses a chance: { simulated-player } wins { $chance } of games after it, and { $best } after the coach's plan.
so-many-moves =
    { $exact ->
        [yes] { $losing } of the { $moves } moves
       *[no] at least { $losing } of the { $moves } moves
    }
narrow-place = Careful: { $count } here lose.
tempting-loss = You may be tempted to move { $move }, but that loses the game.
tempting-risk = You may be tempted to move { $move }, but that is risky.
tempting-odds = { simulated-player } wins { $chance } of games after it, and { $best } after the coach's plan.
think-twice = Think twice before you move { $move }.
stored-king = { $card } can leave its cell only for an empty column or its foundation, and no column is empty.
stored-no-host = { $card } has no quick way out of its cell: no card in the columns can take it.
stored-deep-host = { $card } has no quick way out of its cell: the nearest card in the columns that takes it, { $host }, is under { $depth } cards in column { $column }.
stored-long = { $card } has sat in its cell for { $moves } moves.
cells-full = Every cell is taken, and none of the parked cards can come out.
cells-left =
    { $free ->
        [0] That fills your last cell, so you can move only one card at a time.
        [1] That leaves one free cell, and none of the parked cards can come out.
       *[other] That leaves { $free } free cells, and none of the parked cards can come out.
    }
cells-now =
    { $free ->
        [0] With every cell full you can move only one card at a time.
        [1] Only one cell is free, and none of the parked cards can come out.
       *[other] Only { $free } cells are free, and none of the parked cards can come out.
    }
column-unbuildable =
    That fills an empty column, and there is nothing at hand to build on { $card }: { $guests } { $count ->
        [1] is
       *[other] are
    } buried.
column-capacity = The longest run you can move drops from { $before } cards to { $after }.
tidying-move = That tidies high cards but does nothing for the foundations.
tidying-position = The high cards are getting tidy, but the foundations are waiting.
tidying-play = Your last { $moves } moves did nothing for the foundations.
still-buried = { $card } is still under { $depth } cards in column { $column }.
buries = That buries { $card } deeper in column { $column }, and its foundation needs it next.
other-host = { $host } in column { $column } would do as well, and no foundation is waiting for a card under it.
buries-low = That buries { $card } deeper in column { $column }, and it will be needed soon.
take-higher-host = Of two hosts, take the one over higher cards: { $host } in column { $column }.
run-covers = The run of { $size } in column { $column } covers { $card }, and you have room to move only { $room }.
run-holds-column = The run of { $size } ties up column { $column }, since you have room to move only { $room }.
last-host = { $card } is the only card within reach that takes { $guest }, and a card never comes back from a foundation.
aimless-moves = Your last { $moves } moves did no harm, but they got you no nearer to winning. Pick a goal.
impulsive-undos = You have changed your mind { $undos } times in { $moves } moves. Try to plan three moves ahead before you touch a card.

## Grades

grade-best = Best move: no shorter win is known.
grade-good = Good move: the win is one move longer than the best known.
grade-inaccuracy = Inaccuracy: the game can still be won, but the best win found is { $wasted } moves longer.
grade-mistake = Mistake: the game can still be won, but the best win found is { $wasted } moves longer.
grade-blunder = Blunder: the game could be won before this move, and cannot be after it.
grade-already-lost = The game was already lost before this move.
grade-unknown = There was not enough time to judge this move.
grade-unmeasured = The game can still be won, but there was not enough time to tell how quickly.
grade-lost-by-now = The game is lost after this move, but it may have been lost before.
grade-unweighed = The game can still be won, but there was not enough time to tell how safe the move is.
grade-guessed = This move was not seen, only worked out from the boards before and after, so it is not graded.
safety-best = Best move: the coach knows nothing clearly safer.
safety-good = Good move: it gives up little or none of your chance.
safety-inaccuracy = Inaccuracy: the game can still be won, but { simulated-player } wins { $chance } of games after this move, and { $best } after the coach's plan.
safety-mistake = Mistake: the game can still be won, but { simulated-player } wins { $chance } of games after this move, and { $best } after the coach's plan.
safety-undecided = This move may have lost the game: { simulated-player } wins { $chance } of games after it, and { $best } after the coach's plan.
safety-missed = A missed chance: this move does no harm, but the coach's plan would lift { simulated-player } from { $chance } of games won to { $best }.
safety-missed-again = This move itself gives up little. The plan that was there counts against move { $number } alone.
keeps-to-plan = That keeps to the plan towards { $goal }.
step-of-plan-best = Best move: it is a step of the safest plan, towards { $goal }.
step-of-plan-good = Good move: it is a step of a sound plan towards { $goal }.
well-found = Well found: { $count } would have lost.
instead =
    { $why ->
        [blunder] Moving { $move } would keep the win.
        [safer] It is safer to move { $move }.
       *[quicker] It is quicker to move { $move }.
    }

## Summaries

summary-won = You won in { $played } moves, counting every card sent to a foundation.
summary-won-by-hand =
    You won in { $played ->
        [1] one move
       *[other] { $played } moves
    }, not counting the cards that went home by themselves.
summary-best-known = The shortest win known takes { $best }.
summary-unbeaten = No shorter win is known.
summary-lost = The game was lost at move { $number }, by moving { $move }.
summary-lost-between = The game was lost between moves { $first } and { $last }. More time may find the exact move.
summary-lost-by = The game was lost by move { $last }. It is not known whether it could ever be won.
summary-never-winnable = This game could not be won from the start, so no move is to blame.
summary-given-up =
    The game could still be won, in { $moves ->
        [1] one more move
       *[other] { $moves } more moves
    }. Start by moving { $move }.
summary-unknown = There was not enough time to tell whether the last position can be won.
summary-ungraded =
    { $count ->
        [1] One move
       *[other] { $count } moves
    } could not be graded in time, so no accuracy is given.
par-over =
    { $over ->
        [1] You were one move over par.
       *[other] You were { $over } moves over par.
    }
par-met = You made par.
par-perfect = You made par, and it is proven that no win is shorter.
par-detours = There was a quicker way { $detours }.
par-detour = { $when } ({ $wasted } extra)
par-no-detour = No few moves stand out as the cause.

## Habits, and what to practise

habit-cells-running-out = Filling the cells
practice-cells-running-out = Before you take one of your last cells, find the move that will free a cell again.
habit-cell-as-storage = Parking cards with no way out
practice-cell-as-storage = Before you put a card in a cell, name the card that it will come back out onto.
habit-empty-column-wasted = Wasting empty columns
practice-empty-column-wasted = Fill an empty column only when you can see the next card to build there.
habit-low-cards-neglected = Tidying high cards first
practice-low-cards-neglected = Find the aces and twos first, and prefer moves that take cards off them.
habit-low-card-buried = Burying low cards
practice-low-card-buried = Before you build on a column, look for a card in it that a foundation needs next.
habit-overlong-run = Building runs too long to move
practice-overlong-run = Before you lengthen a run, look at what lies under it and count how many cards you can move.
habit-premature-foundation = Sending cards up too early
practice-premature-foundation = Before a card goes to its foundation, check that the two cards that fit on it have somewhere else to go.
habit-aimless-moves = Moving without a goal
practice-aimless-moves = Before you move, name the card that you are digging for or the column that you are clearing.
habit-aimless-parking = Spending cells on nothing
practice-aimless-parking = Park a card only when you can see every move up to the card or the column that it buys.
habit-costly-goal = Paying too much for a goal
practice-costly-goal = Count the cells that a goal costs and repays, and compare it with one other goal before you start.
habit-impulsive-undo = Moving first and thinking later
practice-impulsive-undo = Play three moves in your head before you make the first.

## Moves that are refused

illegal-no-such-column = there is no column { $place }
illegal-no-such-cell = there is no cell { $place }
illegal-from-foundation = a card comes back from a foundation only under the rule "cards back": set that if your game has it
illegal-not-on-foundation = { $card } is not the top card of a foundation
illegal-none-comes-back = no card from the foundations can go to { $place }
illegal-which-foundation = more than one card could come back to { $place }: name it, as in h5=7S
illegal-column-empty = column { $place } is empty
illegal-cell-empty = cell { $place } is empty
illegal-too-few-cards = there are not { $count } cards there to move
illegal-same-place = { $card } is already there
illegal-not-a-run = { $other } is not built on { $card }, so they cannot move together
illegal-one-at-a-time = cells and foundations take one card at a time
illegal-cell-taken = cell { $place } already holds { $other }
illegal-not-next = { $card } cannot go to its foundation before { $other }
illegal-wrong-colour-or-rank = { $card } cannot go on { $other }: it must be one lower and of the other colour
illegal-wrong-suit-or-rank = { $card } cannot go on { $other }: it must be one lower and of the same suit
illegal-kings-only = only a king may fill an empty column in this game, not { $card }
illegal-no-room = the run starting with { $card } has { $count } cards, and you have room to move only { $room }
sentence = { $text }.
how-to-move = That is not a move. Write where from and where to, as in 3a, 18 or 5h.
too-many-steps = the game has too many moves and undos: the limit is { $limit }
too-many-undos =
    { $played ->
        [0] There is no move to take back.
        [1] You can take back one move.
       *[other] You can take back 1 to { $played } moves.
    }

## Input that is refused. A key, in capitals, is also the code of the refusal: do not rename one.

on-line = line { $line }: { $cause }
on-move =
    move { $number } ({ $word }) is illegal: { $cause }.
    The board then:
    { $board }
on-numbered-move = move { $number } is illegal: { $cause }
on-the-move = the move is illegal: { $cause }
maybe-autoplay = { $cause }. The moves replay if cards go home by themselves: set autoplay to { $rule }
other-variant = the record replays as { $variant }: name that variant if it was the game. As it was read, { $cause }
maybe-variant = { $cause } (is it { $variant }?)
cannot-follow = this board cannot follow: { $cause }
not-one-move-on = it is not one move on from the board before
wrong-column-count = the board has { $found } columns, but the rules ({ $variant }) have { $columns }: name the number of columns if it is right
too-many-cells = the board uses { $used } cells, but the rules allow { $cells }
too-few-cells = { $variant } deals { $dealt } cards into cells, so { $cells } cells are too few
wrong-column-number = a game has { $least } to { $most } columns, not { $columns }
wrong-cell-count = a game has 0 to { $most } free cells, not { $cells }
not-one-deck = the cards are not one whole deck: { $faults }
cards-doubled = doubled { $cards }
cards-missing = missing { $cards }
both-faults = { $one }; { $other }
too-many-cards = the board has far more than 52 cards
no-such-deal = there is no deal { $deal }: deals run from 1 to { $last }
cannot-take-back = cannot take back { $asked } of the { $played } moves played
not-a-card = { $word } is not a card
not-a-foundation = { $word } is not a foundation: write it as H-4, or H-0 if empty
not-a-pile = { $cards } is neither the top card of one foundation nor a whole pile
not-a-move = { $word } is not a move: write its source and target, as in 3a, 18 or 5h
undo-is-no-move = { $word } is an undo, not a move
unclear-line = { $word } looks like a move or a card, but the line cannot be read as moves: correct it, or put a remark in brackets
before-the-game = { $word } looks like a move or a card, but stands before the deal or the board: move it, or start the line with #
host-not-free = { $card } is not free to be built on
no-such-place = there is no such place free for { $card }
ambiguous-move = { $card } could go to more than one column: name the card that it goes on, or say that the column is empty
ambiguous-board = the board can be read { $one }, or { $other }: set the layout to rows or columns, or label the cells and the columns
doubtful-board = the board could be read { $reading }, but nothing shows that it was meant so: set the layout, label the cells, or write ':' for an empty column
cell-or-home = { $cards } could be in a cell or on a foundation: put "Cells:" and "Foundations:" before their cards
unplaced-columns = the board does not show where its empty columns are, so the moves could be misread: write ':' for an empty column, or '--' in a row
shapeless-board = { $lines } lines of { $lengths } cards are neither { $columns } columns nor rows that line up under { $columns }; write ':' for an empty column, or set the layout
ambiguous-moves = the moves end on different boards under different conventions; add a line such as 'Settings: autoplay=microsoft autoplay-at-start=no bare-move=by-cells'
as-rows = with a row on each line
as-columns = with a column on each line
as-headed = { $lines } and line { $line } as the cells or foundations
second-record = a second record starts here; give one at a time
unknown-setting = { $word } is not a setting that this release knows
empty-text = the text is empty
binary-data = this is binary data, not a board or a game record
no-game-found = found neither a board nor a deal number such as #617; the text starts { $start }
text-too-large = the text has { $size } bytes, and the limit is { $limit } KiB
too-many-lines = the text has { $lines } lines, and the limit is { $limit }
line-too-long = a line may have at most { $limit } characters
xml-entities = XML entities are not accepted
malformed-xml = the XML is malformed: { $detail }
unknown-xml = the XML's root is { $root }; only KPat's 'kpat-game' saves can be read
other-game = the saved game is { $game }, not FreeCell
wrong-run = { $found } cards lie on the card that is moved, not { $said }
no-such-pile = { $pile }, position { $position }, is no place in FreeCell
malformed-json = the JSON is malformed: { $detail }
json-too-deep = the JSON is nested too deeply, or has a number that is too long
json-board-shape = a JSON board needs lists of cards, one for each column, under "{ $key }"
json-card-list = "{ $key }" must be a list of cards
json-unread-key = the JSON's { $key } cannot be read: give only the columns, the cells and the foundations, once each
html = this is the HTML of a web page: copy the board or the moves as the page shows them
json-too-large = the JSON has more values than any request can hold
unknown-field = { $where } has no field { $name }; it has { $choices }
unknown-field-number = { $where } has a field number { $number } that this release does not know
misplaced-field = { $name } would be ignored here: it belongs in { $home }
repeated-field = { $name } is given twice
unknown-name = there is no { $kind } { $name }; the choices are { $choices }
unknown-value = there is no { $kind } { $number }
wrong-shape = { $where } must be written as { $shape }
wrong-value = { $where } cannot be { $value }: it takes { $kind ->
        [text] text in quotes, of whole Unicode characters
        [bytes] bytes in base64
        [bool] true or false
        [number] a number
        [duration] seconds in quotes, such as "0.5s"
       *[count] a whole number that is neither negative nor too large
    }
rival-fields = give only one of { $names }
not-finite = { $where } must be a finite number
malformed-request = the request is not a valid { $kind }
no-position = a position needs a board, a text or a deal number
no-game = an analysis needs a game or a record
no-zone = the move's { $end } has no zone
no-action = a step needs a move or an undo
not-started = the first request must start a game
damaged-continuation = the continuation is damaged: send it exactly as it was received, or leave it out
no-moves-to-try = a comparison needs at least one move
too-many-tried = there are too many moves to try: the limit is { $limit }
task-too-large = a task has at most { $moves } moves and { $cells } free cells
not-a-time = { $seconds } seconds is not a length of time

## How a record was read

read-autoplay =
    { $rule ->
        [none] Read with every move to a foundation written out.
        [safe] Read with safe cards going to the foundations by themselves, as in KPat.
       *[microsoft] Read with cards going to the foundations by themselves, as in Microsoft FreeCell.
    }
read-bare-move =
    { $rule ->
        [one-card] A move to an empty column carries one card unless it gives a count.
        [largest] A move to an empty column carries as many cards as it can.
        [varying] The number of cards in each move to an empty column was worked out from the moves after it.
       *[by-cells] A move to an empty column carries as many cards as the free cells allow.
    }
read-ambiguous = The record can also be read another way, which ends on a different board. Name the convention to be sure.
read-after-win =
    { $moves ->
        [1] One move after the win was ignored.
       *[other] { $moves } moves after the win were ignored.
    }
read-undone =
    { $moves ->
        [1] One undone move at the end was ignored.
       *[other] { $moves } undone moves at the end were ignored.
    }
read-board = The board was read { $reading }.
read-unplaced = The text does not show where the empty columns are, so check the columns' numbers against your game.
read-cells = The text marks { $marked } cells, but the game was read with { $cells }. Set the number of cells if that is wrong.
read-maybe-unfinished = The game is won only if that is right: if fewer cards went home by themselves, it is unfinished. Name the autoplay to be sure.
read-skipped =
    { $count ->
        [1] Text on line { $lines } was passed over as a remark.
       *[other] Text on lines { $lines } was passed over as remarks.
    }

## Practice.

puzzle-task =
    { $winning ->
        [1] Only one of the { $moves } moves here keeps the win. Find it.
       *[other] Only { $winning } of the { $moves } moves here keep the win. Find one.
    }
task =
    { $cells ->
        [0] Get { $card } home in { $moves } moves.
        [1] Get { $card } home and end with a cell free, in { $moves } moves.
       *[other] Get { $card } home and end with { $cells } cells free, in { $moves } moves.
    }
task-rules = Moves to a foundation do not count, and the game must still be winnable afterwards.
task-open =
    { $left ->
        [0] It can still be done: only moves to a foundation are left.
        [1] It can still be done, with one move left.
       *[other] It can still be done, with { $left } moves left.
    }
task-done = Right.
task-moral = The plan works because the cards in the way end up on other cards, where they cost no cell.
task-too-long = That is more than { $moves } moves.
task-unknown = There was not enough time to tell whether it can still be done.
task-loses = That does the task, but the game cannot be won afterwards.
task-too-few-cells = { $card } is home, but the moves that are left cannot free enough cells and keep the win.
task-out-of-reach = After that move, the task cannot be done in the moves that are left.
no-winnable-deal = no deal under these rules could be proven winnable: give it more cells or columns
no-puzzle = no puzzle was found under these rules: try again, or with rules nearer the usual ones
rating = { $band ->
        [easy] An easy
        [medium] A medium
       *[hard] A hard
    } deal: { simulated-chance } is { $chance }. Par is { $par } moves.
rating-by-hand = Cards that go home by themselves are not counted.
rating-cut-short = The search was cut short, so the real par may be lower.
rating-unwinnable = This deal cannot be won.
rating-unknown = It could not be told whether this deal can be won.
not-a-date = { $word } is not a date: write it as 2027-01-31
not-a-habit = { $kind } is a finding of the search, not a habit
not-a-picture = the file is not a PNG, JPEG or WebP picture
damaged-picture = the picture is damaged or cut short
picture-too-large = the picture is larger than { $limit } MiB: crop it, or save it as a JPEG
too-many-pixels = the picture has { $width } by { $height } pixels, and the limit is { $millions } million: crop it, or make it smaller
no-board-in-picture = no FreeCell board was found in the picture
not-a-whole-board = the cards in the picture ({ $seen }) do not make one whole deck. In FreeCell every card lies face up, and all the columns must be in view
columns-in-picture = the picture shows { $found } columns, but the rules have { $columns }: choose the game's own rules
picture-doubts = Check { $cards }{ $more ->
        [0] {""}
       *[other] , and { $more } more
    }: the picture leaves room for doubt.
picture-unplaced = { $count ->
        [one] One card was not found in the picture, so its place is a guess.
       *[other] { $count } cards were not found in the picture, so their places are guesses.
    }
picture-strays = { $count ->
        [one] Something that looks like a card was left out, since the deck is whole without it.
       *[other] { $count } things that look like cards were left out, since the deck is whole without them.
    }
picture-unseen-home = Cards that do not show were taken to be on the foundations.
picture-loose-card = A card seems to be on its way from one place to another.
picture-cell-or-home = The cells and the foundations could not be told apart for certain, so check both.
picture-numbers = The picture does not show for certain which column is which, so check where the empty ones are.
picture-unplayable = Play under these rules could not have led to this board, so check the variant and the longest columns.
picture-variant = The table has the shape of { $variant }, and was read as that. Name the variant if it is another.
picture-places = The picture shows more places than { $cells } cells and the foundations, so check the variant.
too-many-games = there are too many games: the limit is { $limit }
bad-entry = its id is not up to 200 letters, digits and dashes, or a date of it is not a date
standing-none = There are no analysed games yet.
standing-won =
    { $games ->
        [1] You have won { $won } of 1 game.
       *[other] You have won { $won } of { $games } games.
    }
standing-latest = Those are your latest games, and older ones are left out.
standing-accuracy = Your accuracy is { $now }% in the last { $games } games, and was { $before }% before them. That is more than luck.
standing-par = Your wins are { $now } moves over par in the last { $games } games, and were { $before } over before them. That is more than luck.
standing-streak = You have won the last { $streak } in a row, and your best run is { $best }.
standing-best-streak = Your best run is { $best } wins in a row.
standing-over-par =
    { $over ->
        [0] Your latest wins are at par on average.
        [1] Your latest wins are one move over par on average.
       *[other] Your latest wins are { $over } moves over par on average.
    }
standing-rose = Your level has risen from { $before } to { $now } in { $games } games. That is more than luck.
standing-fell = Your level has fallen from { $before } to { $now } in { $games } games. That is more than luck.
standing-steady = Any change in your level is no more than luck would make, so far.
next-habit = Work on this next: { $habit }. { $practice }
next-par = You win nearly always, so work on shorter wins next. After each one, see in its review where the moves went.
next-play = No habit has cost you more than once lately. Play on, and try a harder deal.
next-begin = Play a few games, and the coach will say what to work on.
belief-unknown = The coach does not know your level yet, and takes you for an ordinary player, who wins two deals in three.
belief-told = The coach has been told that you win about { $rate } of deals at the first try, with no hint and no undo.
belief-level =
    The coach believes that you win about { $rate } of deals at the first try, with no hint and no undo. It is probably between { $low } and { $high }, going by { $games ->
        [1] one game
       *[other] { $games } games
    }.
belief-foreseen = It has foreseen { $share } of your own moves.
belief-parks = You put a card in a cell in { $own } of your moves, where simulated players would in { $usual }.
belief-fills = You move cards from a column to an empty one in { $own } of your moves, where simulated players would in { $usual }.
belief-sends-home = You send a card home before it is safe in { $own } of your moves, where simulated players would in { $usual }.
belief-digs-on = You go on in the column of your last move in { $own } of your moves, where simulated players would in { $usual }.
profile-damaged = The player's profile is damaged, so it was set aside.
profile-newer = The player's profile is from a newer release, so it was set aside.
profile-too-large = the profile is larger than { $limit } KiB
not-a-win-rate = the win rate must be from 0 to 1, not { $rate }
standing-habit = This keeps coming back, in { $games } games so far: { $habit }.
