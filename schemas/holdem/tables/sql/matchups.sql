SELECT
  hero_hand AS hero, villain_hand AS villain, wins, ties,
  $boards - wins - ties AS losses,
  (wins + ties / 2) / $boards AS equity
FROM _holdem_matchup_counts
