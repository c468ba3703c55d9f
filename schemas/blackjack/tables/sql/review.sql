WITH _offered AS (
  SELECT *, CASE WHEN _played NOT LIKE '%insurance' THEN _ranked
      WHEN _insurance_loss IS NOT NULL
      THEN list_sort([{'_loss': 0, '_action': 6}, {'_loss': _insurance_loss, '_action': 7}])
    END AS _choices
  FROM _hands
), _compared AS (
  SELECT *, _choices[1] AS _best,
    list_filter(_choices, lambda _it: $action_names[_it._action] = _played)[1] AS _chosen
  FROM _offered
), _checked AS (
  SELECT _log_cards, _log_dealer, _setting, _best, _chosen,
    coalesce(_problem, CASE
      WHEN _played IS NULL THEN concat('"', _log_action, '" is not an action. ', $how_to_act)
      WHEN _split_against_hands AND _played != 'split' THEN $split_against_hands
      WHEN _log_insurance IS NOT NULL
        AND try_cast(_log_insurance AS BOOLEAN) IS DISTINCT FROM (_played = 'insurance')
        THEN $insurance_has_its_own_row
      WHEN _chosen IS NULL AND _played LIKE '%insurance'
        THEN 'Insurance is offered on the first two cards, against an ace.'
      WHEN _chosen IS NULL THEN concat('These rules do not let this hand ', _played, '.')
      -- Split aces have fewer choices. They grade the action alike if the best is among those.
      WHEN list_contains(_open_to_aces, _chosen._action) AND _chosen._loss > _best._loss
        AND NOT list_contains(_open_to_aces, _best._action) THEN $which_pair
    END) AS _cause
  FROM _compared
)
SELECT
  _log_cards, _log_dealer, _setting,
  CASE WHEN _cause IS NULL THEN $action_names[_best._action] END AS best_action,
  CASE WHEN _cause IS NULL THEN 0 - _best._loss END AS best_ev,
  CASE WHEN _cause IS NULL THEN 0 - _chosen._loss END AS action_ev,
  CASE WHEN _cause IS NULL THEN _chosen._loss - _best._loss END AS cost,
  _cause AS problem
FROM _checked
