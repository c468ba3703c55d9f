SELECT _.id AS _game, _.coins AS _coins, (row_number() OVER (ORDER BY _.id, _.coins))::INT AS _bet_number,
  _file_beside(_._file, '_vp_answers') AS _answers_file,
  _file_beside(_._file, '_vp_subsets') AS _subsets_file,
  _.jokers AS _jokers, _.counts_coins AS _counts_coins,
  _.denominator AS _denominator, _.sequence_ways AS _ways, _.stake AS _stake,
  _.lines AS _lines, _.units AS _units, _.sequence_shifts AS _shifts,
  list_sum(list_transform(_.units, lambda _pay, _at: _pay * _.sequence_shifts[_at]))::BIGINT AS _extra
FROM _vp_bet_terms _
WHERE NOT list_contains($ultimate_x, _.id)
ORDER BY _bet_number
