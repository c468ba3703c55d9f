CASE WHEN _ways > 0 THEN flatten(list_transform([1, -1][:_ways], lambda _direction: list_filter(
  -- The cards from 32 to 51 are the tens to the aces.
  list_transform([0, 1, 2, 3], lambda _suit: list_sum(list_transform(_cards, lambda _card, _at:
    (_card BETWEEN 32 AND 51 AND _card % 4 = _suit)::INT << _positions[_at]))::INT),
  lambda _try: _try & ~list_sum(list_transform(_cards, lambda _card, _at:
    (_card // 4 = 10 + _direction * (_at - 3))::INT << _positions[_at]))::INT = 0)))
ELSE [] END
