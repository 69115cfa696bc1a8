### language

# Each program reads only its own part, so the lines that start with three marks must stay as they are.
language-name = English
# Other tags that mean this language, with spaces between them.
language-aliases = { "" }

## What a player may type in the terminal. The words of every language always work.

command-quit = quit q exit
command-help = help
command-rules = rules
command-hint = hint h ?
command-save = save
command-back = back
command-skip = skip
command-try = try
command-why = why
# These may stand between the moves of `why`.
command-not = not and or
command-undo = undo u
command-redo = redo r

### coach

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
run = the { $card } run
to-card = onto { $host } in column { $place }
to-column = to the empty column { $place }
to-cell = to cell { $place }
to-foundation = to its foundation
move = { $what } { $target }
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
verdict-unwinnable-by-autoplay = The game cannot be won from here, with every card going home as soon as it can.
no-taking-back = That assumes that no card is taken back from a foundation.
verdict-unknown = There was not enough time to tell whether the game can be won. A longer search may tell.
allowed-lose = But each of the moves that are allowed loses it.
allowed-unproven = But none of the moves that are allowed is known to keep the win.
allowed-idle = But none of the moves that are allowed helps.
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
room-additive = free cells ({ $cells }) + empty columns ({ $columns }) + 1 = { $room }
room-additive-to-empty = free cells ({ $cells }) + other empty columns ({ $columns }) + 1 = { $room }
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
dead-end-needs = { $blocker } would need { $places }, and you cannot get that in time.
dead-end-order = { $card } can never get home: every line that sends { $previous } home leaves it covered.
dead-end-too-wide = No line from here wins, but there was not enough time to find which card is stuck.
dead-end-runs-out =
    { $moves ->
        [1] The most natural move leaves you with no move at all.
       *[other] The most natural try lasts { $moves } moves, and then no move is left.
    }
a-free-cell = a free cell
an-empty-column = an empty column

## Plans

plan-free-card = Go for { $card } in column { $column }.
plan-send-home = Send { $card } to its foundation.
plan-later-card = Go for { $card }.
plan-empty-column = Empty column { $column }.
plan-stage-column = Prepare to empty column { $column }.
plan-free-cells =
    { $cells ->
        [1] Win back a cell.
        [2] Win back two cells.
       *[other] Win back { $cells } cells.
    }
plan-tidy = Put the columns in order.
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
        [0] costs { $cells } in all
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
why-not-odds = The chance after that is { $chance }, against { $best } after this plan.
plan-left = That leaves the plan towards { $goal }.
plan-replaced = You have left the plan towards { $goal }, so here is a new one.
plan-dips = The chance dips to { $after } here, since a player who does not know the plan would go wrong. At the plan's end it is { $chance }.
lower-for-now = Its chance is higher for now, but the plan ends at { $chance }.
lower-than-plan = It may be as safe, but the first hint belongs to a plan, and keeping to one gets you further.
lower-goes-back = Its line goes back to a position that the hints have led you through, so it does not come first.
lower-takes-back = After it, the game can be won only by taking a card back.

## What a plan needs a move for

need-goal = that digs towards { $card }
do-aside = Before you go for the goal, move { $move }.
need-and-home = { $text }, with { $cards } going home on the way
need-goal-now = that uncovers { $card }, the card that you are after
need-and-then = { $text }, and the rest of the way is { $moves }
on-the-way = { $text }, on the way to { $goal }.
need-host-for =
    { $direct ->
        [yes] that uncovers { $card }, a place for { $guest }
       *[no] that digs towards { $card }, a place for { $guest }
    }
need-home-for = { need-home } and lets { $next } follow
need-follower = that lets { $card } follow it home
need-build-for = there { $card } makes a place for { $guest }
need-space-for = { need-space }, a place for { $guest }
need-space-room = { need-space }, which gives you the room to move { $guest }
need-cell-for = that frees the cell that you need for { $guest }
need-cell-room = that frees a cell, which gives you the room to move { $guest }
need-out-home = { $card } need not stay there: it goes home before the plan ends.
to-host = onto { $host }
to-empty = into an empty column
order-covers = { $card } must go first: once { $other } lies on it, it cannot move.
order-room = The run must go first: once { $other } has moved, there is no room for it.
move-back = { $what } back from its foundation { $target }
plan-stage-card = Work towards { $card }.
plan-stage = Work towards { $goal }.
plan-goes-on = That is one stage of a longer plan.
plan-leaves-no-room = You are then left with no free cell, so the next plan must win one back.
plan-parked-go-home = But { $cards } can then go home, which wins back room.
lesson-after-that = After that move, { $text }
plan-parked-comes-out = That fills your cells, but { $card } can then come out onto { $host }.
why-not-stuck = { $rival } leaves { $cards } in a cell with no quick way out.
goal-reached = Goal reached: { $card } is home.
goal-emptied = You have the empty column that the plan was for.
goal-passed = That keeps to the plan.
grade-hinted = You had a hint for this move.
grade-to-and-fro = This move has been made from here before, so it gets you no further.
grade-no-change = This move changes nothing but the order of the cells or the columns.
par-hinted = Most of the moves were hinted, so par says little of your own play.
summary-as-good-as-won = The game was won: after { $played } moves, all that was left was to send the cards home.
lesson-lost-here = The game was lost at move { $number }.
lesson-slipped-and-lost = The game slipped away { $when }, from a chance of { $before }, and was lost at move { $number }.
lesson-hard-deal = This was a hard deal, and losing it is no disgrace: the chance was never above { $chance }.
lesson-hard-turn = It turned against you { $when }.
lesson-detour = You were never in danger. Your longest detour was { $when }, and a win { $wasted } moves shorter was there.
cause-wrong-order = You had the right idea, but in the wrong order: { $first } had to come before { $move }.
take-back-further = Take back { $moves } moves, to where you had a fair chance. Fewer would do only with perfect play.
obstacle-low = This deal turns on { $cards }, which the foundations need early.
obstacle-hosts = This deal turns on { $cards }: until one is uncovered, { $guests } have no card to go on.
obstacle-host = This deal turns on { $cards }, a buried place for { $guests }.
obstacle-nearest = Of those, { $card } has fewer cards on it.
need-column = that helps to empty column { $column }
need-column-now = that empties column { $column }
need-space =
    { $direct ->
        [yes] that empties column { $column }
       *[no] that helps to empty column { $column }
    }
need-home =
    { $direct ->
        [yes] that uncovers { $card }, which then goes home
       *[no] that digs towards { $card }, which then goes home
    }
need-reached =
    { $zone ->
        [CELL] that wins back a cell
       *[COLUMN] that empties a column
    }
need-reached-and-uncovers = that uncovers { $card }
need-and-places = { $text }, and the next moves find room for { $cards }
lesson-lost-later = It was lost for good at move { $number }.
cause-moved-twice =
    { $times ->
        [2] You moved { $card } twice there.
       *[other] You moved { $card } { $times } times there.
    }
cause-nothing-home = Those moves sent no card home.
cause-host-gone = You sent { $card } home while { $guest } still needed it.
column-unbuildable-low = That fills an empty column with { $card }, which is too low to build on.
need-cell = that wins back a cell
need-out = { $card } need not stay there: it comes out again { $target }.
guest-parked = the parked { $what }
guest-on-goal = { $what }, which covers { $card }
guest-in-column = { $what }, from the column that you are emptying

## Comparing moves

compare-moves = moving { $moves }
compare-plan = the coach's plan
compare-shortest = the coach's line
path-lost = After { $name }, the game cannot be won.
path-won = { $name } wins the game.
path-unknown = There was not enough time to tell whether the game can be won after { $name }.
path-towards = { $name } can lead on towards { $goal }, if you go on like this.
path-gains = { $name } gets you { $goal }.
path-aimless = { $name } keeps the win, but is no step towards a goal within reach.
path-plan = The coach's plan is this.
path-room = After all that you have { $room }.
path-room-and-chance = After all that you have { $room }, and a chance of { $chance }.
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
fall = the chance fell from { $before } to { $after }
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
       *[other] You buried { $card } deeper, though its foundation needs it next.
    }
cause-stuck =
    { $count ->
        [1] You left { $cards } in a cell, with no quick way out.
       *[other] You left { $cards } in cells, with no quick way out.
    }
cause-wrong-way =
    { $lost ->
        [yes] You freed { $card }, but at the price of the game.
       *[no] You freed { $card }, but in a way that left a harder game.
    }
cause-wrong-goal =
    { $lost ->
        [yes] You gained a little, but at the price of the game.
       *[no] You gained a little, but in a way that left a harder game.
    }
cause-no-goal = You got no card home and made no room.

## Warnings

would-lose = Moving { $move } loses the game.
game-lost = There are moves left, but none of them leads to a win.
no-moves = There are no legal moves left.
risky-move = Moving { $move } is risky: it leaves a chance of { $chance }, and the coach's plan leads to { $best }.
missed-chance = Moving { $move } misses a better plan: the chance stays at { $chance }, and the plan leads to { $best }.
so-many-moves =
    { $exact ->
        [yes] { $losing } of the { $moves } moves
       *[no] at least { $losing } of the { $moves } moves
    }
narrow-place = Careful: { $count } here lose.
tempting-loss = You may be tempted to move { $move }, but that loses the game.
tempting-risk = You may be tempted to move { $move }, but that is risky.
tempting-odds = It leaves a chance of { $chance }, and the coach's plan leads to { $best }.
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
safety-inaccuracy = Inaccuracy: this leaves a chance of { $chance }, and the coach's plan leads to { $best }.
safety-mistake = Mistake: the game can still be won, but this leaves a chance of { $chance }, and the coach's plan leads to { $best }.
safety-undecided = This move may have lost the game: it leaves a chance of { $chance }, and the coach's plan leads to { $best }.
safety-missed = A missed chance: this move does no harm, but the coach's plan would lift the chance from { $chance } to { $best }.
safety-missed-again = This move itself gives up little. The plan that was there counts against move { $number } alone.
keeps-to-plan =
    { $turn ->
        [1] That is the next step towards { $goal }.
        [2] You are on course towards { $goal }.
       *[0] That keeps to the plan towards { $goal }.
    }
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
    }. From where you stopped, start by moving { $move }.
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
practice-empty-column-wasted = Fill an empty column only when that frees a card to go home, or you can see the next card to build there.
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
illegal-not-a-run = { $card } is covered, and the cards on it do not make a run with it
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
on-allowed-move = allowed move { $number } is illegal: { $cause }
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
no-such-deal = there is no deal { $deal }: Microsoft's deals run from 1 to { $last }. For a deal by another numbering, such as PySolFC's own, send the board instead.
backward-range = the range ends at deal { $last }, before its first deal, { $deal }
foreign-deal = { $name } may be another game, program or rule, so the deal's number does not settle what was played. Send the board instead. For Microsoft's deal, write only its number, as in #617, and put a remark on a line that starts with #.
two-decks = there are { $count } cards, but the coach plays only games with one deck of 52
json-card = { $card } under "{ $key }" is not a card: write "TD", or an object with a rank from 1 to 13 and a suit by its letter or name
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
doubtful-board = the board could be read { $reading }, but nothing shows that it was meant so: set the layout, write ':' for an empty column, or label the cells if they have no label
cell-or-home = { $cards } could be in a cell or on a foundation: put "Cells:" and "Foundations:" before their cards
unplaced-columns = the board does not show where its empty columns are, so the moves could be misread: write ':' for an empty column, or '--' in a row
shapeless-board = { $lines } lines of { $lengths } cards are neither { $columns } columns nor rows that line up under { $columns }; write ':' for an empty column, or set the layout
ambiguous-moves = the moves end on different boards under different conventions; add a line such as 'Settings: autoplay=microsoft autoplay-at-start=no bare-move=by-cells'
as-rows = with a row on each line
as-columns = with a column on each line
as-headed = { $lines } and line { $line } as the cells or foundations
second-record = a second record starts here; give one at a time
maybe-second-record = this may be the title of another record: write its deal as in #617, or put a remark in brackets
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
json-two-boards = the JSON holds more than one board: give only the one that you mean
json-gap = a column under "{ $key }" has a null, or a card of rank 0: give a list for each column, not for each row, with ranks from 1 to 13
json-card-order = the cards' { $key } disagrees with their order in the column: list the buried card first, and leave { $key } out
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
sequel-moved = The moves since the last picture were not seen. The coach has guessed { $moves } that lead here, and no review will fault them.
sequel-restarted = The deal was begun again, so this is a new game. The last try is kept.
sequel-lost-thread = Too many moves were not seen, so the game goes on from this board. Its earlier part is kept apart.
misfit-move = The game moved { $card } in a way that its rules forbid. This rule would allow it: { $rule }.
misfit-sent = The game sent { $card } home by itself, which its rules do not say. This rule would: { $rule }.
misfit-left = The game left { $card } out, though its rules say that it goes home by itself. This rule would fit: { $rule }.
misfit-order = The game moved { $card } from under a whole column. List each column with its deepest card first.
no-picture-libraries = this server cannot read pictures, since { $name } is not installed: pip install numpy onnxruntime pillow scipy
pictures-need-server = ReadPicture needs a server: the coach cannot read pictures inside a page
picture-libraries-broken = the libraries for pictures could not be loaded. They need about 1 GB of address space, and on Windows Microsoft's Visual C++ runtime: { $cause }
no-memory-for-picture = the server has too little memory to read the picture
card-is-elsewhere = { $card } does not lie where the move says
wrong-run-size = { $card } would move with { $cards } cards in all, and the move gives another number
no-such-source = the move does not tell which card is to be taken, or that place is empty
other-foundation = the card there is { $card }, and the move names another suit's foundation
summary-said-won = You won. The record stops after { $played } moves, with { $rest } more needed.
summary-not-believed = The game is marked as won, but no win was found from its last position.
not-a-time = { $seconds } seconds is not a length of time

## How a record was read

read-autoplay =
    { $rule ->
        [none] Read with every move to a foundation written out.
        [all] Read with every card going to its foundation as soon as it can.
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
drill-task =
    { $winning ->
        [1] Only one of the { $moves } moves here keeps the best chance of winning. Find it.
       *[other] Only { $winning } of the { $moves } moves here keep about the best chance of winning. Find one.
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
task-moral = The cards in the way needed no cell, and that is what makes a goal cheap.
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
    } deal: the chance is { $chance }. Par is { $par } moves.
rating-by-hand = Cards that go home by themselves are not counted.
rating-cut-short = The search was cut short, so the difficulty may be wrong and the real par lower.
rating-unwinnable = This deal cannot be won.
rating-unknown = It could not be told whether this deal can be won.
not-a-date = { $word } is not a date: write it as 2027-01-31
not-a-habit = { $kind } is a finding of the search, not a habit
not-a-picture = the file is not a PNG, JPEG or WebP picture
damaged-picture = the picture is damaged or cut short
picture-too-large = the picture is larger than { $limit } MiB: crop it, or save it as a JPEG
too-many-pixels = the picture has more than { $millions } million pixels: crop it, or make it smaller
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
not-an-entry = it is not a game
export-damaged = the export is damaged: it lacks its format or its list of games
export-newer = the export is from a newer release
too-many-items = { $name } may have at most { $limit } items
standing-none = There are no analysed games yet.
standing-won =
    { $games ->
        [1] You have won { $won } of 1 game.
       *[other] You have won { $won } of { $games } games.
    }
standing-latest = Those are your latest games, and older ones are left out.
standing-accuracy = Your accuracy is { $now }% in the last { $games } games, and was { $before }% before them. That is more than luck.
standing-par = Your wins are { $now } moves over par in the last { $games } games, and were { $before } over before them. That is more than luck.
standing-streak = You have won the last { $streak } in a row, and your best streak is { $best }.
standing-best-streak = Your best streak is { $best } wins in a row.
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
next-plan = Work on this next: choosing a goal, and counting what it costs, before you move.
next-begin = Play a game, and the coach will say what to work on. Begin each one by finding the aces and twos.
belief-unknown = The coach does not know your level yet, and takes you for an ordinary player, who wins two deals in three.
belief-told = The coach has been told that you win about { $rate } of deals at the first try, with no hint and no undo.
belief-level =
    The coach believes that you win about { $rate } of deals at the first try, with no hint and no undo. It is probably between { $low } and { $high }, going by { $games ->
        [1] one game
       *[other] { $games } games
    }, finished or not.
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

your-best = Your best move was move { $number }: { $move }.
your-best-gain = It lifted your chance from { $before } to { $after }.
brief-onto = { $card } onto { $host }
brief-cell = { $card } to a cell
brief-column = { $card } to an empty column
brief-foundation = { $card } home
more-moves = { $count } more

## The rules in words

rules-goal = Bring every card home to the foundations, from ace to king in each suit.
rules-colour = In a column, a card goes on the next higher one: a heart or diamond on a club or spade, or the other way round.
rules-suit = In a column, a card goes on the next higher one of its own suit.
rules-cells =
    { $cells ->
        [0] There are no cells.
        [1] There is one cell, which holds any one card.
       *[other] There are { $cells } cells, and each holds any one card.
    }
rules-any = Any card may fill an empty column.
rules-kings = Only a king may fill an empty column.
rules-run =
    { $limit ->
        [single] Cards move one at a time.
        [none] A run of any length may move as one.
        [cells] A run may move as one if it is no longer than the free cells plus one.
        [additive] A run may move as one if it is no longer than free cells + empty columns + 1.
        [linear] A run may move as one if it is no longer than (free cells + 1) × (empty columns + 1).
       *[doubling] A run may move as one if it is no longer than the free cells plus one, doubled for each empty column.
    }
rules-back = A card may come back from a foundation.
rules-not-back = A card never comes back from a foundation.

## The course. Each line of a lesson's text is a paragraph.

part-rules = The rules
part-formula = Moving several cards
part-first-game = A first game
part-mistakes = The five common mistakes
part-finer-points = Finer points
course-places = The table
course-places-text =
    Every card lies face up, and nearly every deal can be won. There are three kinds of place.
    The cards are dealt into columns. The cells, at the top left, hold one card each. The four foundations, at the top right, are where the cards must end up.
course-home = Sending cards home
course-home-text =
    You win by sending every card home to its foundation. Each suit starts with its ace, then takes its two, and so on: after the 10 come the jack (J), the queen (Q) and the king (K). A card that is home stays there.
    Only the uncovered card at the end of a column can move. The first boards have just a few cards, and no cells.
course-building = Building down
course-building-text =
    When a card is in your way, you may move it onto a card that is one higher and of the other colour. Hearts and diamonds are red, and clubs and spades are black.
    So 2♥ fits on 3♠ or 3♣. On later boards, cards that are no longer needed go home by themselves.
course-cells = The cells
course-cells-text =
    A cell holds any one card. Putting a card there is called parking it.
    Park a card to get at the one beneath. It can leave again for its foundation, or for a card that it fits on.
course-empty-columns = Empty columns
course-empty-columns-text =
    Any card may go into an empty column.
    That makes it better than a cell, because you can then build on the card.
course-runs = How many can move?
course-runs-text =
    Cards that are built on one another make a run. A run may move as one only if you could have moved it card by card, through the free places.
    Count the free cells and add one. Then double that for each empty column, leaving out the column that the run goes to.
course-moving-runs = Moving a run
course-moving-runs-text =
    Pick a run up by its highest card, and put it on a card that this one fits on.
    Move it while the cells are free. Each card that you park makes the longest move shorter.
course-aces = Find the aces and twos
course-aces-text =
    Nothing goes home before its ace. So before your first move, find the aces and the twos.
    Count the cards that cover each. The one with the fewest is usually your first goal.
course-obvious-moves = Make the obvious moves
course-obvious-moves-text =
    A move from one column onto another uses no cell. If it also uncovers a low card, it is nearly always good.
    Look for such moves first. This board can be won without parking a card.
course-short-column = Empty a short column
course-short-column-text =
    An empty column takes any card and doubles the run that you can move. The shortest column is usually the cheapest to empty.
    Clear the last column here, and then put it to work.
course-sparing-cells = Use cells sparingly
course-sparing-cells-text =
    With every cell full, you can hardly move. So think of a cell as a loan, and repay it soon.
    This board has one cell. Park a card that can soon leave again, so that the cell is free for the next.
course-building-runs = Build runs
course-building-runs-text =
    A card that lies in a run costs no cell, and it comes off in just the order that the foundations need.
    Move the higher card first, and then build the lower one on it.
course-undo = Undo is for exploring
course-undo-text =
    Some moves look harmless and lose the game. Trying one costs nothing, because Undo takes it back.
    At least one of the first moves here loses. If you make one, see why, go back and try another way.
course-cell-as-storage = Cells as storage
course-cell-as-storage-text =
    The commonest mistake is to park a card just to have it out of the way. A card with no way out holds its cell for most of the game.
    Before you park a card, name the card that it will come back onto.
course-empty-column-wasted = Filling a column with no plan
course-empty-column-wasted-text =
    An empty column is hard to get, and it is gone as soon as you put a card in it.
    Fill it only when that buys something: a card that can then go home, or a long run that you can build there.
course-low-cards-neglected = Neglecting low cards
course-low-cards-neglected-text =
    It feels good to tidy kings and queens, but it sends nothing home. The game moves on only when low cards come free.
    Prefer the move that takes cards off an ace, a two or a three.
course-overlong-run = One overlong run
course-overlong-run-text =
    A long run looks tidy. But once it is longer than you can move, it locks in every card beneath it.
    Before you lengthen a run, look at what it lies on, and count how many cards you can move.
course-impulsive-undo = Undoing instead of planning
course-impulsive-undo-text =
    Undo is good for testing an idea, but it cannot find one. Strong players see three or four moves ahead before they touch a card.
    So here the cards stay where they are until you have named every move.
course-premature-foundation = Keep a card while it is needed
course-premature-foundation-text =
    A card that has gone home cannot be built on. While a black four still needs somewhere to go, a red five may be worth more in its column.
    A card is safe to send home once both cards that fit on it are home.
course-higher-host = Choose the right host
course-higher-host-text =
    The card that you build on is called the host. Often there are two to choose from.
    Take the one that lies on the higher card. The low cards are needed first, so cover those as little as you can.
course-plan-cost = What a plan costs and repays
course-plan-cost-text =
    A plan is a few moves towards one goal, such as an ace or an empty column. Count the cells that it takes, and those that it gives back.
    A longer plan that repays its cells is usually better than a short one that leaves them full.

## Exercises

exercise-clear = Bring every card home.
exercise-plan = Name all the moves before any is made.
exercise-own-blunder = Here you once made a move that lost. Find one that keeps the win.
exercise-own-costly-move = Here you once threw away much of your chance. Find a move that keeps it.
exercise-done = This one is solved.
ask-where = Where is { $card }?
place-column = In a column
place-cell = In a cell
place-foundation = On a foundation
about-column = The columns fill the lower part of the table, and their cards overlap.
about-cell = The cells are the four places at the top left, and each holds one card.
about-foundation = The foundations are the four piles at the top right, one for each suit.
ask-room = How many cards of the marked run could move together onto another card?
ask-room-to-empty = How many cards of the marked run could move together into an empty column?
ask-nearest =
    { $rank ->
        [2] Which two is covered by the fewest cards?
       *[1] Which ace is covered by the fewest cards?
    }
nearest-right = No other is so near.
nearest-wrong = Another is nearer.
ask-host = { $card } fits on two cards. Which is the better host?
host-low = { $host } lies on { $under }, which you will soon need. One more card on top would bury it deeper.
host-high = { $host } lies on { $under }, which will not be needed for a long time.
ask-cost-plan = Here is a plan to get { $card } home.
ask-cost = How many cells are free afterwards?
cost-reason = Count the free cells along the way: { $before } at the start, { $least } at the tightest, and { $after } at the end.
not-that = Not quite.
choose-an-answer = Choose one of the answers.
one-move-only = Give just one move.
try-this = Try moving { $move }.
go-back = Undo, and try another way.
now-lost = Now the board cannot be won.
all-home = Every card is home. Well done!
did-home = { $card } is home, so { $next } can follow.
did-suit = { $card } is home, and that suit is finished.
did-build = { $card } fits on { $host }, which is one higher and of the other colour.
did-run = { $size } cards moved as one, and there was room for { $room }.
did-park = { $card } is parked in a cell.
did-fill = { $card } has taken the empty column.
did-empty = That empties a column.
did-autoplay =
    { $count ->
        [1] { $card } then went home by itself.
       *[other] { $count } cards then went home by themselves.
    }
move-taken-back = So it was taken back.
plan-breaks = Move { $number } of the plan cannot be made.
plan-stops-short = The plan is sound so far, but it stops before the task is done.
plan-strays = The plan goes wrong when it moves { $move }.
try-changes-nothing = That move changes nothing. Try another.
try-undecided = There was not enough time to tell. Try again.
try-loses = Moving { $move } loses the game.
try-costs = That is not one of them. An ordinary player wins { $chance } of games after it, and { $best } after the best move.
try-costs-you = That still costs too much. Your chance after it is { $chance }, and it could be { $best }.
the-trap = The trap was to move { $move }.
the-trap-loses = The trap was to move { $move }, which loses the game.
the-trap-costs = The trap was to move { $move }: an ordinary player wins { $chance } of games after that, and { $best } after your move.
try-nearly = That is not a bad move, but there is a better one. Try again.
answer-aims-at = It begins a plan towards { $goal }.
task-trap-aimless-moves = At the start, { $move } looked tidy. But it takes nothing off { $card }, and the task cannot be done after it.
task-trap-aimless-parking = At the start, { $move } was the trap. It spends a cell and takes nothing off { $card }, and the task cannot be done after it.
task-trap-costly-goal = At the start, { $move } looked like the quick way to { $card }. But it spends a cell, and the task cannot be done after it.
is-covered = { $card } is covered. Move the cards that lie on it first.
exercise-about = The habit to avoid: { $habit }.
takes-only = { $card } cannot go on { $other }, which takes only { $fitting }
takes-nothing = { $card } cannot go on { $other }, since nothing goes on an ace
illegal-no-free-cell = there is no free cell for { $card }
illegal-no-empty-column = there is no empty column for { $card }
no-such-lesson = there is no lesson { $word }. The lessons are { $lessons }
no-such-answer = this exercise has { $answers } answers to choose from, counted from 0
no-exercise = name a lesson, a puzzle or an exercise
not-an-exercise = this is not an exercise that the coach has set: pass one back as it came
practice-too-large = send at most { $records } records of practice, each of at most { $size } KiB

## Words that the coach uses. Where one of a word's forms stands in a sentence, the page links it to its meaning.

term-home = Home
term-home-forms = home, foundation, foundations
term-home-meaning = The four foundations, where each suit is piled up from ace to king. The game is won when every card is there.
term-cell = Cell
term-cell-forms = cell, cells
term-cell-meaning = A place at the top left that holds any one card. An empty one is called free.
term-run = Run
term-run-forms = run, runs
term-run-meaning = Cards that are built on one another in a column, such as 9♠ 8♥ 7♣. They move together if there are enough free cells and empty columns.
term-park = Park
term-park-forms = park, parks, parked, parking
term-park-meaning = To put a card in a cell for a while.
term-host = Host
term-host-forms = host, hosts
term-host-meaning = The card that another is built on. In FreeCell, 8♠ and 8♣ are the hosts of 7♥.
term-plan = Plan
term-plan-forms = plan, plans
term-plan-meaning = A few moves towards one goal, such as getting a card home or emptying a column.
term-repay = Repay
term-repay-forms = repay, repays, repaid
term-repay-meaning = A plan repays a cell when it leaves that cell free again.
term-line = Line
term-line-forms = line
term-line-meaning = A series of moves, usually all the way to the win.
term-chance = Chance
term-chance-forms = chance
term-chance-meaning = How often a simulated player of your level wins from this position, without hints or undo. A game can be winnable and still have a small chance.
term-blunder = Blunder
term-blunder-forms = blunder, blunders
term-blunder-meaning = A move that turns a game that could be won into one that cannot.
term-par = Par
term-par-forms = par
term-par-meaning = The number of moves in the shortest win that the coach has found for the deal.
term-accuracy = Accuracy
term-accuracy-forms = accuracy
term-accuracy-meaning = How near your moves came to the best ones. At 100%, no move threw anything away.

### unlabelled

# For a game that labels no column or cell, these take the place of the coach's messages with the same names.
to-card = onto { $host }
to-column = to an empty column
to-cell = to a free cell
empties-column = That empties its column.
empties-column-later = That helps to clear its column, which is empty { $later }.
frees-cell = That frees a cell.
frees-cell-for = That frees a cell, and { $card } needs one { $later }.
digs-for-lowest =
    { $depth ->
        [0] That uncovers { $card }, and nothing in its column is lower.
       *[other] That digs towards { $card }, and nothing in its column is lower.
    }
card-under =
    { $card } is under { $depth ->
        [1] one card
       *[other] { $depth } cards
    }
dead-end-covered = { $card } can never get home: whatever you play, { $blocker } can never be moved off it.
dead-end-buried = { $card } can never get home: it lies under { $covers }, and whatever you play, { $blocker } can never be moved off { $support }.
plan-free-card = Go for { $card }.
plan-empty-column = Empty the column with { $card }.
order-fill =
    { $what ->
        [run] move the { $card } run to an empty column
        [parked] bring { $card } out to an empty column
       *[card] put { $card } in an empty column
    }
cause-bought-and-filled =
    { $king ->
        [yes] You paid { $cells } for an empty column, and then put { $card } there, which can leave it only for its foundation.
       *[no] You paid { $cells } for an empty column, and then filled it with { $card }.
    }
cause-filled =
    { $king ->
        [yes] You gave an empty column to { $card }, which can leave it only for its foundation.
       *[no] You gave up an empty column for { $card }.
    }
stored-deep-host = { $card } has no quick way out of its cell: the nearest card in the columns that takes it, { $host }, is under { $depth } cards.
still-buried = { $card } is still under { $depth } cards.
buries = That buries { $card } deeper, and its foundation needs it next.
other-host = { $host } would do as well, and no foundation is waiting for a card under it.
buries-low = That buries { $card } deeper, and it will be needed soon.
take-higher-host = Of two hosts, take the one over higher cards: { $host }.
run-covers = A run of { $size } covers { $card }, and you have room to move only { $room }.
run-holds-column = A run of { $size } ties up its column, since you have room to move only { $room }.
need-column-now = that empties its column
need-column = that helps to empty its column
need-space =
    { $direct ->
        [yes] that empties a column
       *[no] that helps to empty a column
    }
plan-stage-column = Prepare to empty the column with { $card }.

### terminal

terminal-measures = Free cells { $cells }, empty columns { $columns }, longest movable run { $capacity }
terminal-percent = { $number }%
terminal-under-one-percent = under 1%
terminal-chance = Chance { $chance }: the share of games that a simulated player wins from here.
terminal-short-chance = Chance { $chance }
terminal-hint-chance = chance { $chance }
terminal-chance-change = A simulated player's chance: { $before } before the move, { $after } after it.
terminal-try = See for yourself: { $moves }
terminal-cut-short = The search was cut short, so the coach may have missed a better move or a warning.
terminal-thinking = Still thinking…
terminal-buried = Buried aces and twos: { $cards }
terminal-next = Needed next: { $cards }
terminal-under = { $card } under { $depth }
terminal-legal = Legal moves: { $moves }
terminal-wins-in = wins in { $moves }
terminal-wins-within = wins in { $moves } or fewer
terminal-plan-chance = The chance is then { $chance }.
terminal-loses = loses
terminal-undecided = undecided
terminal-line = Line: { $moves }
terminal-steps = One card at a time: { $moves }
terminal-solved = Won in { $moves } moves.
terminal-solved-by-hand = Won in { $moves } moves, besides the cards that go home by themselves.
terminal-par-line = A win in par:
terminal-shortest = No win is shorter.
terminal-unwinnable = The game cannot be won.
terminal-no-taking-back = That assumes that no card is taken back from a foundation.
terminal-unknown = Unknown: try a longer --time.
terminal-automatic = To the foundations: { $cards }
terminal-play-help =
    Type moves such as 3a, 18 or 5h (18v3 takes three cards to an empty column).
    hint (again for more), undo [N], redo, back (to the last winnable position), save [FILE], rules, help, quit
    try 3a 18 (see where moves lead), why (the hint's reasons), why 3a (beside the plan), why 3a not 4b
terminal-ask-help = Write try 3a 18 to see where moves lead, why 3a to set a move beside the plan, or why 3a not 4b.
terminal-only-tried = Those moves were only tried. The game is as it was.
terminal-resume = The game is kept: play --resume carries it on.
terminal-not-kept = the game is not being kept: { $cause }
terminal-parted = this game has been played on elsewhere, so it goes on here as a game of its own
terminal-moving-in = Moving your games into the library
terminal-not-moved-in = older games could not be moved into the library, and are left as they are: { $cause }
terminal-game-refused = game { $number }: { $cause }
terminal-not-analysed = the latest games could not be analysed: { $cause }
terminal-unanalysed = Games with no accuracy or par yet: { $count }. To have all of them analysed: games --analyze { $games }
terminal-import-added = Games added: { $count }.
terminal-import-carried-on = Carried on: { $count }.
terminal-import-had = Already here: { $count }.
terminal-import-refused = Refused: { $count }.
terminal-import-level = Your level is now { $rate } of deals won, as in the export.
terminal-import-level-forgotten = Your level is forgotten, since you had started afresh in the export.
terminal-import-not-mine = The records do not count in your progress. If you played them, import them again with --mine.
terminal-exporting = Exporting
terminal-exported = Games written to { $file }: { $count }.
terminal-export-in-the-way = { $file } exists, and would be lost: choose another name
terminal-export-unread = { $file } is left as it is, since it cannot be read ({ $cause }): choose another name
terminal-export-would-lose = { $file } is left as it is, since it has games or moves that this library lacks (games: { $count }). Import it first, or choose another name.
terminal-damaged-file = the library was damaged. All that could be read is saved, and the damaged file is now { $file }. Import your latest export to restore the rest.
terminal-par = Par
terminal-retry = a retry
terminal-no-redo = There is no undone move to play again.
terminal-not-mine = opened
terminal-not-counted = An opened record does not count in your progress. If you played it, open it with --mine.
terminal-findings-not-kept = the games will have to be analysed again next time: { $cause }
terminal-solved-not-kept = this puzzle will come back: { $cause }
terminal-is-deal = This is deal { $deal }.
terminal-from-deal = The game began as deal { $deal }.
terminal-unsure = The picture was not read for certain, and what the coach says holds only for the board as it is drawn here.
terminal-could-be = { $card } could be { $others }.
terminal-to-correct = To put a card right, paste the picture on the page: freecell-coach web.
terminal-passed-over = { $file } was passed over. { $cause }
terminal-no-games = No games have been played yet.
terminal-kept-in = They are kept in { $folder }.
terminal-started = Started
terminal-game = Game
terminal-moves = Moves
terminal-result = Result
terminal-lost-at = Lost at
terminal-accuracy-heading = Accuracy
terminal-worst-habit = Worst habit
terminal-typed-board = a given board
terminal-read-two-ways = (the record can be read in two ways: see --full)
terminal-outcome-won = won
terminal-outcome-lost = lost
terminal-outcome-never-winnable = never winnable
terminal-outcome-given-up = unfinished
terminal-outcome-unknown = unknown
terminal-wins = Wins
terminal-level = Level
terminal-trend = After each game (wins and accuracy over the last ten)
terminal-times = Times
terminal-in-games = Games
terminal-in-recent = Of the last { $games }
terminal-practice-help = Type a move such as 3a, 18 or 5h; or hint, skip or quit.
terminal-no-way-back = There is no lost position to go back from.
terminal-saved = Saved as { $file }.
terminal-exists = { $file } exists already. Choose another name, or repeat the command to replace it.
terminal-so-far = The game so far:
terminal-analysing = Analysing
terminal-accuracy = Accuracy { $accuracy }%.
terminal-usage = Cells in use: { NUMBER($mean, minimumFractionDigits: 1, maximumFractionDigits: 1) } on average. Moves that left no cell free: { $full }; an empty column: { $empty }.
terminal-graph = Moves to win after each move (i inaccuracy, m mistake, B blunder, x lost)
terminal-graph-safest = A simulated player's chance after each move (i inaccuracy, m mistake, B blunder, x lost)
terminal-turning-point = Move { $number }: { $move }
terminal-taken-back = (taken back)
terminal-lesson = The lesson
terminal-you-played = You played: { $moves }
terminal-seen-in = Latest games
terminal-see-lesson = To see it happen: freecell-coach analyze --game { $number }
terminal-take-lesson = Its lesson: freecell-coach learn { $lesson }
terminal-habits = Habits
terminal-habits-across = Habits across { $games } games, of which { $won } were won
terminal-habit = { $name }: { $times }× (moves wasted { $wasted }, blunders { $blunders })
terminal-habit-safest = { $name }: { $times }× (chance thrown away { $points } points, blunders { $blunders })
terminal-no-habits = No costly habit showed.
terminal-practise = To practise: { $text }
terminal-first-question =
    How well do you know FreeCell? The coach asks only once, and then learns from your games.
    1: I am new to the game   2: I play now and then   3: I win nearly always   (Enter skips)
terminal-learning = Learning from your games
terminal-for-player = The chances are those of a player who wins { $rate } of deals.
terminal-player-help = To correct it: player --win-rate 0.6. To start afresh: player --reset.
terminal-player-not-kept = what the coach has learned of you could not be kept: { $cause }
terminal-plan-help = Type them all on one line, as in 3a 18 52.
terminal-answer-help = Type the number of an answer; or hint, skip or quit.
terminal-practice-not-kept = your practice is not being kept: { $cause }
terminal-then-play = You now know enough for a whole game: freecell-coach play --difficulty easy
terminal-course-over = That is the whole course. For puzzles at your level: freecell-coach practice
terminal-terms = The coach's words
terminal-missed-before = You have missed this one before.
terminal-own-game = It is from { $game }.
terminal-puzzle-rating = Your puzzle rating is { $rating }.
terminal-other-game = { $file } shows another game, so a new one begins there
terminal-too-doubtful = the verdict could depend on what is in doubt. If the board above is right, add --as-read

### page

# The page only fills in values, so these messages cannot choose between variants.
page-play = Play
page-review = Review
page-practice = Practice
page-games = Games
page-progress = Progress
page-help = Settings and rules
page-language = Language
page-board = Board
page-coach = The coach's words
page-slow = The coach is slow to answer. Your game is kept.
page-offline = The coach is not answering. Trying again; your game is kept.
page-loading = The coach is loading…
page-none-allowed = This game allows no move here.
page-whole-game = The whole game
page-engine-failed = The coach could not be reached. The game goes on, and the next move or hint tries again.
page-board-unread = The coach cannot read this board.
page-rules-doubted = The coach has not been told this game's rules, so it gives no verdict.
page-needs-server = Screenshots and watched games need the coach on a computer, and this app has none. Type or paste the board instead.
page-storage-failed = This browser is not keeping your games. Export them before you leave.
page-cut-short = The search was cut short, so the coach may have missed a better move or a warning.
page-undo = Undo
page-redo = Redo
page-more = More
page-hint = Hint
page-which-card = Which card?
page-where-to = Where to?
page-why = Why?
page-play-hint = Play it
page-plan-chance = The chance at the plan's end is { $percent }.
page-instead = The plan that was there: { $plan }
page-step-through = Step through the plan
page-step-back = Previous
page-step-on = Next step
page-step-done = Done
page-step-of = Next: { $move }. Nothing is played yet.
page-plan-step = This is step { $step } of { $steps }.
page-step-end = This is where the plan ends. Nothing is played yet.
page-what-if = What if?
page-try-help = Try any moves, and the coach compares them with its plan. The game stays as it is.
page-try-against = Now try other moves, to compare with { $moves }.
page-try-another = Compare with another
page-play-tried = Play these
page-stop-trying = Back to the game
page-look-at = Look at { $card }.
page-VERDICT_UNSPECIFIED = ? Not known
page-VERDICT_WINNABLE = ✓ Can be won
page-VERDICT_UNWINNABLE = ✕ Cannot be won
page-VERDICT_UNKNOWN = ? Not known
page-won = ★ Won
page-chance = Chance { $percent }
page-percent = { $number }%
page-under-one = under 1%
page-board-name = { $rules }, a given board
page-retry-name = Retry from move { $move } of { $of }
page-moves-made = moves: { $moves }
page-moves-undone = moves: { $moves }, undone: { $undone }
page-take-back = Go back to where it could be won
page-show-dead-end = Show why
page-show-better = Show better
page-set-aside = What you did after that move was not played, since the board is not as you expected.
page-parted = This game has been played on elsewhere, so it goes on here as a game of its own. Both are under Games.
page-no-such-game = That game is not in the library. Choose one under Games, or start a new one.
page-par-line = A win in par, { $moves } moves
page-go-to-move = Move { $number }
page-line = One way to win from here, { $moves } moves
page-steps = One card at a time: { $moves }
page-new = New
page-new-game = New game
page-restart = Restart this deal
page-edit = Screenshot or board from another program
page-open = Paste or open a board or games
page-share = Share a link
page-save = Save as a file
page-link = Link to this game
page-copied = The link has been copied.
page-copy-it = Copy this link.
page-local-link = It works only on this computer, while the coach is running. To send the game to someone, save it as a file.
page-close = Close
page-cancel = Cancel
page-confirm = Ask before a losing move
page-aim = Coach for
page-AIM_SAFEST = the safest win
page-AIM_SHORTEST = the shortest win
page-how = How to play
page-how-chance = The chance is the share of games that a simulated player of your level wins from here, with no hints and no undo.
page-how-pointer = Tap a card to play it: home, onto the one card that takes it, or else to a cell. Where there is a choice, tap the place next. You can always drag it. In lessons and puzzles, tap the card and then its place.
page-how-keys = Keys: type where from and where to, such as 3 then a (h is the foundations, 0 is column 10). ↑ and ↓ take more or fewer cards, u or Ctrl+Z undoes, r redoes, ? gives a hint, t tries moves without playing them. ← and → step through a plan. In a review, ←, →, Home and End move, and r retries.
page-rules = The rules
page-variant = Variant
page-house-rules = House rules
page-cells = Free cells
page-columns = Columns
page-filling = An empty column takes
page-any-card = any card
page-kings-only = kings only
page-limit = Longest run
page-RUN_LIMIT_DOUBLING = free cells + 1, doubled for each empty column
page-RUN_LIMIT_LINEAR = (free cells + 1) × (empty columns + 1)
page-RUN_LIMIT_ADDITIVE = free cells + empty columns + 1
page-RUN_LIMIT_CELLS = free cells + 1
page-RUN_LIMIT_NONE = any length
page-single = one card
page-cards-back = Cards may come back from a foundation
page-with-cards-back = cards back
page-with-columns = columns: { $count }
page-with-cells = cells: { $count }
page-with-limit = runs: { $limit }
page-difficulty = A winnable deal
page-DIFFICULTY_UNSPECIFIED = any
page-DIFFICULTY_EASY = easy
page-DIFFICULTY_MEDIUM = medium
page-DIFFICULTY_HARD = hard
page-deal = Or deal number
page-not-a-deal = “{ $text }” is not a deal's number. Type one such as 617, or leave it empty.
page-autoplay = Cards that go home by themselves
page-AUTOPLAY_MICROSOFT = those that are safe
page-AUTOPLAY_ALL = all that can go
page-AUTOPLAY_NONE = none
page-with-autoplay-all = every card goes home
page-start = Start
page-paste = A board, as rows or columns of cards such as “7H 10S KD”; one game record or many; or a link from this page
page-paste-rules = The rules, where the text does not name them
page-layout = Each line of a board is
page-layout-any = whatever fits
page-layout-columns = a column
page-layout-rows = a row
page-read = Open the text
page-file = Or a file, such as a screenshot or an exported library
page-too-large = The file is too large to hold games.
page-added = Games added: { $count }.
page-record-refused = The record from line { $line }: { $cause }
page-game-refused = Game { $number }: { $cause }
page-backup-damaged = The exported library is damaged, and nothing was added.
page-edit-help = Paste or choose a screenshot. Or tap the cards of each column in the deck, from its top down, and then Next. Cards on the foundations need not be entered.
page-deck = The deck
page-whole = All 52 cards are here.
page-rest-home = The cards that are left ({ $count }) will go on the foundations.
page-missing = Missing: { $cards }
page-missing-many = { $count } cards are missing: those that are lit in the deck.
page-not-whole = Some cards are still missing.
page-erase = Erase
page-next-pile = Next
page-paste-short = Text
page-coach-me = Coach me
page-clear = Clear
page-sure = Are you sure?
page-think-again = Think again
page-play-anyway = Play it anyway
page-token = This server needs an access token. Open the link that it printed, scan its QR code, or paste the token here.
page-token-refused = The server did not accept that token.
page-back = Previous move
page-next = Next move
page-move = Move
page-analysing = Analysing your games…
page-graph = A simulated player's chance after each move
page-accuracy = Accuracy { $percent }
page-move-of = Move { $number } of { $moves }: { $move }
page-move-undone = Move { $number } of { $moves }: { $move } (undone)
page-last-position = The last position
page-your-move = Your move
page-better-move = Better
page-about-better = About { $move }, the better move: { $reasons }
page-about-next = The next move could be { $move }. { $reasons }
page-review-key = The graph is the chance at your level, shaded where the game is lost. ?! is an inaccuracy, ? a mistake and ?? a blunder. The dotted orange arrow is your move, and the blue one is better. A dashed card is the one at stake.
page-retry = Retry
page-no-games = There are no games here yet.
page-kept-here = Games are kept in this browser only, for this address. Export them to keep a copy.
page-export = Export
page-import = Import or open
page-delete = Delete
page-delete-sure = Delete { $game } for good?
page-comes-back = This one comes back until you find it at the first try.
page-next-puzzle = Next puzzle
page-trend = After each game, over the last ten: the share won (solid) and the accuracy (dashed)
page-habits = Habits, the most costly first
page-habit-counts = Seen { $times } times, in { $games } of your { $all } games.
page-cut-link = The link seems to have been cut short, so the last moves may be missing. Ask for it again, or for a saved file.
page-had = Already here: { $count }.
page-four-colours = Four-colour deck (blue diamonds, green clubs)
page-one-tap = One tap plays a card to its obvious place
page-clock = Show the clock
page-dark = Dark table
page-left-handed = Left-handed layout
page-moved-to = { $cards } to { $place }.
page-went-home = Home: { $cards }.
page-picked-up = Picked up { $cards }.
page-put-down = Put back.
page-finish = Finish the game
page-next-game = Next game
page-time = time
page-against-par = moves / par
page-streak = in a row
page-daily-won = Today's deal: won ✓
page-only-showing = This is only a demonstration, and your game stays as it is. Tap the table to stop it.
page-broken-link = This link seems to have been cut short, and its game cannot be read. Ask for the whole link.
page-proxy-refused = The way to the coach is barred (HTTP { $status }). Reload the page to sign in again; your game is kept.
page-proxy-failed = The request did not reach the coach (HTTP { $status }).
page-brought-back = This game was deleted elsewhere, and your move has brought it back.
page-deleted-elsewhere = This game was deleted elsewhere. Choose one under Games, or start a new one.
page-analysing-game = Analysing the game…
page-review-original = Back to the original game
page-nothing-to-review = No move has been played in this game yet, so there is nothing to review.
page-retry-earlier = The game was lost by then, so you are back where it could last be won.
page-is-mine = Counts in Progress. Leave it out
page-not-mine = Not counted in Progress. Count it as mine
page-may-be-cleared = A browser may clear them: Safari does after seven days without a visit, unless the page is on the home screen.
page-what-counts = Only your own games count. Retries, opened records, deals that could never be won and the game that you are still playing are left out.
page-trend-now = They now stand at { $won } and { $accuracy }.
page-habit-once = Seen once.
page-habit-times = Seen { $times } times.
page-habit-lately = It showed in { $recent } of the last { $of } games.
page-screenshot = Screenshot
page-how-short = Help
page-insert = Insert
page-your-picture = Your picture
page-edit-correct = To correct a card, tap it and then the right one in the deck. Insert puts a card in above it.
page-edit-pictures = A screenshot of any FreeCell program can be pasted or dropped anywhere on the page. It is sent to the coach's server to be read, and is not stored.
page-edit-keys = Keys: type a card as its rank and its suit, such as 7h or ts. ← and → choose a pile, and ↑ and ↓ a card in it. Backspace erases, i inserts, and u or Ctrl+Z undoes.
page-not-home-yet = { $card } cannot be on its foundation while these lie elsewhere: { $cards }. Erase them first if they are wrong.
page-cell-taken = That cell holds { $card } already. Choose another pile, or tap { $card } to replace it.
page-swapped = { $card } lay in { $place }, so { $other } has taken its place there.
page-moved-from = { $card } was moved here from { $place }. Undo puts it back.
page-inserting = Tap the card that lies above { $card }.
page-replacing = Tap the card that should lie here in place of { $card }.
page-in-doubt = Cards in doubt: { $count }. Tap what each one is.
page-compare = This is the board as it was read.
page-is-deal = It is deal { $deal }.
page-from-deal = The game began as deal { $deal }.
page-from-deal-name = { $game }, from a picture
page-unchecked = The board was read from a picture, and these cards were in doubt: { $cards }.
page-reading-picture = Reading the picture…
page-file-unreadable = The file could not be read.
page-picture-too-large = The picture is larger than 64 MiB. Crop it, or save it as a JPEG.
page-watch = Watch a game in another program
page-watch-help = Share the window of your own FreeCell, and play there as always. The coach follows, warns when a move has lost the game, gives a plan when you ask, and keeps the game for review. A screen recording or a series of screenshots will do as well.
page-watch-unable = This browser cannot share a screen here: phones cannot, and computers only on a secure address. Record the screen, and open the recording.
page-watch-privacy = Each time the picture has changed and come to rest, one frame is sent to the coach's server, which is the one that this page came from. Once the board is found only that part is sent, and the whole frame only if the board cannot be read there. No frame is stored.
page-start-watching = Share a window
page-stop-watching = Stop
page-open-recording = Open a recording
page-not-shared = No window was shared.
page-looking = Looking for a board…
page-unclear = The picture is not clear enough.
page-waiting-for-board = The whole board is not in view. This is the last one that was seen.
page-doubtful-cards = The picture leaves these cards in doubt: { $cards }. The coach follows your moves, but gives no advice until those cards have come into view, or you have checked them on its board.
page-cards-are-right = They are right
page-new-deal = This is a new deal. The last game is kept under Games.
page-reading-recording = Following the game… What has been found so far is kept if you cancel.
page-bad-recording = This browser cannot play that recording.
page-long-recording = The recording is longer than an hour. Cut it shorter.
page-bad-screenshot = { $name } is not a picture that this browser can open.
page-no-board-seen = No whole FreeCell board was seen in it.
page-several-games = It held { $count } games or parts, which are all under Games. This is the longest.
page-thread-broke = Places where too many moves were not seen, and a new part begins: { $count }.
page-unread-screenshots = Screenshots that could not be read: { $count }.
page-daily = Today's deal
page-disk-failed = Your games are not being kept. The computer's disk may be full. Export them before you leave.
page-library-failed = The library could not be used: { $cause }
page-not-moved-in = An older game in this browser could not be moved into the library, and is left as it is: { $cause }
page-level-imported = Your level is now { $rate } of deals won, as in the export.
page-level-forgotten = Your level is forgotten, since you had started afresh in the export.
page-carried-on = Carried on: { $count }.
page-kept-on-computer = Games are kept on the computer that runs the coach, and its terminal has the same ones.
page-damaged-file = The library was damaged, and may lack some games. Import your latest export to restore them. This note goes when you delete the damaged file, { $file }.
page-show-older = Show older games ({ $count })
page-par = Par { $moves }
page-todays-name = Today's deal, #{ $deal }
page-daily-name = The deal of { $date }, #{ $deal }
page-daily-rules = Today's deal is always ordinary FreeCell, the same for everyone, so it is not { $rules }.
page-play-to-here = Play up to here
page-go-to-loss = Go to move { $number }, which lost it
page-picture-among-games = it is a picture or a recording. Open those by themselves.
page-first-question = How well do you know FreeCell? The coach asks once, and then learns from your games.
page-answer-new = I am new to it
page-answer-sometimes = I play now and then
page-answer-always = I win nearly always
page-level-graph = Your level after each game: the share of deals that you would win alone. It is probably within the band.
page-beliefs = What the coach believes of you
page-win-rate = Is it wrong? Of 100 deals, I win
page-correct = Correct
page-reset = Start afresh
page-reset-sure = The coach will forget what it has learned of you, and learn from your next games alone. Your games are kept.
page-column = column { $key }
page-cell = cell { $key }
page-foundation = foundation for { $suit }
page-empty = empty
page-card = { $rank } of { $suit }
page-A = ace
page-J = jack
page-Q = queen
page-K = king
page-C = clubs
page-D = diamonds
page-H = hearts
page-S = spades
page-learn = Learn
page-puzzles = Puzzles
page-passed = Passed
page-start-learning = Start the course
page-go-on-learning = Go on with the course
page-course-about = Each lesson is a few sentences and a board or two to play. The first three parts are all that you need for a whole game.
page-course-over = You have passed the whole course. Every lesson has more boards, and so has practice.
page-terms = The coach's words
page-got-it = Got it
page-board-of = { $number } of { $boards }
page-skip-lesson = Skip lesson
page-next-board = Next board
page-next-lesson = Next lesson
page-all-lessons = All lessons
page-another-board = Another like this
page-play-easy = Play an easy deal
page-then-play = You now know enough for a whole game.
page-how-to-tap = Drag a card, or tap it and then its place. Two taps send it home.
page-blind-help = Tap a card, even a covered one, and then the card or the place that it goes to.
page-play-plan = Play the plan
page-move-onto = { $card } onto { $onto }
page-move-ZONE_CELL = { $card } to a cell
page-move-ZONE_COLUMN = { $card } to an empty column
page-move-ZONE_FOUNDATION = { $card } home
page-missed-before = You have missed this one before.
page-own-game = It is from { $game }.
page-puzzle-rating = your puzzle rating: { $rating }
page-comes-again = This one will come back later.
page-you-won = You won!
page-no-habit = No bad habit showed in this game.
page-drills = Drills
page-its-lesson = Take the lesson
page-its-drill = Drill it
page-goal = Bring every card home, from ace to king.
page-how-to-play = Learn to play
page-home-key = home (h)
page-is-covered = { $card } is covered, and cannot move with the cards on it.
page-nowhere-to-go = { $card } has nowhere to go.
page-stay-on-top = Keep the coach on top
page-notify-me = Notify me of warnings
page-swap-cards = Swap { $card } and { $other }
page-enlarge = Enlarge
page-doubts-left = Part of the board is still in doubt, and whether it can be won may depend on that. Is it the same as in your picture?
page-check-first = Let me check
page-board-is-right = It is the same
