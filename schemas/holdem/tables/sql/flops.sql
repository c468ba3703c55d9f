SELECT
  flop_name AS flop, hand_name AS hand, flops, wins, ties, $deals - wins - ties AS losses,
  (wins + ties / 2) / $deals AS equity
FROM _holdem_flop_counts
