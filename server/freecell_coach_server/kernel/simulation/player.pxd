"""A simulated ordinary player, who follows the usual advice, looks a little way ahead, and never undoes.

It judges in whole numbers and draws its whims from a seed, so a game is the same on every machine.
"""

from libc.stdint cimport int64_t, uint64_t
from libc.string cimport memset

from ..board.bits cimport Cards, holds, lowest_card, only, scramble
from ..board.moves cimport MAX_MOVES, list_moves
from ..board.rules cimport DECK, Rules, hosts_of
from ..board.state cimport CELL, Move, State, copy_state, in_sequence, step, work_left

cdef enum:
    LONGEST_LOOK = 4000
    MEMORY_BITS = 11
    PATIENCE = 25  # decisions that achieve nothing lasting, after which it gives up
    WON = 1 << 24
    CONSIDERED = -WON

# What a player cares for. The weights are in points, of which a free cell is worth about a hundred.
cdef struct Style:
    int look  # positions that it sees for each decision
    int whim  # the most by which it misjudges one, either way
    int haste  # against each move of a plan
    int home  # for a card on a foundation
    int cell  # for a free cell
    int column  # for an empty column
    int untidy  # against a card that is not built on the one beneath
    int blocking  # against a card over a lower one
    int buried  # against each card over one that a foundation needs next
    int stranded  # against a card in a cell that has no host in sight

cdef struct Idea:
    State state
    int disorder  # the points against its cards, kept up move by move
    Move move
    int parent
    int depth

cdef struct Player:
    Rules rules
    const Style* style
    uint64_t random
    int64_t positions
    int chosen  # the idea that it last liked best
    int idle  # decisions since it last achieved anything lasting
    # Hashes, mixed with a new stamp for each game and each decision so that the tables need no clearing.
    # A clash overwrites: the player forgets a position, as people do.
    uint64_t stamps, game_stamp
    uint64_t visited[1 << MEMORY_BITS]
    uint64_t imagined[1 << MEMORY_BITS]
    Idea* ideas  # the first is the position on the table
    int* liking


cdef inline size_t player_size(int look) noexcept nogil:
    """With room for the ideas of any style that looks no further."""
    return sizeof(Player) + (look + MAX_MOVES + 1) * (sizeof(Idea) + sizeof(int))


cdef inline void set_up(Player* player, const Rules* rules, int look) noexcept nogil:
    """For a block of `player_size(look)`."""
    memset(player, 0, sizeof(Player))
    player.rules, player.ideas = rules[0], <Idea*>(player + 1)
    player.liking = <int*>(player.ideas + look + MAX_MOVES + 1)


cdef inline uint64_t* entry_for(uint64_t* table, const State* state) noexcept nogil:
    return &table[state.hash >> (64 - MEMORY_BITS)]


cdef inline int disorder_of(const Player* player, const State* state, Cards cards) noexcept nogil:
    """The points against some cards. With each card in a column, `cards` must hold those above it."""
    cdef int card, points = 0
    cdef Cards beneath
    while cards:
        card = lowest_card(cards)
        if state.rests_on[card] >= CELL:
            cards &= cards - 1
            continue
        beneath = state.pile[state.column[card]]
        card = state.top[state.column[card]]
        while holds(cards, card):
            cards ^= only(card)
            beneath ^= only(card)
            points += player.style.untidy * ((beneath != 0) & (not in_sequence(&player.rules, state, card)))
            points += player.style.blocking * ((beneath & (only(card & ~3) - 1)) != 0)
            card = state.rests_on[card]
    return points


cdef inline int judge(Player* player, const Idea* idea) noexcept nogil:
    cdef const Style* style = player.style
    cdef const State* state = &idea.state
    cdef Cards cards = state.wanted & (only(DECK) - 1) & ~state.in_cells
    cdef int card, points = style.cell * state.free_cells + style.column * state.empty_columns
    points -= style.home * state.cards_left + idea.disorder + style.haste * idea.depth
    while cards:
        card = lowest_card(cards)
        cards &= cards - 1
        points -= style.buried * (state.height[state.column[card]] - state.level[card] - 1)
    cards = state.in_cells
    while cards:
        points -= style.stranded * (not hosts_of(&player.rules, lowest_card(cards)) & state.tops)
        cards &= cards - 1
    player.random = player.random * 6364136223846793005ULL + 1442695040888963407ULL
    # The difference of two draws, so that small misjudgements are commoner than large ones.
    points += (<int>(player.random >> 56) - <int>(player.random >> 48 & 255)) * style.whim // 256
    return points if state.cards_left else WON


cdef inline void sit_down(Player* player, const State* start, const Style* style, uint64_t seed) noexcept nogil:
    player.style, player.random, player.idle = style, scramble(seed + 1), 0
    player.stamps += 1
    player.game_stamp = scramble(player.stamps)
    copy_state(start, &player.ideas[0].state)
    player.ideas[0].depth, player.ideas[0].disorder = 0, disorder_of(player, start, only(DECK) - 1)
    entry_for(player.visited, start)[0] = start.hash ^ player.game_stamp


cdef inline int look_ahead(Player* player) noexcept nogil:
    """Follows up what it likes best until its look is spent. Returns its liking for the best that it saw.

    That idea is then `chosen`, which is 0 if it has no new move.
    """
    cdef Move moves[MAX_MOVES]
    cdef Move move
    cdef Idea* parent
    cdef Idea* idea
    cdef Cards moved
    cdef uint64_t stamp
    cdef int* liking = player.liking
    cdef int index, most, at = 0, count = 1, best = 0, best_liking = CONSIDERED
    player.stamps += 1
    stamp = scramble(player.stamps)
    player.liking[0] = 0
    while count <= player.style.look and player.liking[at] != CONSIDERED and best_liking != WON:
        parent, player.liking[at] = &player.ideas[at], CONSIDERED
        for move in moves[:list_moves(&player.rules, &parent.state, moves)]:
            idea = &player.ideas[count]
            moved = step(&player.rules, &parent.state, move, &idea.state)
            player.positions += 1
            if entry_for(player.visited, &idea.state)[0] == idea.state.hash ^ player.game_stamp:
                continue
            if entry_for(player.imagined, &idea.state)[0] == idea.state.hash ^ stamp:
                continue
            entry_for(player.imagined, &idea.state)[0] = idea.state.hash ^ stamp
            idea.move, idea.parent, idea.depth = move, at, parent.depth + 1
            idea.disorder = (
                parent.disorder + disorder_of(player, &idea.state, moved) - disorder_of(player, &parent.state, moved)
            )
            player.liking[count] = judge(player, idea)
            if player.liking[count] > best_liking:
                best, best_liking = count, player.liking[count]
            count += 1
        # In two passes, since the first has no branch to mispredict, and the compiler does several ideas at once.
        most = CONSIDERED
        for index in range(count):
            most = max(most, liking[index])
        at = 0
        while liking[at] != most:
            at += 1
    player.chosen = best
    return best_liking


cdef inline bint decide(Player* player) noexcept nogil:
    """Plays to the best position that it sees. False if it has no new move, or gives up."""
    look_ahead(player)
    cdef int at = player.chosen
    cdef Idea* idea = &player.ideas[at]
    cdef Idea* parent = &player.ideas[0]
    if not at:
        return False
    while at:
        entry_for(player.visited, &player.ideas[at].state)[0] = player.ideas[at].state.hash ^ player.game_stamp
        at = player.ideas[at].parent
    player.idle += 1
    if work_left(&player.rules, &idea.state) < work_left(&player.rules, &parent.state):
        player.idle = 0
    copy_state(&idea.state, &parent.state)
    parent.disorder = idea.disorder
    return player.idle <= PATIENCE
