"""Why a call is made: its name at the table, and what it asks of partner."""

from enum import Enum, StrEnum, unique


class Demand(StrEnum):
    """What a call asks of partner, in the words that explain it."""

    NOTHING = ""
    STOP = "Partner usually passes."
    GAME_TRY = "Invites game."
    SLAM_TRY = "Invites slam."
    TAKE_OUT = "Asks partner to bid a suit."
    ONE_ROUND = "Forcing: partner must bid."
    GAME = "Forcing to game."


@unique
class Purpose(Enum):
    OPENING = "Opening bid"
    NT_OPENING = "Opening bid in no trumps"
    STRONG_CLUB = "Strong opening, not about clubs", Demand.ONE_ROUND
    PRE_EMPT = "Pre-empt, weak with a long suit"

    NEGATIVE = "Weak reply, not about diamonds", Demand.ONE_ROUND
    POSITIVE = "Positive reply", Demand.GAME
    STRONG_SUIT = "The strong hand's suit", Demand.GAME
    STRONG_NT = "The strong hand is flat"

    RESPONSE = "Response in a new suit", Demand.ONE_ROUND
    PASSED_RESPONSE = "Response by a passed hand"
    NT_RESPONSE = "Response with no better bid"
    JUMP_SHIFT = "Jump in a new suit", Demand.GAME
    RAISE = "Raise"
    JUMP_RAISE = "Jump raise", Demand.GAME_TRY

    SECOND_SUIT = "Second suit"
    REVERSE = "Second suit with extra strength", Demand.ONE_ROUND
    REBID = "Same suit again"
    JUMP_REBID = "Jump in the same suit", Demand.GAME_TRY
    NT_REBID = "Rebid in no trumps"

    OVERCALL = "Overcall"
    NT_OVERCALL = "Overcall in no trumps"
    TAKEOUT = "Takeout double, short in their suit or strong", Demand.TAKE_OUT
    ANSWER = "Best suit, in answer to the double"
    JUMP_ANSWER = "Jump in answer to the double", Demand.GAME_TRY
    PENALTY_PASS = "Leaves the double in, with long, strong trumps"

    NEW_SUIT = "New suit"
    FORCING_SUIT = "New suit", Demand.ONE_ROUND
    CHOICE_OF_GAMES = "Looking for the best game", Demand.GAME
    NO_TRUMPS = "Suggests no trumps"
    PREFERENCE = "Chooses a trump suit"
    SIGN_OFF = "To play", Demand.STOP
    COMPETE = "Competing for the contract", Demand.STOP
    INVITATION = "Nearly enough for game", Demand.GAME_TRY
    GAME = "Game bid"
    SLAM_TRY = "Nearly enough for slam", Demand.SLAM_TRY
    SLAM_REFUSAL = "Not enough for slam", Demand.STOP
    SLAM = "Small slam, for twelve tricks"
    GRAND_SLAM = "Grand slam, for all thirteen tricks"
    PENALTY = "Penalty double, expecting the contract to fail"

    NO_OPENING = "No opening bid"
    TOO_WEAK = "Too weak to respond"
    NO_BID = "Nothing suitable to bid"
    CONTENT = "Content with this contract"
    FORCED = "The best bid available"

    NATURAL = "Natural bid"
    CUE_BID = "The opponents' suit, showing strength", Demand.ONE_ROUND
    REDOUBLE = "Redouble, expecting the contract to make"
    BROKEN_FORCE = "Against the system, which calls for a bid here"

    def __init__(self, words: str, demand: Demand = Demand.NOTHING) -> None:
        self.words = words
        self.demand = demand

    @property
    def is_artificial(self) -> bool:
        """Whether a bid says nothing about the suit that it names."""
        return self in (Purpose.STRONG_CLUB, Purpose.NEGATIVE, Purpose.CUE_BID)

    @property
    def counts_shape(self) -> bool:
        """Whether a suit bid is explained with its points for shape, as trumps are settled."""
        return self in _TRUMPS_SETTLED


_TRUMPS_SETTLED = (
    *(Purpose.RAISE, Purpose.JUMP_RAISE, Purpose.JUMP_ANSWER, Purpose.COMPETE),
    *(Purpose.INVITATION, Purpose.GAME, Purpose.SLAM, Purpose.GRAND_SLAM, Purpose.NATURAL),
)
