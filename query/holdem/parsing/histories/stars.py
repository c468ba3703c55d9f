"""Reads one hand in the text of PokerStars, or in GGPoker's variant of it.

A name may contain anything, so a line is matched from its end, and what is left must be a player.
Lines that move no chips and show no cards, such as chat, are passed over. One that moves chips in
an unknown way leaves a hand that does not add up.
"""

import re
from collections.abc import Iterator, Sequence
from decimal import Decimal

from .ledger import NOTHING, Ledger, ReadHand, UnreadableHandError, cards_in

FIRST_LINE = re.compile(r"(?:PokerStars|Poker) (?:[\w ]{1,20} )?(?:Hand|Game) #(\w{1,40}):")

_CHIPS = r"[$€£¥₹]?([0-9]{1,15}(?:,[0-9]{3}){0,5}(?:\.[0-9]{1,4})?)"
_GAME = re.compile(rf"(?<!6\+ )Hold'em No Limit.*?\({_CHIPS}/([$€£¥₹]?){_CHIPS}")
_TIME = re.compile(r"([0-9]{4})/([0-9]{2})/([0-9]{2})(?: -)? ([0-9]{1,2})(:[0-9]{2}:[0-9]{2})")
_SEAT = re.compile(rf"Seat [0-9]{{1,2}}: +(.+) \({_CHIPS} in chips[^()]*\)")
_ACTION = re.compile(
    r"(.+): (folds|checks|shows|calls|bets|raises|(?:posts )?straddle|posts (?:the ante|small blind"
    rf"|big blind|small & big blinds|missed blind))(?: (?:\S+ to )?{_CHIPS})?"
    r"(?: and is all-in| and has reached the cap)?(?: \[([^][]*)\](?: \(.*\))?)?"
)
_DEALT = re.compile(r"Dealt to +(.+) \[([^][]*)\]")
_STREET = re.compile(r"\*\*\* (?:FIRST )?(?:FLOP|TURN|RIVER) \*\*\*.*\[([^][]*)\]")
_UNCALLED = re.compile(rf"Uncalled bet \({_CHIPS}\) returned to +(.+)")
_COLLECTED = re.compile(rf"(.+) collected {_CHIPS} from (?:main |side )?pot(?:-[0-9])?")
_CASHED_OUT = re.compile(r"(.+?)(?: cashed out the hand|: Chooses to EV Cashout)")
_SUMMARY = "*** SUMMARY ***"
_TOTAL = re.compile(rf"Total pot {_CHIPS}")
_FEE = re.compile(rf"\| [A-Za-z ]+ {_CHIPS}")
_BOARD = re.compile(r"Board \[([^][]*)\]")
_SHOWN = re.compile(r"(?:showed|mucked) \[([^][]*)\]")
_WON = re.compile(rf"(?:won|collected) \({_CHIPS}\)")


def length_of_hand(lines: Sequence[str]) -> int:
    """Return how many of some lines the first hand takes. It ends with its summary's last seat."""
    start = lines.index(_SUMMARY) if _SUMMARY in lines else len(lines)
    for at in range(start + 1, len(lines)):
        if lines[at - 1].startswith("Seat ") and not lines[at].startswith("Seat "):
            return at
    return len(lines)


def read_stars_hand(hand_id: str, lines: Sequence[str]) -> ReadHand:
    """Return the hand in some lines, of which the first matches `FIRST_LINE`."""
    if not (game := _GAME.search(lines[0])):
        raise UnreadableHandError("It is not a hand of no-limit Hold'em.")
    if _SUMMARY not in lines:
        raise UnreadableHandError("It stops before its summary.")
    end, big_blind = lines.index(_SUMMARY), _amount(game[3])
    seats = [seat for line in lines[1:end] if (seat := _SEAT.match(line))]
    play = _Play(
        Ledger([seat[1] for seat in seats], [_amount(seat[2]) for seat in seats]), big_blind
    )
    for line in lines[1:end]:
        play.read(line)
    play.check_against(lines[end + 1 :])
    when = _TIME.search(lines[0], game.end())
    time = "{}-{}-{} {:0>2}{}".format(*when.groups()) if when else ""
    return ReadHand(
        hand_id, time, game[2], play.dealt_to, play.ledger.finished(big_blind, play.won)
    )


class _Play:
    """Enters a hand's lines in a ledger, and keeps what they say of the result."""

    def __init__(self, ledger: Ledger, big_blind: Decimal) -> None:
        self.ledger, self._big_blind = ledger, big_blind
        self.dealt_to: str | None = None
        self.won = [NOTHING] * len(ledger.names)
        self._players = {name: number for number, name in enumerate(ledger.names)}
        self._returned: dict[str, Decimal] = {}
        self._has_small_blind = False
        if len(self._players) < len(ledger.names):
            raise UnreadableHandError("Two of its players have the same name.")

    def read(self, line: str) -> None:
        if (found := _ACTION.fullmatch(line)) and found[1] in self._players:
            self._act(self._players[found[1]], *found.groups()[1:])
        elif found := _STREET.fullmatch(line):
            self.ledger.deal(cards_in(found[1]))
        elif (found := _DEALT.fullmatch(line)) and found[1] in self._players:
            self.dealt_to = self.dealt_to or found[1]
            self.ledger.show(self._players[found[1]], cards_in(found[2]))
        elif (found := _COLLECTED.fullmatch(line)) and found[1] in self._players:
            self.won[self._players[found[1]]] += _amount(found[2])
        elif found := _UNCALLED.fullmatch(line):
            self._returned[found[2]] = self._returned.get(found[2], NOTHING) + _amount(found[1])
        elif (found := _CASHED_OUT.match(line)) and found[1] in self._players:
            raise UnreadableHandError(
                f"{found[1]} cashed out, so the pot does not show the result."
            )

    def check_against(self, summary: Sequence[str]) -> None:
        """Refuse a hand whose chips are not those of its summary, and take its cards."""
        if not summary or not (total := _TOTAL.match(summary[0])):
            raise UnreadableHandError("Its summary has no total pot.")
        player, uncalled = self.ledger.uncalled()
        if self._returned and self._returned != {self.ledger.names[player]: uncalled}:
            returned = sum(self._returned.values())
            raise UnreadableHandError(f"{returned} is returned, but {uncalled} was not called.")
        pot, put_in = _amount(total[1]), sum(self.ledger.put_in())
        if put_in != pot:
            raise UnreadableHandError(f"The players put in {put_in}, but the total pot is {pot}.")
        if (paid := sum(self.won) + sum(map(_amount, _FEE.findall(summary[0])))) != pot:
            raise UnreadableHandError(f"Wins and rake come to {paid}, but the total pot is {pot}.")
        for board in filter(None, map(_BOARD.fullmatch, summary)):
            if cards_in(board[1]) != self.ledger.board:
                raise UnreadableHandError("The board in its summary is not the one that was dealt.")
        for player, result in self._results(summary):
            for cards in _SHOWN.findall(result):
                self.ledger.show(player, cards_in(cards))
            if (won := sum(map(_amount, _WON.findall(result)))) != self.won[player]:
                name, taken = self.ledger.names[player], self.won[player]
                raise UnreadableHandError(f"{name} collects {taken}, but the summary says {won}.")

    def _results(self, summary: Sequence[str]) -> Iterator[tuple[int, str]]:
        """Yield each player who has a line in the summary, with the words after the name."""
        longest_first = sorted(self._players, key=len, reverse=True)
        for line in summary:
            if line.startswith("Seat "):
                rest = line.partition(": ")[2].lstrip()
                if name := next((it for it in longest_first if rest.startswith(f"{it} ")), None):
                    yield self._players[name], rest.removeprefix(name)

    def _act(self, player: int, verb: str, chips: str | None, cards: str | None) -> None:
        ledger, amount = self.ledger, _amount(chips or "0")
        ledger.show(player, cards_in(cards or ""))
        match verb:
            case "folds":
                ledger.fold(player)
            case "checks" | "calls" | "bets":
                ledger.bet_up_to(player, ledger.on_this_street[player] + amount)
            case "raises":
                ledger.bet_up_to(player, amount)
            case "posts the ante":
                ledger.ante(player, amount)
            case "posts small blind" if not self._has_small_blind:
                self._has_small_blind = True
                ledger.post(player, "small", amount)
            case "posts small blind" | "posts missed blind":
                ledger.post(player, "missed", NOTHING, dead=amount)
            case "posts big blind":
                self._has_small_blind = True  # One that comes later is a missed one.
                ledger.post(player, "big", amount)
            case "posts small & big blinds":
                live = min(amount, self._big_blind)
                ledger.post(player, "missed", live, dead=amount - live)
            case "straddle" | "posts straddle":
                ledger.post(player, "straddle", amount - ledger.on_this_street[player])


def _amount(digits: str) -> Decimal:
    return Decimal(digits.replace(",", ""))
