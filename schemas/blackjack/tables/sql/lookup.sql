SELECT _choice._action AS action, 0 - _choice._loss AS ev
FROM (
  SELECT $picked AS _choice FROM _bj_ranked(cards, dealer, hands, split_aces, $rules)
  -- In WHERE, so that the checks run whichever columns the caller selects.
  WHERE CASE WHEN NOT _is_asked THEN false
    WHEN _problem IS NOT NULL THEN error(_problem)
    WHEN NOT list_has_all(_open_to_aces, list_transform($shown, lambda _it: _it._action))
      THEN error('The answer depends on which pair was split. Add split_aces := true or false.')
    ELSE true END
)
