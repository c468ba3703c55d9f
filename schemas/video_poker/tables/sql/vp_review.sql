WITH
  _asked AS ($rows),
  _masked AS (
    SELECT *, _vp_held_mask(_log_held, _kept, _plain, _cards, _positions) AS _mask
    FROM (SELECT *, _plain_cards(_log_held) AS _kept FROM _vp_at_bet('_asked'))
  ),
  _played AS (
    SELECT * EXCLUDE (_text, _log_held, _named, _bet, _plain, _kept, _mask, _row_problem, _problem),
      _mask AS _held,
      coalesce(_row_problem, _problem, CASE WHEN _mask IS NULL THEN concat('"', _log_held,
        '" is not a hold of "', _text, '". Write the cards that were kept, all or none.') END)
        AS _problem
    FROM _masked
  ),
  _graded AS (
    SELECT *, CASE WHEN _problem IS NULL THEN coalesce(_best_value - _held_value, 0) END AS _loss
    FROM _vp_priced('_played')
  )
SELECT
  _own.*,
  _vp_held(_cards, _positions, _hold) AS best_hold,
  _ev AS best_ev,
  CASE WHEN _loss = 0 THEN _ev ELSE _held_value / _value_of_a_coin END AS held_ev,
  _loss / _value_of_a_coin AS cost,
  _loss * _coins_bet / _value_of_a_coin AS cost_coins,
  CASE
    WHEN _loss = 0 THEN 'right'
    WHEN 100 * _loss <= $minor * _best_value THEN 'minor'
    WHEN 100 * _loss <= $moderate * _best_value THEN 'moderate'
    WHEN _loss > 0 THEN 'serious'
  END AS grade,
  _problem AS problem
FROM _graded
ORDER BY _row
