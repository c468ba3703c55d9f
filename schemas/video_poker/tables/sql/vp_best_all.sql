WITH
  _asked AS MATERIALIZED (
    SELECT *, coalesce(_game = _vp_game_or_none(game) AND _bet = '5', false) AS _is_usual
    FROM ($rows)
    WHERE CASE WHEN _row_problem IS NULL OR _text IS NULL THEN true ELSE error(_row_problem) END
  ),
  -- Most tables have one game at five coins, which needs one file of the book and no pricing.
  _usual AS (FROM _asked WHERE _is_usual),
  _other AS (FROM _asked WHERE NOT _is_usual),
  _other_found AS (SELECT *, -1 AS _held FROM _vp_at_bet('_other')),
  _answered AS (
    SELECT _own, _row, _text, _problem, _cards, _positions, _stored_hold AS _hold, _stored_ev AS _ev
    FROM _vp_look_up('_usual') WHERE _game = _vp_game_or_none(game)  -- To skip other games' files.
    UNION ALL
    SELECT _own, _row, _text, _problem, _cards, _positions, _hold, _ev
    FROM _vp_priced('_other_found'),
      -- Where no row can be of this kind, DuckDB sees so as it plans, and reads no other game.
      (SELECT DISTINCT 1 FROM ($has_machines) WHERE _has_any OR coins::VARCHAR IS DISTINCT FROM '5')
  )
SELECT _own.*, _vp_held(_cards, _positions, _hold) AS hold, _ev AS ev
FROM _answered
WHERE CASE WHEN _problem IS NULL OR _text IS NULL THEN true ELSE error(_problem) END
ORDER BY _row
