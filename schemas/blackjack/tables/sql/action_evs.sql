SELECT split_part(_.family, '-', 1)::INTEGER AS decks, suffix(_.family, 'h17') AS hit_soft_17, peek,
  _.composition AS cards, $ranks[_.upcard] AS dealer,
  _.stand_ev - _risk * (_.stand_ev + 1) AS stand_ev,
  _.hit_ev - _risk * (_.hit_ev + 1) AS hit_ev,
  CASE WHEN len(_.composition) = 2 THEN _.double_ev - _risk * (_.double_ev + 2) END AS double_ev,
  CASE WHEN len(_.composition) = 2 THEN -0.5 - _risk / 2 END AS surrender_ev,
  _.dealer_blackjack
FROM (
  SELECT *, CASE WHEN peek THEN 0 ELSE dealer_blackjack END AS _risk
  FROM _bj_hands, unnest([true, false]) _peeks(peek)) _
WHERE len(_.composition) > 1 AND _.composition <> 'AT'
