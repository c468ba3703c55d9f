SELECT _suits, _high || _low AS _hand, _holdem_flop_name([_high, _low], _suits) AS _canonical_hand
FROM unnest($deck) WITH ORDINALITY _a(_high, _first), unnest($deck) WITH ORDINALITY _b(_low, _second),
  (SELECT DISTINCT _suits FROM _holdem_real_flops)
WHERE _first < _second
