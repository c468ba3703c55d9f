WITH _cells AS (
  SELECT *,
    $named_table AS _table,
    $action AS _played,
    try_cast(_log_split AS BOOLEAN) AS _said_split,
    coalesce(_log_hands, CASE WHEN _said_split THEN '2' ELSE '1' END) AS _hands_text
  FROM ($rows)
), _ruled AS (
  SELECT *,
    $rules_in_force
  FROM _cells
), _found AS (
  SELECT *, CASE WHEN _played LIKE '%insurance' THEN _insurance ELSE _ranked END AS _choices,
    _choices[1] AS _best,
    list_filter(_choices, lambda _it: _it._action = _played)[1] AS _chosen,
    -- A bit for each rule whose argument is neither the default nor the rule of any row.
    bit_and($overruled_arguments) OVER () AS _idle_arguments
  FROM _ruled,
    _bj_ranked(_log_cards, _log_dealer, _hands_text, _log_split_aces, $rules)
), _checked AS (
  SELECT _own, _row, _best, _chosen,
    coalesce(
      CASE
        WHEN coalesce($counts) IS NOT NULL
          THEN 'SQL has no EVs at a count. `oddsbook bj review` grades this row.'
        WHEN _log_seen IS NOT NULL THEN $no_cards_seen
        WHEN _log_table IS NOT NULL AND _table IS NULL
          THEN concat('"', _log_table, '" is not a named table. ', $table_names)
        WHEN _log_split IS NOT NULL AND _said_split IS NULL
          THEN concat('split is yes or no, not "', _log_split, '".')
      END,
      _problem,
      CASE
        $contradictions
        WHEN _played IS NULL THEN concat('"', _log_action, '" is not an action. ', $how_to_act)
        WHEN _said_split != (try_cast(_hands_text AS DOUBLE) > 1) AND _played != 'split'
          THEN $split_against_hands
        WHEN _said_split AND _log_hands IS NULL AND _pair IS NOT NULL THEN $how_many_hands
        WHEN _log_insurance IS NOT NULL
          AND try_cast(_log_insurance AS BOOLEAN) IS DISTINCT FROM (_played = 'insurance')
          THEN $insurance_has_its_own_row
        WHEN _chosen IS NULL AND _played LIKE '%insurance'
          THEN 'Insurance is offered on the first two cards, against an ace.'
        WHEN _chosen IS NULL THEN concat('These rules do not let this hand ', _played, '.')
        -- Split aces have fewer choices. They grade the action alike if the best is among those.
        WHEN list_contains(_open_to_aces, _played) AND _chosen._loss > _best._loss
          AND NOT list_contains(_open_to_aces, _best._action) THEN $which_pair
        $idle_arguments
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
