WITH _asked AS (
  SELECT _own, _row, _log.cards::VARCHAR AS _log_cards, _log.dealer::VARCHAR AS _log_dealer,
    _log.action::VARCHAR AS _typed, $hands AS _log_hands,
    $own_rules
  FROM ($rows) _log
), _found AS (
  SELECT _own, _row, _typed, _problem, _ranked[1] AS _best,
    $action AS _played,
    list_filter(_ranked, lambda _it: _it._action = _played)[1] AS _chosen
  FROM _asked, _bj_ranked(_log_cards, _log_dealer, _log_hands, $rules)
), _checked AS (
  SELECT * REPLACE (coalesce(_problem, CASE
    WHEN _played IS NULL THEN concat('"', _typed, '" is not an action. ', $how_to_act)
    WHEN _chosen IS NULL THEN concat('These rules do not let this hand ', _played, '.')
  END) AS _problem)
  FROM _found
)
SELECT
  _own.*,
  CASE WHEN _problem IS NULL THEN _best._action END AS best_action,
  CASE WHEN _problem IS NULL THEN 0 - _best._loss END AS best_ev,
  0 - _chosen._loss AS action_ev,
  _chosen._loss - _best._loss AS cost,
  _problem AS problem
FROM _checked
ORDER BY _row
