"""Estimates the simulated player's chance to win, by letting it play. No verdict rests on it."""

cimport cython
from libc.limits cimport INT_MAX
from libc.math cimport exp
from libc.stdint cimport int64_t, uint32_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp

from ..board.lines cimport Line
from ..evaluation.network cimport BEST_LOG_ODDS, MOVE_SCORE, Network, Sums, score, sum_cards, update_sums
from .judging cimport Style
from .player cimport LONGEST_LOOK, Idea, Player, decide, play_chosen, player_size, set_up, sit_down
from ..board.position cimport PackedPosition
from ..board.rules cimport Rules
from ..searches.search cimport GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from ..board.state cimport State

from .skills import ORDINARY, STYLES, styles_with

cdef enum:
    STYLE_COUNT = 8
    LOGGED_GAMES = 128

cdef double SURE = 0.99  # a game that the network is this sure of counts as won, which saves a third of the work

EVEN_ODDS = BEST_LOG_ODDS

cdef struct Result:
    float won
    uint32_t positions  # 0 until it has been played

# In one word, so that no thread can read half of what another writes.
cdef union Played:
    uint64_t whole
    Result parts

cdef struct Tally:
    State start
    Played* log
    double wins
    double latest  # added once the game has been played from every start


cdef double guess(
    const Rules* rules, Network network, const State* state, const Sums* sums, double slope, double shift
) noexcept nogil:
    cdef double log_odds = BEST_LOG_ODDS - score(rules, network.weights, state, sums) / <double>MOVE_SCORE
    return 1 / (1 + exp(-slope * log_odds - shift)) if state.cards_left else 1


def guessed_chance(PackedPosition position not None, Network network not None, skill=ORDINARY):
    """By the network alone."""
    cdef Sums sums
    sum_cards(&position.rules, network.weights, &position.settled, &sums)
    return guess(&position.rules, network, &position.settled, &sums, skill.slope, skill.shift)


cdef Style checked(style) except *:
    if not 0 < style.look <= LONGEST_LOOK:
        raise ValueError(f"a look is from 1 to {LONGEST_LOOK} positions")
    return style._asdict()


@cython.final
cdef class GameLog:
    """How the games from number `first` on came out, for one start and one skill, and the positions that each took."""

    cdef int64_t first
    cdef Played games[LOGGED_GAMES]

    def __init__(self, int64_t first):
        self.first = first

    cdef Played* from_game(self, int64_t game) noexcept:
        return self.games + (game - self.first)


@cython.final
cdef class Playouts(Search):
    """Plays the games numbered `games` from each of `starts`, which have `root`'s rules.

    After `horizon` decisions the network judges the rest of a game. It sees no tactics, so the horizon must be
    far. A game's number gives its style and its whims, so all starts are tried by the same players.
    A game that is in its start's log is counted as it was played, positions and all.
    """

    cdef Network network
    cdef list starts, logs
    cdef Player* player
    cdef Tally* tallies
    cdef Style styles[STYLE_COUNT]
    cdef double slope, shift
    cdef int horizon, look, count, next_start
    cdef int64_t first_game, game, last_game

    def __init__(
        self, PackedPosition root, starts, Network network not None, games, int horizon=INT_MAX, skill=ORDINARY, logs=()
    ):
        cdef PackedPosition start
        cdef GameLog log
        self.logs = list(logs)
        for log in self.logs:
            if log is None or not log.first <= games.start <= games.stop <= log.first + LOGGED_GAMES:
                raise ValueError("not a log of these games")
        self.starts, self.network, self.horizon = list(starts), network, horizon
        for start in self.starts:
            if start is None or memcmp(&start.rules, &self.rules, sizeof(Rules)):
                raise ValueError("not a position under these rules")
        self.count, self.first_game, self.game, self.last_game = len(self.starts), games.start, games.start, games.stop
        self.status, self.line, self.slope, self.shift = RUNNING, None, skill.slope, skill.shift
        for index, style in zip(range(STYLE_COUNT), styles_with(skill), strict=True):
            self.styles[index] = checked(style)
            self.look = max(self.look, style.look)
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
            self.play_once(&self.tallies[self.next_start])
            self.next_start += 1
            if self.next_start == self.count:
                for index in range(self.count):
                    self.tallies[index].wins += self.tallies[index].latest
                self.next_start = 0
                self.game += 1
        return GAVE_UP

    cdef bint allocate(self) noexcept nogil:
        cdef int index
        if not self.resize(<void**>&self.tallies, 0, self.size()):
            return False
        self.player = <Player*>(self.tallies + self.count)
        set_up(self.player, &self.rules, self.look)
        with gil:
            for index in range(self.count):
                self.tallies[index].start, self.tallies[index].wins = (<PackedPosition>self.starts[index]).settled, 0
                self.tallies[index].log = NULL
                if index < len(self.logs):
                    self.tallies[index].log = (<GameLog>self.logs[index]).from_game(self.first_game)
        return True

    cdef size_t size(self) noexcept nogil:
        return self.count * sizeof(Tally) + player_size(self.look)

    cdef void play_once(self, Tally* tally) noexcept nogil:
        cdef Played played
        played.whole = tally.log[self.game - self.first_game].whole if tally.log else 0
        if not played.whole:
            self.player.positions = 0
            played.parts.won = <float>self.play(&tally.start)
            played.parts.positions = <uint32_t>self.player.positions
            if tally.log:
                tally.log[self.game - self.first_game].whole = played.whole
        tally.latest = played.parts.won
        self.positions += played.parts.positions

    cdef double play(self, const State* start) noexcept nogil:
        cdef const State* state = &self.player.ideas[0].state
        cdef const Idea* chosen
        cdef Sums sums
        cdef int decisions = 0
        self.player.positions += 1
        sit_down(self.player, start, &self.styles[<uint64_t>self.game % STYLE_COUNT], self.game)
        sum_cards(&self.rules, self.network.weights, state, &sums)
        while state.cards_left and decisions < self.horizon:
            if not decide(self.player):
                return 0
            chosen, decisions = &self.player.ideas[self.player.chosen], decisions + 1
            update_sums(&self.rules, self.network.weights, state, &sums, &chosen.state, chosen.moved, &sums)
            play_chosen(self.player)
            if guess(&self.rules, self.network, state, &sums, self.slope, self.shift) > SURE:
                return 1
        return guess(&self.rules, self.network, state, &sums, self.slope, self.shift)

    def __dealloc__(self):
        self.discard(<void**>&self.tallies, self.size())


def simulated_game(PackedPosition start not None, uint64_t game, style=None):
    """The line that the player makes in a numbered game, won or not. By default the number gives the style."""
    cdef Style own = checked(style or STYLES[game % STYLE_COUNT])
    cdef Player* player = <Player*>malloc(player_size(own.look))
    cdef int at
    cdef list line = []
    if not player:
        raise MemoryError
    try:
        set_up(player, &start.rules, own.look)
        sit_down(player, &start.settled, &own, game)
        while player.ideas[0].state.cards_left and decide(player):
            at, decided = player.chosen, len(line)
            while at:
                line.insert(decided, player.ideas[at].move)
                at = player.ideas[at].parent
            play_chosen(player)
    finally:
        free(player)
    return Line(line)
