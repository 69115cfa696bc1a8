"""Describes each move of a position by what a person may see in it. How much they care for each is theirs alone."""

cimport cython
from libc.math cimport exp, log
from libc.stdlib cimport free, malloc
from libc.string cimport memset

from ..board.bits cimport Cards, count_cards, holds, lowest_card, only
from ..board.moves cimport list_moves
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK, KINGS, Rules, hosts_of
from ..board.state cimport (
    CELL, FLOOR, HOME, Move, State, card_of, in_sequence, is_safe, misfits, move_of, step, target_of
)
from ..evaluation.network cimport Network, estimate, log_odds
from .judging cimport Style
from .player cimport Player, liking_for, look_ahead, player_size, remember, set_up, sit_down

from .skills import STYLES

# A profile holds a weight for each of these, by its name.
cpdef enum:
    # The kind of move
    SAFE_HOME
    HOME_EARLY
    HOME_LEAD  # over the lowest foundation
    CELL_TO_CARD
    CELL_TO_EMPTY
    TO_CELL
    TO_EMPTY
    RUN
    RUN_TO_EMPTY
    PART_OF_RUN  # it lay on a card that it fits
    PART_OF_RUN_TO_CELL
    # Beside the player's last moves
    DIGS_ON
    DIGS_ON_TO_CELL
    DIGS_ON_TO_EMPTY
    DIGS_ON_AFTER_PARKING
    DIGS_ON_AFTER_GAIN
    DIGS_ON_NEAR_NEXT
    UNPARKS_ON
    UNPARKS_AFTER_GAIN
    HOME_ON
    DIGS_EARLIER_COLUMN
    DIGS_AFTER_HOME
    MOVES_AGAIN
    MOVES_BACK
    ONTO_UNCOVERED
    ONTO_LAST_MOVED
    ONTO_EARLIER_MOVED
    TAKES_LAST_HOST
    # The column that it leaves
    EMPTIES
    UNCOVERS_NEXT
    UNCOVERS_GUEST  # of a card that is in sight
    UNCOVERS_HOST
    UNCOVERS_HOST_FOR_CELL
    NEAR_NEXT
    NEAR_LOW
    NEAR_EMPTY
    CAN_REACH_NEXT
    CAN_EMPTY
    NEAR_HOST  # for a card that is in sight
    MISFITS_BENEATH
    # The place that it goes to
    BURIES_NEXT
    BURIES_LOW
    ONTO_ORDER
    HOST_MISFITS
    HOST_RUN
    GUESTS_NEAR
    MAKES_HOST
    MAKES_HOST_FOR_CELL
    NEEDLESS_PLACE  # a cell or an empty column, for a card that has a host
    CELL_OVER_COLUMN
    LAST_CELL
    PARKED_RANK
    PARKED_HOST_NEAR
    STARTER_RANK
    STARTER_KING
    STARTER_GUESTS_NEAR
    RANK
    # Where it leads
    SENDS_HOME
    ODDS
    ODDS_BEHIND
    LENGTH_BEHIND
    SHORTEST
    GLANCE_BEHIND
    LOOK_BEHIND
    LOOK_BEST
    LOOK_LENGTH_BEHIND
    VOTES_AT_SIGHT
    VOTES_AT_GLANCE
    VOTES_AT_LOOK
    VOTES_AT_LENGTH
    LATER_VOTES
    BEGINS_WAY
    WAY_NEAR
    WAY_BEHIND
    FEATURE_COUNT

cdef enum:
    GLANCE = 14  # positions
    LOOK = 80
    LONG_LOOK = 320
    FAR = 9  # cards deep

TRAITS = {"parks": TO_CELL, "fills": TO_EMPTY, "sends-home": HOME_EARLY, "digs-on": DIGS_ON}  # each is 0 or 1


def feature_names():
    """A named enum could list its members, but Cython takes none of those as an index."""
    names = {place: name.lower() for name, place in globals().items() if type(place) is int}
    return [names[place] for place in range(FEATURE_COUNT)]


# One of the player's earlier steps.
cdef struct Trace:
    Cards moved, left, landed_on  # the cards that it carried, those that lay beneath them, and those that do now
    Move reversal
    bint parked

cdef struct History:
    Trace last, earlier  # that were not to a foundation
    Cards uncovered_by_home  # since the last
    bint gained  # a card has gone home since


@cython.final
cdef class Choices:
    """For a position in which no card comes back. `earlier` are the positions that led to it, in order.

    Each of `ways` is a first move towards some goal, the steps that reach it, and how bad the networks find its end.
    """

    def __init__(
        self, PackedPosition position not None, earlier, Network chance not None, Network length not None, ways
    ):
        cdef History history = history_of([*earlier, position])
        cdef Player* player = <Player*>malloc(player_size(LONG_LOOK))
        cdef int index
        self.count = list_moves(&position.rules, &position.given, self.listed)
        self.rows = <float*>malloc(max(self.count, 1) * FEATURE_COUNT * sizeof(float))
        try:
            if not (player and self.rows):
                raise MemoryError
            memset(self.rows, 0, self.count * FEATURE_COUNT * sizeof(float))
            for index in range(self.count):
                describe(&position.rules, &position.given, self.listed[index], &history, self.row(index))
            set_up(player, &position.rules, LONG_LOOK)
            self.follow_up(position, player, chance, length)
            self.take_votes(position, player)
            self.positions = player.positions
        finally:
            free(player)
        self.add_ways(ways)

    @property
    def moves(self):
        return [move for move in self.listed[:self.count]]

    def features(self, int index):
        if not 0 <= index < self.count:
            raise IndexError(index)
        return [value for value in self.row(index)[:FEATURE_COUNT]]

    def scores(self, weights):
        """For each move, the sum of its features times their weights."""
        cdef double given[FEATURE_COUNT]
        given[:] = list(weights)
        return [score(self.row(index), given) for index in range(self.count)]

    def likelihoods(self, weights):
        """Of each move, for a player who cares so much for each feature."""
        scores = self.scores(weights)
        best = max(scores, default=0)
        odds = [exp(each - best) for each in scores]
        total = sum(odds)
        return [each / total for each in odds]

    cdef float* row(self, int index) noexcept:
        return self.rows + index * FEATURE_COUNT

    cdef void add(self, Move move, int feature, float amount) noexcept:
        cdef int index
        for index in range(self.count):
            self.row(index)[feature] += amount * (self.listed[index] == move)

    cdef void follow_up(self, PackedPosition position, Player* player, Network chance, Network length) except *:
        """What the networks make of each move, and what a player without whims finds after it."""
        cdef Style style = STYLES[0]._replace(whim=0, haste=4)._asdict()
        cdef const Rules* rules = &position.rules
        cdef State child
        cdef float* row
        cdef int index, liking
        for index in range(self.count):
            row = self.row(index)
            step(rules, &position.given, self.listed[index], &child)
            row[SENDS_HOME] = log(1 + max(0, position.settled.cards_left - child.cards_left))
            row[ODDS] = row[ODDS_BEHIND] = min(log_odds(rules, chance.weights, &child), 5) / 2
            row[LENGTH_BEHIND] = -estimate(rules, length.weights, &child) - (target_of(self.listed[index]) != HOME)
            sit_down(player, &child, &style, 0)
            remember(player, position.settled.hash)
            liking, style.look = liking_for(player, &player.ideas[0]), GLANCE
            row[GLANCE_BEHIND] = max(liking, look_ahead(player)) / 100.0
            style.look = LOOK
            row[LOOK_BEHIND] = max(liking, look_ahead(player)) / 100.0
            row[LOOK_LENGTH_BEHIND] = (
                -estimate(rules, length.weights, &player.ideas[player.chosen].state) - player.ideas[player.chosen].depth
            )
        self.set_behind(ODDS_BEHIND, 1, -1)
        self.set_behind(LENGTH_BEHIND, 4, SHORTEST)
        self.set_behind(GLANCE_BEHIND, 2, -1)
        self.set_behind(LOOK_BEHIND, 2, LOOK_BEST)
        self.set_behind(LOOK_LENGTH_BEHIND, 6, -1)

    cdef void set_behind(self, int feature, float far, int mark) noexcept:
        """Turns a value into how far it trails the best, from 0 to 1. The best also get the feature `mark`."""
        cdef int index
        cdef float best = -1e9
        for index in range(self.count):
            best = max(best, self.row(index)[feature])
        for index in range(self.count):
            if mark >= 0:
                self.row(index)[mark] = self.row(index)[feature] == best
            self.row(index)[feature] = min((best - self.row(index)[feature]) / far, 1)

    cdef void take_votes(self, PackedPosition position, Player* player) except *:
        """The share of the styles that would begin with each move, at each of four looks."""
        cdef Style style
        cdef int at
        cdef float share = 1.0 / len(STYLES)
        for number, given in enumerate(STYLES):
            style = given._asdict()
            sit_down(player, &position.settled, &style, number)
            for feature, look in enumerate((1, GLANCE, LOOK, LONG_LOOK), VOTES_AT_SIGHT):
                style.look = look
                look_ahead(player)
                at = player.chosen
                while at:
                    if not player.ideas[at].parent:
                        self.add(player.ideas[at].move, feature, share)
                    elif look >= LOOK:
                        self.add(player.ideas[at].move, LATER_VOTES, share / 2)
                    at = player.ideas[at].parent

    cdef void add_ways(self, ways) except *:
        cdef int index
        for index in range(self.count):
            own = [(steps, fault) for move, steps, fault in ways if move == self.listed[index]]
            self.row(index)[BEGINS_WAY] = bool(own)
            self.row(index)[WAY_NEAR] = max([2 / (1.0 + steps) for steps, _ in own], default=0)
            self.row(index)[WAY_BEHIND] = -min([fault for _, fault in own], default=1e3)
        self.set_behind(WAY_BEHIND, 6, -1)

    def __dealloc__(self):
        free(self.rows)


cdef inline double score(const float* row, const double* weights) noexcept:
    cdef double total = 0
    cdef int feature
    for feature in range(FEATURE_COUNT):
        total += row[feature] * weights[feature]
    return total


cdef History history_of(list positions) except *:
    cdef History history
    cdef const State* before
    cdef const State* after
    cdef Trace* trace = &history.last
    cdef Cards homed
    cdef int card, mover
    memset(&history, 0, sizeof(History))
    for at in reversed(range(1, len(positions))):
        before, after = &(<PackedPosition?>positions[at - 1]).given, &(<PackedPosition?>positions[at]).given
        mover, homed = -1, 0
        for card in range(DECK):
            if before.rests_on[card] == after.rests_on[card]:
                continue
            if after.rests_on[card] == HOME:
                homed |= beneath(before, card)
            else:
                mover = card
        if trace == &history.last:
            history.uncovered_by_home |= homed
            history.gained |= after.cards_left < before.cards_left
        if mover >= 0:
            trace.left, trace.landed_on = beneath(before, mover), beneath(after, mover)
            trace.moved, trace.reversal = carried(after, mover), move_of(mover, before.rests_on[mover])
            trace.parked = after.rests_on[mover] == CELL
            if trace == &history.earlier:
                break
            trace = &history.earlier
    return history


cdef inline Cards carried(const State* state, int card) noexcept:
    """The card, and those that lie on it."""
    return only(card) if state.rests_on[card] >= CELL else state.pile[state.column[card]] & ~beneath(state, card)


cdef inline Cards beneath(const State* state, int card) noexcept:
    cdef Cards cards = 0
    while state.rests_on[card] < FLOOR:
        card = state.rests_on[card]
        cards |= only(card)
    return cards


cdef inline Cards guests_of(const Rules* rules, int card) noexcept:
    return hosts_of(rules, card) >> 8


cdef inline float nearness(const State* state, Cards cards) noexcept:
    """1 if one of the cards is in sight, and less the deeper that the nearest lies."""
    cdef int card, depth = FAR
    cards &= only(DECK) - 1
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        if state.rests_on[card] != HOME:
            depth = min(depth, count_cards(carried(state, card)) - 1)
    return 1.0 / (1 + depth)


cdef Cards movable(const Rules* rules, const State* state) noexcept:
    """The cards in cells, and those that head the run on top of each column."""
    cdef Cards cards = state.in_cells, tops = state.tops
    cdef int card
    while tops:
        card = lowest_card(tops)
        tops &= tops - 1
        while in_sequence(rules, state, card):
            card = state.rests_on[card]
        cards |= only(card)
    return cards


cdef void describe(const Rules* rules, const State* state, Move move, const History* history, float* row) noexcept:
    cdef int card = card_of(move), target = target_of(move), support = state.rests_on[card]
    cdef int lowest = min(state.home[0], state.home[1], state.home[2], state.home[3])
    cdef Cards run = carried(state, card), guests
    cdef bint from_cell = support == CELL
    if target == HOME:
        row[SAFE_HOME if is_safe(rules, state.home, card) else HOME_EARLY] = 1
        row[HOME_LEAD] = min((card >> 2) - lowest, 6) / 3.0
        if row[SAFE_HOME]:
            return
    else:
        row[RANK] = (card >> 2) / 6.0 - 1
    row[CELL_TO_CARD], row[CELL_TO_EMPTY] = from_cell and target < FLOOR, from_cell and target == FLOOR
    row[TO_CELL], row[TO_EMPTY] = target == CELL, target == FLOOR and not from_cell
    row[RUN], row[PART_OF_RUN] = run != only(card), in_sequence(rules, state, card) and target != HOME
    row[PART_OF_RUN_TO_CELL] = row[PART_OF_RUN] and target == CELL
    row[RUN_TO_EMPTY] = row[RUN] and target == FLOOR
    if not from_cell:
        describe_digging(rules, state, card, target, lowest, row)
    describe_sequel(move, history, row)
    if target == CELL or target == FLOOR:
        row[NEEDLESS_PLACE] = (hosts_of(rules, card) & state.tops) != 0 or holds(state.wanted, card)
    if target == CELL:
        row[CELL_OVER_COLUMN], row[LAST_CELL] = state.empty_columns > 0, 1.0 / state.free_cells
        row[PARKED_RANK] = row[RANK]
        row[PARKED_HOST_NEAR] = nearness(state, hosts_of(rules, card) & ~state.in_cells)
    elif target != HOME:
        guests = guests_of(rules, lowest_card(run))
        row[MAKES_HOST] = (guests & movable(rules, state)) != 0 and from_cell
        row[MAKES_HOST_FOR_CELL] = (guests & state.in_cells) != 0
    if target == FLOOR:
        row[STARTER_RANK], row[STARTER_KING] = row[RANK], card >= KINGS
        row[STARTER_GUESTS_NEAR] = nearness(state, guests)
    elif target < FLOOR:
        row[GUESTS_NEAR] = nearness(state, guests)
        describe_host(rules, state, target, lowest, row)


cdef void describe_sequel(Move move, const History* history, float* row) noexcept:
    """A person goes on with what they have begun. The row must have its other features."""
    cdef int card = card_of(move), target = target_of(move)
    cdef const Trace* last = &history.last
    row[DIGS_AFTER_HOME] = holds(history.uncovered_by_home, card)
    if target == HOME:
        row[HOME_ON] = history.gained
    else:
        row[MOVES_AGAIN], row[MOVES_BACK] = holds(last.moved, card), move == last.reversal
    if holds(last.left, card):
        row[DIGS_ON], row[DIGS_ON_TO_CELL], row[DIGS_ON_TO_EMPTY] = 1, row[TO_CELL], row[TO_EMPTY]
        row[DIGS_ON_AFTER_PARKING], row[DIGS_ON_AFTER_GAIN] = last.parked, history.gained
        row[DIGS_ON_NEAR_NEXT] = row[NEAR_NEXT]
    if row[CELL_TO_CARD] or row[CELL_TO_EMPTY]:
        row[UNPARKS_ON], row[UNPARKS_AFTER_GAIN] = target_of(last.reversal) == CELL, history.gained
    row[DIGS_EARLIER_COLUMN], row[TAKES_LAST_HOST] = holds(history.earlier.left, card), holds(last.landed_on, card)
    row[ONTO_UNCOVERED] = holds(last.left | history.uncovered_by_home, target)
    row[ONTO_LAST_MOVED], row[ONTO_EARLIER_MOVED] = holds(last.moved, target), holds(history.earlier.moved, target)


cdef void describe_host(const Rules* rules, const State* state, int host, int lowest, float* row) noexcept:
    cdef Cards pile = state.pile[state.column[host]], disorder = pile & misfits(rules, state)
    row[BURIES_NEXT] = nearness(state, pile & state.wanted)
    row[BURIES_LOW] = 1.0 / (1 + (lowest_card(pile) >> 2) - lowest)
    row[ONTO_ORDER], row[HOST_MISFITS] = not disorder, count_cards(disorder) / 4.0
    while in_sequence(rules, state, host):
        host, row[HOST_RUN] = state.rests_on[host], row[HOST_RUN] + 0.25


cdef void describe_digging(
    const Rules* rules, const State* state, int card, int target, int lowest, float* row
) noexcept:
    """Goes down the column as a person would count: each run goes on a host that is in sight, or else takes room."""
    cdef Cards pile = beneath(state, card), hosts = state.tops & ~carried(state, card) & ~only(target)
    cdef Cards in_sight = movable(rules, state) & ~state.pile[state.column[card]]
    cdef int steps = 1, size = 1, room = state.free_cells + state.empty_columns - (target == CELL or target == FLOOR)
    cdef int under = state.rests_on[card], top = under
    row[EMPTIES], row[MISFITS_BENEATH] = under == FLOOR, count_cards(pile & misfits(rules, state)) / 4.0
    if target < FLOOR or target == FLOOR:
        hosts |= only(state.top[state.column[card]])
    if under != FLOOR:
        row[UNCOVERS_NEXT] = holds(state.wanted, under)
        row[UNCOVERS_GUEST] = (hosts_of(rules, under) & hosts) != 0
        row[UNCOVERS_HOST] = (guests_of(rules, under) & in_sight) != 0
        row[UNCOVERS_HOST_FOR_CELL] = (guests_of(rules, under) & state.in_cells) != 0
    while under != FLOOR:
        if (under >> 2) <= lowest + 1:
            row[NEAR_LOW] += 1.0 / steps
        if guests_of(rules, under) & in_sight and room >= 0:
            row[NEAR_HOST] = max(row[NEAR_HOST], 1.0 / steps)
        if holds(state.wanted, under):
            row[NEAR_NEXT] = max(row[NEAR_NEXT], 1.0 / steps)
            row[CAN_REACH_NEXT] = row[CAN_REACH_NEXT] or room >= 0
            size, top = 1, state.rests_on[under]
        elif in_sequence(rules, state, under):
            size += 1
        else:
            if hosts_of(rules, under) & hosts:
                hosts = hosts ^ only(lowest_card(hosts_of(rules, under) & hosts)) | only(top)
            else:
                room -= size
            steps, size, top = steps + 1, 1, state.rests_on[under]
        under = state.rests_on[under]
    row[NEAR_EMPTY], row[CAN_EMPTY] = 1.0 / steps, room >= 0
