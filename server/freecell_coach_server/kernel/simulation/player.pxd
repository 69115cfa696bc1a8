"""A simulated ordinary player, who follows the usual advice, looks a little way ahead, and never undoes.

It judges in whole numbers and draws its whims from a seed, so a game is the same on every machine.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from ..board.bits cimport Cards, holds, only, scramble
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.rules cimport DECK, Rules
from ..board.state cimport (
    HOME, Move, State, card_of, copy_state, hash_after, play, safe_cards, step, target_of, work_left
)
from .judging cimport Style, points_for, quiet_gain

cdef enum:
    LONGEST_LOOK = 4000
    MEMORY_BITS = 11
    PATIENCE = 25  # decisions that achieve nothing lasting, after which it gives up
    WON = 1 << 17  # the liking for a win
    # An idea's rank is its liking, and then its number reversed, so that the greatest is the first of the best.
    NUMBER_BITS = 13
    NUMBERS = 1 << NUMBER_BITS
    CONSIDERED = -WON * NUMBERS + NUMBERS - 1  # the rank of one that has been followed up

# A position that the player has thought of. Most are reached by a *quiet* move, in which no card goes home or comes
# back. Those are judged from the position before, and only built if they are followed up or chosen.
cdef struct Idea:
    uint64_t hash
    int points
    int parent
    int depth
    Move move
    bint built  # the fields below are filled in
    Cards moved  # since the position on the table
    State state

cdef struct Player:
    Rules rules
    const Style* style
    uint64_t random
    int64_t positions
    int chosen  # the idea that it last liked best
    int work  # that is left on the table
    int idle  # decisions since it last achieved anything lasting
    # Hashes, mixed with a new stamp for each game and each decision so that the tables need no clearing.
    # A clash overwrites: the player forgets a position, as people do.
    uint64_t stamps, game_stamp, decision_stamp
    uint64_t visited[1 << MEMORY_BITS]
    uint64_t imagined[1 << MEMORY_BITS]
    Idea* ideas  # the first is the position on the table
    int* ranks


cdef inline size_t player_size(int look) noexcept nogil:
    """With room for the ideas of any style that looks no further."""
    return sizeof(Player) + (look + MAX_MOVES + 1) * (sizeof(Idea) + sizeof(int))


cdef inline void set_up(Player* player, const Rules* rules, int look) noexcept nogil:
    """For a block of `player_size(look)`."""
    memset(player, 0, sizeof(Player))
    player.rules, player.ideas = rules[0], <Idea*>(player + 1)
    player.ranks = <int*>(player.ideas + look + MAX_MOVES + 1)


cdef inline uint64_t new_stamp(Player* player) noexcept nogil:
    player.stamps += 1
    return scramble(player.stamps)


cdef inline void remember(Player* player, uint64_t hash) noexcept nogil:
    player.visited[hash >> (64 - MEMORY_BITS)] = hash ^ player.game_stamp


cdef inline bint is_new(Player* player, uint64_t hash) noexcept nogil:
    """Notes a position, unless the player has been there or has already thought of it."""
    cdef size_t slot = hash >> (64 - MEMORY_BITS)
    if (player.visited[slot] == hash ^ player.game_stamp) | (player.imagined[slot] == hash ^ player.decision_stamp):
        return False
    player.imagined[slot] = hash ^ player.decision_stamp
    return True


cdef inline int liking_for(Player* player, const Idea* idea) noexcept nogil:
    player.random = player.random * 6364136223846793005ULL + 1442695040888963407ULL
    # The difference of two draws, so that small misjudgements are commoner than large ones.
    cdef int whim = (<int>(player.random >> 56) - <int>(player.random >> 48 & 255)) * player.style.whim // 256
    return WON if idea.built and not idea.state.cards_left else idea.points - player.style.haste * idea.depth + whim


cdef inline void think_afresh(Player* player, uint64_t seed) noexcept nogil:
    """Forgets where it has been, and draws new whims."""
    player.random, player.game_stamp = scramble(seed + 1), new_stamp(player)
    remember(player, player.ideas[0].state.hash)


cdef inline void sit_down(Player* player, const State* start, const Style* style, uint64_t seed) noexcept nogil:
    cdef Idea* table = &player.ideas[0]
    player.style, player.work, player.idle = style, work_left(&player.rules, start), 0
    copy_state(start, &table.state)
    table.points = points_for(&player.rules, style, start, only(DECK) - 1)
    table.depth, table.built, table.moved = 0, True, 0
    think_afresh(player, seed)


cdef inline const Idea* build(Player* player, int number) noexcept nogil:
    cdef Idea* idea = &player.ideas[number]
    if not idea.built:
        copy_state(&player.ideas[idea.parent].state, &idea.state)
        idea.moved, idea.built = player.ideas[idea.parent].moved | play(&idea.state, idea.move), True
    return idea


cdef inline int follow_up(Player* player, int at, int count) noexcept nogil:
    """Adds an idea for each move from idea `at` to a new position. Returns how many ideas there then are."""
    cdef const Rules* rules = &player.rules
    cdef const Style* style = player.style
    cdef const Idea* parent = build(player, at)
    cdef const State* state = &parent.state
    cdef Move moves[MAX_MOVES]
    cdef Move move
    cdef Idea* idea = &player.ideas[count]
    cdef Cards moved, safe = safe_cards(rules, state)
    # What the card of a quiet move cannot rest on. Where a safe card is already waiting, any move sends it home.
    cdef Cards loud = ~<Cards>0 if safe & (state.tops | state.in_cells) else safe | only(HOME)
    cdef int gain, listed = list_moves(rules, state, moves)
    player.positions += listed
    for move in moves[:listed]:
        idea.built = holds(loud, state.rests_on[card_of(move)]) or target_of(move) == HOME
        moved = step(rules, state, move, &idea.state) if idea.built else 0
        idea.hash = idea.state.hash if idea.built else hash_after(state, move)
        if not is_new(player, idea.hash):
            continue
        if idea.built:
            gain = points_for(rules, style, &idea.state, moved) - points_for(rules, style, state, moved)
            idea.moved = parent.moved | moved
        else:
            gain = quiet_gain(rules, style, state, move)
        idea.points, idea.move, idea.parent, idea.depth = parent.points + gain, move, at, parent.depth + 1
        player.ranks[count] = liking_for(player, idea) * NUMBERS + NUMBERS - 1 - count
        idea, count = idea + 1, count + 1
    return count


cdef inline int look_ahead(Player* player) noexcept nogil:
    """Follows up what it likes best until its look is spent. Returns its liking for the best that it saw.

    That idea is then built and `chosen`, which is 0 if it has no new move.
    """
    cdef int* ranks = player.ranks
    cdef int index, at, count = 1, most = NUMBERS - 1, best = CONSIDERED
    player.decision_stamp = new_stamp(player)
    while count <= player.style.look and most != CONSIDERED and best < WON * NUMBERS:
        at = ~most & (NUMBERS - 1)
        ranks[at], most = CONSIDERED, CONSIDERED
        count = follow_up(player, at, count)
        for index in range(count):
            most = max(most, ranks[index])
        best = max(best, most)
    player.chosen = ~best & (NUMBERS - 1)
    build(player, player.chosen)
    return best >> NUMBER_BITS


cdef inline bint decide(Player* player) noexcept nogil:
    """Chooses the best position that it sees. False if it has no new move, or gives up."""
    look_ahead(player)
    cdef int work = work_left(&player.rules, &player.ideas[player.chosen].state)
    player.idle, player.work = 0 if work < player.work else player.idle + 1, work
    return player.chosen and player.idle <= PATIENCE


cdef inline void play_chosen(Player* player) noexcept nogil:
    cdef int at = player.chosen
    copy_state(&player.ideas[at].state, &player.ideas[0].state)
    player.ideas[0].points = player.ideas[at].points
    while at:
        remember(player, player.ideas[at].hash)
        at = player.ideas[at].parent
