"""Estimates the simulated player's chance to win, by letting it play. No verdict rests on it."""

cimport cython
from libc.limits cimport INT_MAX
from libc.math cimport exp
from libc.stdint cimport int64_t, uint64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp

from ..board.bits cimport scramble
from ..board.lines cimport Line
from ..evaluation.network cimport BEST_LOG_ODDS, MOVE_SCORE, Network, Sums, score, sum_cards, update_sums
from .game_log cimport GameLog, Played, Result, key_for, note, recall
from .judging cimport Style
from .player cimport LONGEST_LOOK, Idea, Player, decide, play_chosen, player_size, set_up, sit_down, think_afresh
from ..board.position cimport PackedPosition
from ..board.rules cimport DECK, Rules
from ..searches.search cimport GAVE_UP, OUT_OF_MEMORY, RUNNING, Search, Status
from ..board.state cimport State

from .skills import ORDINARY, STYLES, styles_with

cdef enum:
    STYLE_COUNT = 8
    MOST_GAINS = 2 * DECK + 1  # each lowers `work_left`

cdef double SURE = 0.99  # a game that the network is this sure of counts as won, which saves a third of the work

EVEN_ODDS = BEST_LOG_ODDS

cdef struct Tally:
    State start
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
    look, whim, haste, home, cell, column, untidy, blocking, buried, stranded = style
    if not 0 < look <= LONGEST_LOOK:
        raise ValueError(f"a look is from 1 to {LONGEST_LOOK} positions")
    return Style(look, whim, haste, home, cell, column, untidy, blocking, buried, stranded)


@cython.final
cdef class Playouts(Search):
    """Plays the games numbered `games` from each of `starts`, which have `root`'s rules.

    A game's number gives its style and its whims, so all starts are tried by the same players. After each lasting gain
    the player thinks afresh, so games from neighbouring starts that meet there go on alike. The `log` then has the
    rest, which is counted as it was played, positions and all.

    For tuning, the network judges the rest of a game after `horizon` decisions.
    """

    cdef Network network
    cdef list starts
    cdef GameLog log
    cdef uint64_t salt  # for the rules, the skill and the network
    cdef Player* player
    cdef Tally* tallies
    cdef Style styles[STYLE_COUNT]
    cdef double slope, shift
    cdef int horizon, look, count, next_start
    cdef int64_t first_game, game, last_game

    def __init__(
        self, PackedPosition root, starts, Network network not None, games, int horizon=INT_MAX, skill=ORDINARY,
        GameLog log=None,
    ):
        cdef PackedPosition start
        if log is not None and horizon != INT_MAX:
            raise ValueError("a log holds only whole games")
        self.log, self.salt = log, scramble(hash((root.key[DECK:], skill, network)) & 0xFFFFFFFFFFFFFFFF)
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
            self.tallies[self.next_start].latest = self.play(&self.tallies[self.next_start].start)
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
        return True

    cdef size_t size(self) noexcept nogil:
        return self.count * sizeof(Tally) + player_size(self.look)

    cdef double play(self, const State* start) noexcept nogil:
        cdef Player* player = self.player
        cdef const State* state = &player.ideas[0].state
        cdef const Idea* chosen
        cdef Sums sums
        cdef Played rest
        cdef uint64_t keys[MOST_GAINS]
        cdef int64_t taken[MOST_GAINS]
        cdef int gains = 0, decisions = 0
        cdef uint64_t seed = scramble(self.game + 1)
        cdef double chance
        player.positions, player.idle = 0, 0
        while True:
            if not player.idle:
                keys[gains] = key_for((state if gains else start).hash ^ self.salt, self.game)
                if self.log is not None and recall(self.log, keys[gains], &rest):
                    break
                if not gains:
                    sit_down(player, start, &self.styles[<uint64_t>self.game % STYLE_COUNT], 0)
                    sum_cards(&self.rules, self.network.weights, state, &sums)
                think_afresh(player, state.hash ^ seed)
                taken[gains], gains = player.positions, gains + 1
            rest.parts = Result(not state.cards_left, 0)
            if not state.cards_left or not decide(player):
                break
            chosen, decisions = &player.ideas[player.chosen], decisions + 1
            update_sums(&self.rules, self.network.weights, state, &sums, &chosen.state, chosen.moved, &sums)
            play_chosen(player)
            chance = guess(&self.rules, self.network, state, &sums, self.slope, self.shift)
            if chance > SURE or decisions >= self.horizon:
                rest.parts.won = 1 if chance > SURE else chance
                break
        player.positions += rest.parts.positions
        self.positions += player.positions + 1
        while gains and self.log is not None:
            gains -= 1
            rest.parts.positions = player.positions - taken[gains]
            note(self.log, keys[gains], rest)
        return rest.parts.won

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
