-- From the ranks of each suit, find those held once or more, twice or more, and so on.
list_transform(_sevens, lambda _all: {
  'c': _all & 8191, 'd': (_all >> 13) & 8191, 'h': (_all >> 26) & 8191, 's': _all >> 39
})
.list_transform(lambda _in: {
  'one': _in['c'] | _in['d'] | _in['h'] | _in['s'],
  'two': (_in['c'] & _in['d']) | (_in['h'] & _in['s'])
    | ((_in['c'] | _in['d']) & (_in['h'] | _in['s'])),
  'three': (_in['c'] & _in['d'] & (_in['h'] | _in['s']))
    | (_in['h'] & _in['s'] & (_in['c'] | _in['d'])),
  'four': _in['c'] & _in['d'] & _in['h'] & _in['s'],
  'flush': CASE WHEN bit_count(_in['c']) > 4 THEN _in['c'] WHEN bit_count(_in['d']) > 4 THEN _in['d']
    WHEN bit_count(_in['h']) > 4 THEN _in['h'] WHEN bit_count(_in['s']) > 4 THEN _in['s'] ELSE 0 END
})
-- A strength is the kind of hand, then the ranks that make it, then its kickers, in 13 bits each.
.list_transform(lambda _of: CASE
  WHEN _holdem_straights(_of['flush']) > 0
    THEN (8 << 26) + _holdem_highest(_holdem_straights(_of['flush']), 1)
  WHEN _of['four'] > 0
    THEN (7 << 26) + (_of['four'] << 13) + _holdem_highest(_of['one'] - _of['four'], 1)
  WHEN _of['three'] > 0 AND bit_count(_of['two']) > 1
    THEN (6 << 26) + (_holdem_highest(_of['three'], 1) << 13)
      + _holdem_highest(_of['two'] - _holdem_highest(_of['three'], 1), 1)
  WHEN _of['flush'] > 0 THEN (5 << 26) + _holdem_highest(_of['flush'], 5)
  WHEN _holdem_straights(_of['one']) > 0
    THEN (4 << 26) + _holdem_highest(_holdem_straights(_of['one']), 1)
  WHEN _of['three'] > 0
    THEN (3 << 26) + (_of['three'] << 13) + _holdem_highest(_of['one'] - _of['three'], 2)
  WHEN bit_count(_of['two']) > 1
    THEN (2 << 26) + (_holdem_highest(_of['two'], 2) << 13)
      + _holdem_highest(_of['one'] - _holdem_highest(_of['two'], 2), 1)
  WHEN _of['two'] > 0
    THEN (1 << 26) + (_of['two'] << 13) + _holdem_highest(_of['one'] - _of['two'], 3)
  ELSE _holdem_highest(_of['one'], 5)
END)
