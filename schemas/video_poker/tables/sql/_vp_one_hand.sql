WITH _asked AS (
  FROM (
    SELECT $hand::VARCHAR AS _text, $game::VARCHAR AS _named, $coins::VARCHAR AS _bet,
      _vp_game_or_none($game) AS _game
  )
  WHERE _text || _named || _bet IS NOT NULL
)
SELECT $columns FROM $look_up('_asked')
-- This filter is always true. With a constant game, it lets DuckDB skip the other games' files.
-- It must stay above the joins: below them, it would pair every row of a log with every play.
WHERE _game = _vp_game_or_none($game)
  -- The error is raised in the filter, which runs whichever columns a query selects.
  AND CASE WHEN _problem IS NULL THEN true ELSE error(_problem) END
