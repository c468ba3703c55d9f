from .blackjack.drop_in import recommended_action as recommended_action
from .blackjack.game import Blackjack as Blackjack, RuleArguments as RuleArguments, Rules as Rules
from .blackjack.lookups.chart_rows import StrategyChart as StrategyChart
from .blackjack.lookups.results import (
    CellCost as CellCost,
    CountIndices as CountIndices,
    CountRating as CountRating,
    Decision as Decision,
    Departure as Departure,
    Deviation as Deviation,
    Edge as Edge,
    IndexPlay as IndexPlay,
    InsuredHand as InsuredHand,
    RuleChange as RuleChange,
)
from .blackjack.lookups.review import (
    BlackjackMistake as BlackjackMistake,
    BlackjackReview as BlackjackReview,
)
from .blackjack.lookups.simulation import (
    BankrollRisk as BankrollRisk,
    ResultAtCount as ResultAtCount,
    Simulation as Simulation,
    Trip as Trip,
)
from .blackjack.parsing.bets import RampOptions as RampOptions
from .blackjack.parsing.chart_options import ChartOptions as ChartOptions
from .blackjack.parsing.simulation import SimulationOptions as SimulationOptions
from .book import Book as Book, open_book as open_book
from .cli.booklet_entries import read_booklet as read_booklet
from .errors import (
    BookError as BookError,
    DamagedBookError as DamagedBookError,
    InputError as InputError,
    MissingTableError as MissingTableError,
    OddsbookError as OddsbookError,
)
from .holdem.game import Holdem as Holdem
from .holdem.lookups.hand_equities import EquityChart as EquityChart
from .holdem.lookups.icm import Icm as Icm
from .holdem.lookups.push_fold import PushFold as PushFold, PushFoldHand as PushFoldHand
from .holdem.lookups.range_view import HandEquity as HandEquity, RangeView as RangeView
from .holdem.lookups.review.results import (
    AllInResult as AllInResult,
    GradedDecision as GradedDecision,
    HandReview as HandReview,
    SkippedHand as SkippedHand,
)
from .holdem.lookups.showdown import PlayerEquity as PlayerEquity, Showdown as Showdown
from .holdem.lookups.stack_chart import SpotStacks as SpotStacks, StackChart as StackChart
from .holdem.lookups.starting_hands import Opponent as Opponent
from .holdem.lookups.table_play import SpotRange as SpotRange, TablePushFold as TablePushFold
from .holdem.lookups.three_handed import ThreeHandedPushFold as ThreeHandedPushFold
from .output.sheets.booklet import Booklet as Booklet
from .output.sheets.sheet import Sheet as Sheet
from .verify.results import (
    Problem as Problem,
    Verification as Verification,
    VerifiedFile as VerifiedFile,
)
from .video_poker.game import VideoPoker as VideoPoker
from .video_poker.lookups.bankroll.results import (
    BankrollNeed as BankrollNeed,
    LineChance as LineChance,
    Outlook as Outlook,
    Percentile as Percentile,
    ResultDistribution as ResultDistribution,
)
from .video_poker.lookups.bankroll.trip import MachineTrip as MachineTrip
from .video_poker.lookups.play_results import Autoplay as Autoplay, LineCount as LineCount
from .video_poker.lookups.progressive import (
    HoldChange as HoldChange,
    MeterLevel as MeterLevel,
    Progressive as Progressive,
)
from .video_poker.lookups.results import (
    GameReturn as GameReturn,
    GameSummary as GameSummary,
    Hold as Hold,
    LineReturn as LineReturn,
)
from .video_poker.lookups.review.results import (
    ErrorCounts as ErrorCounts,
    GameScore as GameScore,
    Mistake as Mistake,
    Review as Review,
)
from .video_poker.lookups.strategy.printed_card import (
    CardDeparture as CardDeparture,
    CardDifference as CardDifference,
    CardLine as CardLine,
    LineCost as LineCost,
)
from .video_poker.lookups.strategy.results import (
    CardComparison as CardComparison,
    StrategyCard as StrategyCard,
)
from .video_poker.lookups.sweep import SweepPoint as SweepPoint
from .video_poker.lookups.variants.multi_strike import (
    MultiStrike as MultiStrike,
    StrikeLevel as StrikeLevel,
)
from .video_poker.lookups.variants.ultimate_x import UltimateX as UltimateX
from .video_poker.parsing.changes import PaytableChanges as PaytableChanges
