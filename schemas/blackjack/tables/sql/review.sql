WITH _cells AS (
  SELECT *,
    $named_table AS _table,
    $action AS _played
  FROM ($rows)
), _ruled AS (
  SELECT *,
    $rules_in_force
  FROM _cells
), _found AS (
  SELECT *, CASE WHEN _played LIKE '%insurance' THEN _insurance ELSE _ranked END AS _choices,
    _choices[1] AS _best,
    list_filter(_choices, lambda _it: _it._action = _played)[1] AS _chosen
  FROM _ruled,
    _bj_ranked(_log_cards, _log_dealer, coalesce(_log_hands, '1'), _log_split_aces, $rules)
), _checked AS (
  SELECT _own, _row, _best, _chosen,
    coalesce(
      CASE
        WHEN coalesce(_log_true_count, _log_running_count, _log_count) IS NOT NULL
          THEN 'SQL has no EVs at a count. `oddsbook bj review` grades this row.'
        WHEN _log_seen IS NOT NULL THEN $no_cards_seen
        WHEN _log_table IS NOT NULL AND _table IS NULL
          THEN concat('"', _log_table, '" is not a named table. ', $table_names)
      END,
      _problem,
      CASE
        $contradictions
        WHEN _played IS NULL THEN concat('"', _log_action, '" is not an action. ', $how_to_act)
        WHEN _chosen IS NULL AND _played LIKE '%insurance'
          THEN 'Insurance is offered on the first two cards, against an ace.'
        WHEN _chosen IS NULL THEN concat('These rules do not let this hand ', _played, '.')
        -- Split aces have fewer choices. They grade the action alike if the best is among those.
        WHEN list_contains(_open_to_aces, _played) AND _chosen._loss > _best._loss
          AND NOT list_contains(_open_to_aces, _best._action) THEN $which_pair
      END
    ) AS _cause
  FROM _found
)
SELECT
  _own.*,
  CASE WHEN _cause IS NULL THEN _best._action END AS best_action,
  CASE WHEN _cause IS NULL THEN 0 - _best._loss END AS best_ev,
  CASE WHEN _cause IS NULL THEN 0 - _chosen._loss END AS action_ev,
  CASE WHEN _cause IS NULL THEN _chosen._loss - _best._loss END AS cost,
  _cause AS problem
FROM _checked
ORDER BY _row
