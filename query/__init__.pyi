from .blackjack.cache import RuleArguments as RuleArguments, Rules as Rules
from .blackjack.drop_in import recommended_action as recommended_action
from .blackjack.game import Blackjack as Blackjack, StrategyChart as StrategyChart
from .blackjack.results import (
    CountIndices as CountIndices,
    CountRating as CountRating,
    Decision as Decision,
    Departure as Departure,
    Edge as Edge,
    IndexPlay as IndexPlay,
    InsuredHand as InsuredHand,
    RuleChange as RuleChange,
)
from .blackjack.review import (
    BlackjackMistake as BlackjackMistake,
    BlackjackReview as BlackjackReview,
)
from .blackjack.simulation.plan import SimulationOptions as SimulationOptions
from .blackjack.simulation.results import (
    BankrollRisk as BankrollRisk,
    ResultAtCount as ResultAtCount,
    Simulation as Simulation,
)
from .book import Book as Book, open_book as open_book
from .errors import (
    BookError as BookError,
    DamagedBookError as DamagedBookError,
    InputError as InputError,
    MissingTableError as MissingTableError,
    OddsbookError as OddsbookError,
)
from .holdem.game import Holdem as Holdem
from .holdem.icm import Icm as Icm
from .holdem.push_fold import PushFold as PushFold, PushFoldHand as PushFoldHand
from .holdem.range_view import HandEquity as HandEquity, RangeView as RangeView
from .holdem.results import (
    EquityChart as EquityChart,
    Opponent as Opponent,
    PlayerEquity as PlayerEquity,
    Showdown as Showdown,
)
from .holdem.three_handed import SpotRange as SpotRange, ThreeHandedPushFold as ThreeHandedPushFold
from .output.sheets.sheet import Sheet as Sheet
from .verify.results import (
    Problem as Problem,
    Verification as Verification,
    VerifiedFile as VerifiedFile,
)
from .video_poker.autoplay import Autoplay as Autoplay
from .video_poker.bankroll.results import (
    BankrollNeed as BankrollNeed,
    LineChance as LineChance,
    Outlook as Outlook,
    Percentile as Percentile,
    ResultDistribution as ResultDistribution,
)
from .video_poker.game import VideoPoker as VideoPoker
from .video_poker.progressive import (
    HoldChange as HoldChange,
    MeterLevel as MeterLevel,
    Progressive as Progressive,
)
from .video_poker.reading.changes import PaytableChanges as PaytableChanges
from .video_poker.results import (
    GameReturn as GameReturn,
    GameSummary as GameSummary,
    Hold as Hold,
    LineReturn as LineReturn,
)
from .video_poker.results_so_far import LineCount as LineCount
from .video_poker.review.results import (
    ErrorCounts as ErrorCounts,
    GameScore as GameScore,
    Mistake as Mistake,
    Review as Review,
)
from .video_poker.strategy.results import (
    CardComparison as CardComparison,
    CardDeparture as CardDeparture,
    CardDifference as CardDifference,
    CardLine as CardLine,
    LineCost as LineCost,
    StrategyCard as StrategyCard,
)
from .video_poker.sweep import SweepPoint as SweepPoint
from .video_poker.variants.multi_strike import (
    MultiStrike as MultiStrike,
    StrikeLevel as StrikeLevel,
)
from .video_poker.variants.ultimate_x import UltimateX as UltimateX
