SELECT
  _game AS game,
  $coins
  _hand AS hand,
  _weight AS weight,
  _vp_held_of_class(_hand, _vp_canonical_mask(_hold, _places)) AS hold,
  _ev AS ev,
  CASE WHEN _ties = 0 THEN [] ELSE list_transform(
    list_sort(list_transform(list_filter(range(32), lambda _tie: (_ties >> _tie) & 1 = 1),
      lambda _tie: _vp_canonical_mask(_tie, _places))),
    lambda _tie: _vp_held_of_class(_hand, _tie)
  ) END AS ties
FROM _vp_class_plays
WHERE $which
