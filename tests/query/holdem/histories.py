"""Made-up hand histories, in the forms that the sites and PHH write."""

ODD_NAME = "=A: [b] (2) folds"

SIDE_POT = f"""\
PokerStars Hand #101: Tournament #9, $1+$0.10 USD Hold'em No Limit - Level V (400/800) - 2026/03/01 9:05:00 ET
Table '9 1' 9-max Seat #6 is the button
Seat 1: Ann (20000 in chips) 
Seat 2: Me Too (6500 in chips, $1 bounty) 
Seat 3: {ODD_NAME} (3500 in chips) is sitting out
Seat 4: Dee (9000 in chips) 
Seat 5: Eve (9000 in chips) 
Seat 6: Me (9000 in chips) 
Seat 8: Late (9000 in chips) out of hand (moved from another table into small blind)
Ann: posts the ante 100
Me Too: posts the ante 100
{ODD_NAME}: posts the ante 100
Dee: posts the ante 100
Eve: posts the ante 100
Me: posts the ante 100
Ann: posts small blind 400
Me Too: posts big blind 800
*** HOLE CARDS ***
Dealt to Me Too [Qd Qs]
{ODD_NAME}: raises 2600 to 3400 and is all-in
Dee said, "Eve: calls 3400"
Dee: folds 
Eve: folds 
Me: folds 
Ann: raises 16500 to 19900 and is all-in
Me Too: calls 5600 and is all-in
Uncalled bet (13500) returned to Ann
*** FLOP *** [8h Kd 2s]
*** TURN *** [8h Kd 2s] [6s]
*** RIVER *** [8h Kd 2s 6s] [As]
*** SHOW DOWN ***
Ann: shows [7h 7d] (a pair of Sevens)
Me Too: shows [Qd Qs] (a pair of Queens)
Me Too collected 6000 from side pot
{ODD_NAME}: shows [2c Ad] (two pair, Aces and Deuces)
{ODD_NAME} collected 10800 from main pot
*** SUMMARY ***
Total pot 16800 Main pot 10800. Side pot 6000. | Rake 0 
Board [8h Kd 2s 6s As]
Seat 1: Ann (small blind) showed [7h 7d] and lost with a pair of Sevens
Seat 2: Me Too (big blind) showed [Qd Qs] and won (6000) with a pair of Queens
Seat 3: {ODD_NAME} showed [2c Ad] and won (10800) with two pair, Aces and Deuces
Seat 4: Dee folded before Flop (didn't bet)
Seat 5: Eve folded before Flop (didn't bet)
Seat 6: Me (button) folded before Flop (didn't bet)
"""

SIDE_POT_IN_PHH = f"""\
# The same hand.
variant = "NT"
antes = [100, 100, 100, 100, 100, 100]
blinds_or_straddles = [400, 800, 0, 0, 0, 0]
min_bet = 800
starting_stacks = [20000, 6500, 3500, 9000, 9000, 9000]
actions = [
  "d dh p1 ????", "d dh p2 QdQs", "d dh p3 ????", "d dh p4 ????", "d dh p5 ????", "d dh p6 ????",
  "p3 cbr 3400", "p4 f", "p5 f # He thought for long.", "p6 f", "p1 cbr 19900", "p2 cc",
  "p1 sm 7h7d", "p2 sm -", "p3 sm 2cAd", "d db 8hKd2s", "d db 6s", "d db As",
]
players = ["Ann", "Me Too", "{ODD_NAME}", "Dee", "Eve", "Me"]
hand = 101
"""

RAKED_FLOP = """\
Poker Hand #HD7: Hold'em No Limit ($5/$10) - 2026/02/28 21:00:00
Table 'NLH 1' 6-max Seat #1 is the button
Seat 1: Hero ($1,000.50 in chips)
Seat 2: 9f3c ($1,200 in chips)
Hero: posts small blind $5
9f3c: posts big blind $10
*** HOLE CARDS ***
Dealt to Hero [Ah Kh]
Dealt to 9f3c 
Hero: raises $20 to $30
9f3c: calls $20
*** FLOP *** [Qh 7h 2c]
9f3c: bets $1,170 and is all-in
Hero: calls $970.5 and is all-in
Uncalled bet ($199.5) returned to 9f3c
9f3c: shows [Qs Qd] (three of a kind, Queens)
Hero: shows [Ah Kh] (Ace high)
*** TURN *** [Qh 7h 2c] [3h]
*** RIVER *** [Qh 7h 2c 3h] [9c]
*** SHOWDOWN ***
Hero collected $1,990 from pot
*** SUMMARY ***
Total pot $2,001 | Rake $10 | Jackpot $1 | Bingo $0 | Fortune $0 | Tax $0
Board [Qh 7h 2c 3h 9c]
Seat 1: Hero (small blind) showed [Ah Kh] and won ($1,990) with a flush, Ace high
Seat 2: 9f3c (big blind) showed [Qs Qd] and lost with three of a kind, Queens
"""


def heads_up_in_phh(cards, actions, stacks=(1000, 2000), antes=(0, 0)):
    """The small blind, who is the second player, has the `cards` and the first stack."""
    actions = ["d dh p1 ????", f"d dh p2 {cards}", *actions]
    return (
        f"variant = 'NT'\nantes = {list(antes)}\nblinds_or_straddles = [50, 100]\nmin_bet = 100\n"
        f"starting_stacks = {list(stacks[::-1])}\nactions = {actions}\n"
    )
