"""A lower bound on the moves, other than to a foundation, that any win needs.

A card that rests on another has a link to it, and is named for that link. A move cuts one link at most: that of the
deepest card carried. Call the cards that lie in sequence a group (each card alone, without supermoves). Before a card
goes home, the card that rests on it has gone home or been cut from it, and so has the base of each group above it,
since nothing else can carry a base away.

The loose game keeps those conditions and the order of each suit, and forgets the rest: what is cut free needs no place
to go. The links that a real win cuts therefore win the loose game, and the fewest that do are the bound.

By the player's count a card goes home free only after the cards that autoplay waits for. One that lies over such a card
must be moved, if only to its foundation. Any card may instead be sent home by hand, which is a move like a cut. So a
card has a link for that too, unless a cut that it has anyway could be that very move.
"""

from libc.stdint cimport uint64_t

from .bits cimport CLUBS, Cards, count_cards, lower_in_suit, lowest_card, only, scramble
from .rules cimport BY_HORNE, DECK, EVERY_CARD, Rules
from .state cimport FLOOR, State, in_sequence

cdef enum:
    MOST_TRIES = 20000  # half a millisecond
    SOME_WAY = 63  # a bit that is no card's, so that a win with no cuts is not the empty set

cdef struct Blocks:
    Cards over[DECK + 1]  # for each card, the links that it waits for; none for the number past the deck
    Cards awaits[DECK + 1]  # the cards of other suits that it waits for, unless its own link is cut
    Cards by_hand  # those whose link is only for that, and holds no card down
    bint player_count
    Cards forced  # bases that lie over a card that they wait for, and must be cut whatever else is

# A position of the loose game, in which the forced links are already cut.
cdef struct Loose:
    Cards lying  # not yet home; a card that neither waits nor is waited for is left out
    Cards linked


cdef inline Cards awaited(const Rules* rules, int card) noexcept nogil:
    """The cards of the other colour that must be home before this one can get there at no cost."""
    if not rules.player_count or rules.by_suit or rules.settling == EVERY_CARD or card < 8:
        return 0
    cdef int opposite = card if rules.settling == BY_HORNE else card - 4
    return lower_in_suit(opposite ^ 1) | lower_in_suit(opposite ^ 2)


cdef inline Loose find_blocks(const Rules* rules, const State* state, Blocks* blocks) noexcept nogil:
    cdef Cards bases, link, beneath, awaits, waiting = 0, linked = 0, forced = 0, by_hand = 0, cards = state.in_cells
    cdef int column, card
    cdef bint carried, must_move, over_own_suit
    for column in range(rules.columns):
        card, beneath, bases, link = state.top[column], state.pile[column], 0, 0
        while card != FLOOR:
            awaits = awaited(rules, card)
            blocks.over[card], blocks.awaits[card] = bases | link, awaits
            waiting |= <Cards>(bases | link != 0) << card
            beneath ^= only(card)
            carried = in_sequence(rules, state, card) & (not rules.single_cards)
            over_own_suit = (beneath & lower_in_suit(card) != 0) & (not carried)
            must_move = over_own_suit | (beneath & awaits != 0) & (not carried)
            forced |= <Cards>must_move << card
            by_hand |= <Cards>((awaits != 0) & (over_own_suit | (beneath == 0))) << card
            link = <Cards>((beneath != 0) & (not must_move)) << card
            linked |= link
            bases |= 0 if carried else link
            card = state.rests_on[card]
    while cards and rules.player_count:
        card = lowest_card(cards)
        cards &= cards - 1
        blocks.over[card], blocks.awaits[card] = 0, awaited(rules, card)
        by_hand |= <Cards>(blocks.awaits[card] != 0) << card
    blocks.over[DECK], blocks.awaits[DECK], blocks.forced, blocks.by_hand = 0, 0, forced, by_hand
    blocks.player_count = rules.player_count
    return Loose(waiting | linked | by_hand, linked | by_hand)


cdef inline Cards holding_up(const Blocks* blocks, Loose game, int card) noexcept nogil:
    """The links that keep a card from going home, once it is the next of its suit."""
    if not blocks.player_count:
        return blocks.over[card] & game.linked
    return (blocks.over[card] | <Cards>(blocks.awaits[card] & game.lying != 0) << card) & game.linked


cdef inline int next_of(Cards lying, int suit) noexcept nogil:
    return lowest_card(lying & CLUBS << suit | only(DECK))


cdef inline Loose play_on(const Blocks* blocks, Loose game, int suit) noexcept nogil:
    """Sends home all that can go, and tries `suit` first. If any cards are left, that is a jam."""
    cdef int card, stuck = 0
    while stuck < 4:
        card = next_of(game.lying, suit)
        if card == DECK or holding_up(blocks, game, card):
            suit, stuck = (suit + 1) & 3, stuck + 1
        else:
            game.lying ^= only(card)
            game.linked &= game.lying
            stuck = 0
    return game


cdef inline Loose after_cutting(const Blocks* blocks, Loose game, Cards links, int suit) noexcept nogil:
    """For the links that hold up the next card of a suit."""
    cdef Cards lying = game.lying ^ only(next_of(game.lying, suit))
    return play_on(blocks, Loose(lying, (game.linked ^ links) & lying), suit)


cdef inline uint64_t loose_hash(const Blocks* blocks, Loose game) noexcept nogil:
    """Of what each card still waits for. Its 64 bits are trusted: a million games clash once in 30 million searches."""
    cdef uint64_t total = 1
    cdef Cards over, cards = game.lying
    while cards:
        over = holding_up(blocks, game, lowest_card(cards))
        total += scramble(over << 6 | lowest_card(cards)) if over else 0
        cards &= cards - 1
    return total


cdef inline int jams(const Blocks* blocks, Loose game) noexcept nogil:
    """In a jam, one of the links that the next cards wait for must be cut: count one, and cut them all."""
    cdef int suit, count = 0
    game = play_on(blocks, game, 0)
    while game.lying:
        count += 1
        for suit in range(4):
            game.linked &= ~holding_up(blocks, game, next_of(game.lying, suit))
        game = play_on(blocks, game, 0)
    return count


cdef inline Cards ways_out(const Blocks* blocks, Loose game, int cuts, Cards kept, int* tries) noexcept nogil:
    """The links of every least set that wins from a jam, if those have `cuts` links and none of the `kept`.

    With SOME_WAY added; so it is empty only if no such set, and no smaller one, wins. In a jam, one of the next cards
    goes home first, and every link that it waits for has then been cut: it tries each of them.
    When its tries run out it gives every link, which rules nothing out.
    """
    cdef Cards links, found, useful = 0
    cdef int later[4]
    cdef int suit, count = 0
    tries[0] -= 1
    if not game.lying:
        return only(SOME_WAY)
    if tries[0] < 0:
        return ~<Cards>0
    if not cuts:
        return 0
    # The ways out that take one cut go first: every set with that link has then been seen, so the rest can keep it.
    for suit in range(4):
        links = holding_up(blocks, game, next_of(game.lying, suit))
        if not links or links & kept:
            continue
        if links & (links - 1):
            later[count], count = suit, count + 1
            continue
        found = ways_out(blocks, after_cutting(blocks, game, links, suit), cuts - 1, kept, tries)
        useful |= found | links if found else 0
        kept |= links
    for suit in later[:count if cuts > 1 else 0]:
        links = holding_up(blocks, game, next_of(game.lying, suit))
        count = count_cards(links)
        if count <= cuts and not links & kept:
            found = ways_out(blocks, after_cutting(blocks, game, links, suit), cuts - count, kept, tries)
            useful |= found | links if found else 0
    return useful


cdef inline int lower_bound(const Rules* rules, const State* state) noexcept nogil:
    cdef Blocks blocks
    cdef Loose game = find_blocks(rules, state, &blocks)
    return count_cards(blocks.forced) + jams(&blocks, game)


cdef inline int tight_bound(const Rules* rules, const State* state) noexcept nogil:
    """Slower than `lower_bound`, and never weaker."""
    cdef Blocks blocks
    cdef Loose game = play_on(&blocks, find_blocks(rules, state, &blocks), 0)
    cdef int cuts = jams(&blocks, game), tries = MOST_TRIES
    while not ways_out(&blocks, game, cuts, 0, &tries):
        cuts += 1
    return count_cards(blocks.forced) + cuts
