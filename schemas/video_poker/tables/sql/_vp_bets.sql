SELECT _game, _coins, _.jokers AS _jokers, _.denominator AS _denominator,
  _.counts_coins AS _counts_coins, _.sequence_ways AS _ways,
  -- The stake has any extra coins too: units are per coin staked, but pays per coin of the five.
  round(_coins * coalesce(_pay_per_unit * _.denominator, 1), 1) AS _coins_bet,
  _units, _extra, _as_stored, _only_royals_fall
FROM _vp_summaries _ JOIN (
  SELECT _game, _bet['_coins'] AS _coins,
    list(_bet['units'] ORDER BY position) AS _units,
    sum(_bet['units'] * _bet['sequence_shift'])::BIGINT AS _extra,
    max(_bet['pays']) / nullif(max(_bet['units']), 0) AS _pay_per_unit,
    bool_and(_bet['pays'] = _at_five) AS _as_stored,
    bool_and(_bet['pays'] = _at_five
      OR _bet['pays'] < _at_five AND line IN ('royal_flush', 'sequential_royal')
    ) AS _only_royals_fall
  FROM (
    SELECT _game, position, line, arg_max(pays, _coins) AS _at_five,
      unnest(list(struct_pack(_coins, pays, units, sequence_shift))) AS _bet
    FROM _vp_lines _(_game, _coins)
    GROUP BY _game, position, line
  )
  GROUP BY _game, _bet['_coins']
) ON _.game = _game AND _.coins = _coins
