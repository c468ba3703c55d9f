WITH _rows AS ($rows)
SELECT _own.*, _vp_held(_cards, _positions, _hold) AS hold, _ev AS ev
FROM _vp_look_up('_rows')
WHERE CASE WHEN coalesce(_row_problem, _problem) IS NULL OR _text IS NULL THEN true
  ELSE error(coalesce(_row_problem, _problem)) END
ORDER BY _row
