list_transform(_cards, lambda _card: {
  'place': instr('23456789TJQKA', _card[1]),
  'card': _card[1] || translate(_card[2], _suits, 'shdc')
})
  .list_reverse_sort()
  .list_transform(lambda _placed: _placed['card'])
  .list_aggregate('string_agg', '')
