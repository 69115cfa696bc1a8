"""What the two networks take and give. Training is held to the same figures."""

PADDING = (128, 128, 128)  # the colour beyond a picture's edge

# The finder looks at a whole picture of about this many pixels. For each square of it, it says whether a card or an
# empty place is there, and how wide.
FINDER_PIXELS, FINDER_STRIDE = 400_000, 16
COVERED, FOUND_WIDTH = range(2)
FOUND_UNIT = 40  # a width is the logarithm of its ratio to this

# The reader looks at a board whose cards are about this wide. It marks each card at the middle of its top edge,
# ANCHOR card widths down, with a blob of this spread in pixels.
CARD_WIDTH, ANCHOR = 72, 0.1
STRIDE_X, STRIDE_Y, SPREAD_X, SPREAD_Y = 8, 4, 9.0, 2.6
CARD, EMPTY_PLACE, FIRST_IN_PILE, WIDTH = range(4)
RANKS, SUITS, CHANNELS = slice(4, 17), slice(17, 21), 21
SIDE_UNIT = 32  # each side of an input is a multiple of this
