SELECT $rules, _hands.composition AS cards, $ranks[_.upcard] AS dealer,
  _.split_ev - CASE WHEN _.peek THEN 0 ELSE _hands.dealer_blackjack END * (_.split_ev + _.split_stake)
    AS split_ev
FROM _bj_splits _ JOIN _bj_hands _hands USING (family, upcard)
WHERE _hands.composition = repeat($ranks[_.pair], 2)
