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
run = the run of { $size } starting with { $card }
from-column = from column { $place }
from-cell = from cell { $place }
to-card = onto { $host } in column { $place }
to-column = to the empty column { $place }
to-cell = to cell { $place }
to-foundation = to its foundation
move = { $what } { $source } { $target }
do-move = Move { $move }.
later =
    { $moves ->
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
home-early = The winning line builds nothing more on { $card }.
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

plan-free-card = Work towards { $card } in column { $column }.
plan-empty-column = Work towards emptying column { $column }.
plan-finish = All that is left is to send the cards to the foundations.
plan-distance =
    { $moves ->
        [1] It takes one move.
       *[other] It takes { $moves } moves.
    }

## Warnings

would-lose = Moving { $move } loses the game.
game-lost = There are moves left, but none of them leads to a win.
no-moves = There are no legal moves left.
risky-move = Moving { $move } is risky: a simulated ordinary player wins { $chance } of games after it, and { $best } after the safest move.
missed-chance = Moving { $move } misses a chance: a simulated ordinary player wins { $chance } of games after it, and { $best } after the safest move.
so-many-moves =
    { $exact ->
        [yes] { $losing } of the { $moves } moves
       *[no] at least { $losing } of the { $moves } moves
    }
narrow-place = Careful: { $count } here lose.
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
safety-best = Best move: no other is clearly safer.
safety-good = Good move: the safest is only a little safer.
safety-inaccuracy = Inaccuracy: the game can still be won, but a simulated ordinary player wins { $chance } of games after this move, and { $best } after the safest.
safety-mistake = Mistake: the game can still be won, but a simulated ordinary player wins { $chance } of games after this move, and { $best } after the safest.
safety-missed = A missed chance: this move does no harm, but the safest would lift a simulated ordinary player from { $chance } of games won to { $best }.
well-found = Well found: { $count } would have lost.
instead =
    { $why ->
        [blunder] Moving { $move } would keep the win.
        [safer] It is safer to move { $move }.
       *[quicker] It is quicker to move { $move }.
    }

## Summaries

summary-won = You won in { $played } moves, counting every card sent to a foundation.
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
habit-impulsive-undo = Moving first and thinking later
practice-impulsive-undo = Play three moves in your head before you make the first.

## Moves that are refused

illegal-no-such-column = there is no column { $place }
illegal-no-such-cell = there is no cell { $place }
illegal-from-foundation = a card never comes back from a foundation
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
json-too-large = the JSON has more values than any request can hold
unknown-field = { $where } has no field { $name }; it has { $choices }
unknown-field-number = { $where } has a field number { $number } that this release does not know
misplaced-field = { $name } would be ignored here: it belongs in { $home }
repeated-field = { $name } is given twice
unknown-name = there is no { $kind } { $name }; the choices are { $choices }
unknown-value = there is no { $kind } { $number }
wrong-shape = { $where } must be written as { $shape }
malformed-request = the request is not a valid { $kind }
no-position = a position needs a board, a text or a deal number
no-game = an analysis needs a game or a record
no-zone = the move's { $end } has no zone
no-action = a step needs a move or an undo
not-started = the first request must start a game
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
no-winnable-deal = no deal under these rules could be proven winnable: give it more cells or columns
no-puzzle = no puzzle was found under these rules: try again, or with rules nearer the usual ones
not-a-habit = { $kind } is a finding of the search, not a habit
too-many-games = there are too many games: the limit is { $limit }
standing-none = There are no analysed games yet.
standing-won =
    { $games ->
        [1] You have won { $won } of 1 game.
       *[other] You have won { $won } of { $games } games.
    }
standing-accuracy = Your accuracy is { $now }% in the last { $games } games, and was { $before }% before them.
standing-habit = Your most costly habit, seen in { $games } games: { $habit }.
