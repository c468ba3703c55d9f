-- Sorts the suits by their rank masks, the greatest first, as `canonical_suits` in model/flops.py does.
['s', 'h', 'd', 'c']
  .list_transform(lambda _suit: {
    'ranks': list_sum(list_transform(_cards, lambda _card:
      (_card[2] = _suit)::INT << instr('23456789TJQKA', _card[1]))),
    'suit': _suit
  })
  .list_reverse_sort()
  .list_transform(lambda _held: _held['suit'])
  .list_aggregate('string_agg', '')
