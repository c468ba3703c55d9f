WITH _flops AS (
  SELECT [_high, _middle, _low] AS _cards, list_transform(_cards, lambda _card: strpos('$ranks', _card[1]) + 1) AS _ranks
  FROM unnest($deck) WITH ORDINALITY _a(_high, _first), unnest($deck) WITH ORDINALITY _b(_middle, _second),
    unnest($deck) WITH ORDINALITY _c(_low, _third)
  WHERE _first < _second AND _second < _third
)
SELECT _cards[1] || _cards[2] || _cards[3] AS _flop, _holdem_flop_suits(_cards) AS _suits,
  _holdem_flop_name(_cards, _suits) AS _canonical_flop,
  _cards[1][1] AS _high_card,
  ['monotone', 'two-tone', 'rainbow'][list_unique(list_transform(_cards, lambda _card: _card[2]))::INT] AS _suit_texture,
  ['trips', 'paired', 'unpaired'][list_unique(_ranks)::INT] AS _rank_texture,
  -- An ace is also the lowest card of a wheel.
  list_unique(_ranks) = 3 AND (_ranks[1] - _ranks[3] < 5 OR _ranks[1] = 14 AND _ranks[2] <= 5) AS _allows_a_straight
FROM _flops
ORDER BY _canonical_flop, _flop
