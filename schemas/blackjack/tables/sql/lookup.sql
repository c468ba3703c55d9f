SELECT $actions[_choice['_action']] AS action, 0 - _choice['_loss'] AS ev
FROM (SELECT unnest($shown) AS _choice, _is_asked, _problem, _open_to_aces FROM ($ranked))
-- In WHERE, so that the checks run whichever columns the caller selects.
WHERE CASE WHEN NOT _is_asked THEN false
  WHEN _problem IS NOT NULL THEN error(_problem)
  WHEN NOT list_contains(_open_to_aces, _choice['_action']) THEN error($which_pair)
  ELSE true END
