"""Every figure that the coach's judgement rests on, with its reason. Chances are from 0 to 1."""

# Differences in chance
NEGLIGIBLE = 0.05  # luck alone often makes as much, between two estimates from GAMES games
DIP = 0.1  # a fall that a player notices, and wants a reason for if it follows a hint
CLEARLY_SAFER = 0.15  # between the ends of two plans; luck seldom makes as much
RISKY = 0.2  # what a move must throw away to be faulted: nine such faults in ten hold for another player too
RECKLESS = 0.35  # and to be a mistake
TRAP_COST = 0.3  # that a drill's trap must throw away, so that luck cannot have made it a fault
MOST_OF_IT = 0.25  # where every chance is small, a best move must also keep all but this share of it

# Levels of chance
EASY = 0.95  # no plan can be much safer, so length decides
HARD = 0.2  # a player who loses from no better than this has only done what most would
HOPELESS = 0.1  # luck would decide between plans, so a stronger player is asked

# Differences in length, in moves
INACCURACY, MISTAKE = 2, 5  # one move may be the search's own noise; five never is
CLEARLY_SHORTER = 2  # between two lines that were searched alike
CLEARLY_LONGER = 4  # than the top hint, whose beam is wider than its rivals'
FAR_BEHIND = 8  # after which a rival's line is likelier to be the search's fault than the move's

# Simulated games
FEWEST_GAMES = 8  # one in each style: enough to tell that a move is not the best
FEW_GAMES = 16  # enough to tell good from bad, and the fewest that a grade may rest on
GAMES = 64  # for a chance that is shown, which is then good to about 0.06
# The best of many noisy estimates is too high. So plans race in games of their own, which no shown chance uses.
FIRST_TRIAL_GAME = 4096

# Positions for a verdict
MOVE_QUOTA = 4000  # for each undecided move in the first round; each round allows four times more
STEP_QUOTA = 20_000  # for each step of a safest line
TRAP_QUOTA = 30_000  # for a move that seems risky

# Choosing a plan
GOAL_QUOTA = 40_000  # positions, which is enough to see every way from nearly any position
# The rounds of a race: the games played by the end of each, and the most that take part. With the rest of the choice,
# they fill about two thirds of a default budget.
MOVE_ROUNDS = ((4, 16), (FEW_GAMES, 7), (2 * FEW_GAMES, 3))
PLAN_ROUNDS = ((4, 16), (FEW_GAMES, 6), (2 * FEW_GAMES, 3))
ONWARD_ROUNDS = ((4, 8), (FEW_GAMES, 2))  # between the plans that go on from a player's move, which differ less
MORE_RACED = 3  # moves than there are hints to fill
MOST_SUSPECTED = 3  # of the moves that look both tempting and costly
MOST_FOR_LAST_VERDICTS = 250_000  # positions. Those of a hard proof take five times as long as a simulated game's.
MOST_ONWARD = 4  # plans that go on from the safest single move
HOPELESS_GAP = 0.25  # a first move with this much less chance than that one seldom wins the race, so it is left out
CHANCE_PER_MOVE = 0.012  # what a plan may give up for each move that it saves, so that hinted games stay short
FIRST_STEP_WEIGHT = 0.4  # of the chance after the first step, since a player may stray from a plan
LONE_HINT_WEIGHT = 1.4  # more for that chance in the coach's own choice, since many take one hint and go on alone
FEW_HINTS, FEW_HINTS_WEIGHT = 3, 0.8  # and for the chance after so many steps, since others take a few
STRONG_GAMES, STRONG_RACED = 8, 6  # the stronger player's games take three times as long
PASSING_QUOTA, LEADER_QUOTA = 2000, 60_000  # positions for the verdict at a plan's end: in passing, and once it leads
EASY_WIDTH, ENDING_WIDTH = 32, 24  # of the beams for an easy game's line, and for the line after a plan: a few ms each
LONGEST_PRESUMED = 7  # steps of a plan that a player may be presumed to see; some way on starts with nearly any move
LONGEST_OWN = 10  # steps of a player's own plan, as long as the coach's longest with its payoff

# Reading a deal
LIFTS_TRIED, OBSTACLE_POSITIONS = 6, 400_000  # the network's guess picks those few to be played
REAL_OBSTACLE = 0.1  # the least that lifting its cards must gain

# Fitting a player
UNLIKELY = 0.03  # a move with less likelihood draws no warning: together they are under a tenth of a person's moves
LIKELY = 0.2  # enough to speak up before the move is made, of which at most a few can have as much
MOST_EXPECTED = 5  # moves, which hold the player's own nine times in ten
# The win rates below which plans are kept short, each with the steps that such a player can hold in mind.
SHORT_PLANS = ((0.4, 4), (0.6, 6))
LONGEST_STAGE, LONGEST_FOR_BEGINNER, BEGINNER = (
    9,
    6,
    0.6,
)  # steps that are told at once, and the win rate that parts them
CHANCE_PER_EXTRA_STEP = 0.12  # what a longer plan must gain for each further step

# Summing up a game
PAR_POSITIONS = 1_500_000  # the same for a rating and a review, so that they give one deal one par
LONGEST_LESSON = 6  # moves, about what a player can hold in mind
NEARLY_ALL = 0.85  # of the greatest fall in the chance, which is enough for a lesson if fewer moves hold it
GRADED_SHARE = 0.8  # of the moves at stake; with fewer grades, an accuracy can be ten points out


def safety(first: float, end: float) -> float:
    """Of a plan, by the chance after its first step and at its end. A first step is worth nothing past the end."""
    return end + FIRST_STEP_WEIGHT * min(first, end)
