SELECT
  _log_cards, _log_dealer, _setting,
  CASE WHEN _cause IS NULL THEN $action_names[_best['_action']] END AS action,
  CASE WHEN _cause IS NULL THEN 0 - _best['_loss'] END AS ev,
  _cause AS problem
FROM (
  SELECT *, _ranked[1] AS _best,
    coalesce(_problem, CASE
      WHEN _split_against_hands THEN $split_against_hands
      WHEN NOT list_contains(_open_to_aces, _best['_action']) THEN $which_pair
    END) AS _cause
  FROM _hands)
