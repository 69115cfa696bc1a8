"""Estimates the simulated player's chance to win, by letting it play. No verdict rests on it."""

cimport cython
from libc.limits cimport INT_MAX
from libc.math cimport exp
from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memcmp, memset

from ..board.lines cimport Line
from ..evaluation.network cimport MOVE_SCORE, Network, Sums, score, sum_cards
from .player cimport Player, Style, decide, sit_down
from ..board.position cimport PackedPosition
from ..board.rules cimport Rules
from ..searches.search cimport GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from ..board.state cimport State

cdef enum:
    STYLE_COUNT = 8
    STRONG_LOOK = 3  # a strong player sees this many times as much, and misjudges half as far
    BEST_LOG_ODDS = 10  # a chance network's estimate is how far the log-odds of a win fall short of this

cdef double SURE = 0.99  # a game that the network is this sure of counts as won, which saves a third of the work

EVEN_ODDS, STYLES = BEST_LOG_ODDS, STYLE_COUNT

# Together they win about two FreeCell deals in three.
cdef Style styles[STYLE_COUNT]
styles[:] = [
    # look, whim, haste, home, cell, column, untidy, blocking, buried, stranded
    Style(60, 25, 1, 35, 100, 55, 24, 10, 7, 0),  # even-handed
    Style(50, 25, 2, 45, 100, 50, 16, 6, 16, 0),  # digs for the next cards
    Style(55, 25, 1, 25, 100, 55, 42, 8, 4, 0),  # builds tidy runs
    Style(70, 20, 1, 30, 140, 60, 22, 7, 5, 6),  # hoards cells
    Style(65, 25, 1, 30, 100, 105, 24, 12, 7, 0),  # clears columns
    Style(55, 25, 2, 30, 100, 55, 15, 24, 5, 0),  # gets low cards on top
    Style(30, 40, 3, 65, 100, 45, 26, 6, 8, 0),  # hasty, and quick to send cards home
    Style(110, 15, 1, 35, 100, 55, 22, 8, 5, 0),  # patient
]

cdef struct Tally:
    State start
    double wins
    double latest  # added once the game has been played from every start


cdef double guess(const Rules* rules, Network network, const State* state) noexcept nogil:
    cdef Sums sums
    if not state.cards_left:
        return 1
    sum_cards(rules, network.weights, state, &sums)
    return 1 / (1 + exp(score(rules, network.weights, state, &sums) / <double>MOVE_SCORE - BEST_LOG_ODDS))


def guessed_chance(PackedPosition position not None, Network network not None):
    """By the network alone."""
    return guess(&position.rules, network, &position.settled)


@cython.final
cdef class Playouts(Search):
    """Plays the games numbered `games` from each of `starts`, which have `root`'s rules.

    After `horizon` decisions the network judges the rest of a game. It sees no tactics, so the horizon must be
    far. A game's number gives its style and its whims, so all starts are tried by the same players.
    """

    cdef Network network
    cdef list starts
    cdef Player* player
    cdef Tally* tallies
    cdef bint strong
    cdef int horizon, count, next_start
    cdef int64_t first_game, game, last_game

    def __init__(
        self, PackedPosition root, starts, Network network not None, games, int horizon=INT_MAX, bint strong=False
    ):
        cdef PackedPosition start
        self.starts, self.network, self.horizon = list(starts), network, horizon
        for start in self.starts:
            if start is None or memcmp(&start.rules, &self.rules, sizeof(Rules)):
                raise ValueError("not a position under these rules")
        self.count, self.first_game, self.game, self.last_game = len(self.starts), games.start, games.start, games.stop
        self.status, self.line, self.strong = RUNNING, None, strong
        # Without supermoves a person still moves a run, a card at a time, and thinks of it as one move.
        self.rules.single_cards = False

    @property
    def games(self):
        """Those that have been played from every start."""
        return self.game - self.first_game

    def wins(self):
        """For each start, the expected number of wins in `games` games."""
        return [self.tallies[index].wins if self.games else 0.0 for index in range(self.count)]

    cdef Status advance(self, int64_t until) noexcept nogil:
        cdef int index
        if not self.player and not self.allocate():
            return OUT_OF_MEMORY
        while self.game < self.last_game and self.count:
            if self.positions >= until:
                return RUNNING
            self.tallies[self.next_start].latest = self.play(&self.tallies[self.next_start].start)
            self.positions = self.player.positions
            self.next_start += 1
            if self.next_start == self.count:
                for index in range(self.count):
                    self.tallies[index].wins += self.tallies[index].latest
                self.next_start = 0
                self.game += 1
        return GAVE_UP

    cdef bint allocate(self) noexcept nogil:
        cdef int index
        if not self.resize(<void**>&self.player, 0, self.size()):
            return False
        memset(self.player, 0, <char*>self.player.ideas - <char*>self.player)
        self.player.rules, self.tallies = self.rules, <Tally*>(self.player + 1)
        with gil:
            for index in range(self.count):
                self.tallies[index].start, self.tallies[index].wins = (<PackedPosition>self.starts[index]).settled, 0
        return True

    cdef size_t size(self) noexcept nogil:
        return sizeof(Player) + self.count * sizeof(Tally)

    cdef double play(self, const State* start) noexcept nogil:
        cdef const State* state = &self.player.ideas[0].state
        cdef Style style = styles[<uint64_t>self.game % STYLE_COUNT]
        cdef int decisions = 0
        if self.strong:
            style.look, style.whim = style.look * STRONG_LOOK, style.whim // 2
        self.player.positions += 1
        sit_down(self.player, start, &style, self.game)
        while state.cards_left and decisions < self.horizon:
            if not decide(self.player):
                return 0
            decisions += 1
            if guess(&self.rules, self.network, state) > SURE:
                return 1
        return guess(&self.rules, self.network, state)

    def __dealloc__(self):
        self.discard(<void**>&self.player, self.size())


def simulated_game(PackedPosition start not None, uint64_t game):
    """For tuning and measuring: the line that the player makes in a numbered game, won or not."""
    cdef Player player
    cdef int at
    cdef list line = []
    memset(&player, 0, sizeof(Player))
    player.rules = start.rules
    sit_down(&player, &start.settled, &styles[game % STYLE_COUNT], game)
    while player.ideas[0].state.cards_left and decide(&player):
        at, decided = player.chosen, len(line)
        while at:
            line.insert(decided, player.ideas[at].move)
            at = player.ideas[at].parent
    return Line(line)
