SELECT _choice._action AS action, 0 - _choice._loss AS ev
FROM (
  SELECT $picked AS _choice FROM _bj_ranked(cards, dealer, hands, split_aces, $rules)
  -- In WHERE, so that the check runs whichever columns the caller selects.
  WHERE CASE WHEN _is_asked AND _problem IS NOT NULL THEN error(_problem) ELSE _is_asked END
)
