WITH
  _asked AS MATERIALIZED (
    SELECT _own, _row, _log_hero AS _hero_text, _log_villain AS _villain_text,
      _log_board, _log_street, _log_dead,
      nullif(concat(_log_flop, _log_flop1, _log_flop2, _log_flop3, _log_turn, _log_river), '')
        AS _log_streets,
      coalesce(_log_villain2, _log_villain3, _log_player3) IS NOT NULL AS _has_a_third,
      CASE WHEN _log_streets IS NOT NULL THEN [_log_flop, _log_turn, _log_river] END AS _street_cells
    FROM ($rows)
  ),
  -- Cards in a column that was not read may change the equity. A column is in doubt if its name is
  -- that of a board, of dead cards or of a player, or if it holds a board and no other column does.
  _unread AS MATERIALIZED (
    SELECT _row, min(_heading) AS _unread_column
    FROM (
      FROM (
        SELECT _row, unnest([UNPACK(alias($others))]) AS _heading,
          unnest([UNPACK($others::VARCHAR)]) AS _cell
        FROM (SELECT _row, _own.*, NULL AS _no_column FROM _asked))
      WHERE regexp_matches(_cell, $some_cards))
    JOIN _asked USING (_row)
    WHERE CASE
      WHEN list_contains(list_transform(
        list_concat([_hero_text, _villain_text, _log_board, _log_streets, _log_dead], _street_cells),
        lambda _it: _holdem_letters(_it)), _holdem_letters(_cell)) THEN false
      WHEN regexp_matches(_bare_name(_heading).replace('preflop', ''), $board_or_dead) THEN true
      WHEN regexp_matches(_cell, $a_board) THEN coalesce(_log_board, _log_streets, _log_street) IS NULL
      ELSE regexp_matches(_bare_name(_heading), $player)
    END
    GROUP BY _row
  ),
  -- A log has few spellings, so each is read once. AK stands for both AKs and AKo.
  _players AS MATERIALIZED (
    SELECT _text, holdem_hand(_text) AS _hand,
      coalesce(holdem_class(_text), _holdem_one_class(_text || ' s')[:2]) AS _class
    FROM (SELECT DISTINCT unnest([_hero_text, _villain_text]) AS _text FROM _asked)
  ),
  -- Before the flop suits are alike, so a hand has the odds of its class against any other class.
  _classes AS (
    SELECT _hero_class || ' ' || _villain_class AS _two_classes,
      (sum(_.wins) + sum(_.ties) / 2) / sum(_.wins + _.ties + _.losses) AS _class_equity
    FROM holdem_classes _,
      unnest(list_distinct([_.hero, _.hero[:2]])) _heroes(_hero_class),
      unnest(list_distinct([_.villain, _.villain[:2]])) _villains(_villain_class)
    GROUP BY _two_classes
  ),
  -- Only the rows that say more than two hands are read further.
  _seen AS MATERIALIZED (
    SELECT _row, _hero_text, _villain_text, _log_street,
      list_transform([_log_board, _log_streets, _log_dead], lambda _cell: coalesce(_cell, '')) AS _texts,
      list_transform(_texts, lambda _cards: _holdem_cards(_cards)) AS _lists
    FROM _asked WHERE coalesce(_log_board, _log_streets, _log_street, _log_dead) IS NOT NULL
  ),
  _boards AS MATERIALIZED (
    SELECT _row, _hero_text, _villain_text, _shown, _holdem_card_set(_dealt[:_shown]) AS _board,
      _board | _holdem_card_set(_lists[3]) AS _gone,
      CASE
        WHEN list_count(_lists) < 3
          THEN concat('"', _texts[list_position(_lists, NULL)], '" is not cards, like "Kc 7d 2s".')
        WHEN _texts[1] <> '' AND _texts[2] <> '' AND _lists[1] <> _lists[2]
          THEN 'The board is not the cards of flop, turn and river.'
        WHEN len(_dealt) NOT IN (0, 3, 4, 5)
          THEN concat('A board has 3, 4 or 5 cards, not ', len(_dealt), '.')
        WHEN _shown IS NULL
          THEN concat('"', _log_street, '" is not a street: preflop, flop, turn or river.')
        WHEN _shown > len(_dealt) THEN concat('The board has too few cards for the ', _log_street, '.')
        WHEN list_unique(_dealt || _lists[3]) < len(_dealt || _lists[3])
          THEN 'A card is there twice in the board and the dead cards.'
        WHEN _shown = 0 AND len(_lists[3]) > 0
          THEN 'Dead cards before the flop need `oddsbook holdem equity --dead`.'
      END AS _board_problem
    FROM (
      SELECT *, CASE WHEN _texts[1] = '' THEN _lists[2] ELSE _lists[1] END AS _dealt,
        CASE coalesce(_bare_name(_log_street), '') WHEN '' THEN len(_dealt)
          WHEN 'preflop' THEN 0 WHEN 'flop' THEN 3 WHEN 'turn' THEN 4 WHEN 'river' THEN 5
        END AS _shown
      FROM _seen)
  ),
  _holdings AS MATERIALIZED (
    SELECT _text, unnest(list_transform(_.hands,
      lambda _two: _holdem_card_set([_two[:2], _two[3:]]))) AS _hole
    FROM _players JOIN _holdem_terms _ ON _.term = lower(coalesce(_hand, _class))
    WHERE EXISTS (FROM _boards)
  ),
  -- Every way to finish a board that shows 3, 4 or 5 cards. The number 52 stands for no card.
  _runouts AS (
    SELECT 5 - bit_count(_runout) AS _shown, _runout
    FROM (
      SELECT DISTINCT ((1::BIGINT << _one) | (1::BIGINT << _other)) & ((1::BIGINT << 52) - 1) AS _runout
      FROM range(53) _ones(_one), range(53) _others(_other))
  ),
  _deals AS MATERIALIZED (
    SELECT _row, _shown, _board | _first._hole AS _hero_cards, _board | _second._hole AS _villain_cards,
      _gone | _first._hole | _second._hole AS _used
    FROM _boards
    JOIN _holdings _first ON _first._text = _hero_text
    JOIN _holdings _second ON _second._text = _villain_text
    WHERE _board_problem IS NULL AND _shown > 0 AND bit_count(_used) = bit_count(_gone) + 4
  ),
  _hero_sevens AS (
    SELECT _row, _hero_cards | _runout AS _seven, _villain_cards | _runout AS _carried
    FROM _deals JOIN _runouts USING (_shown) WHERE _used & _runout = 0
  ),
  _villain_sevens AS (
    SELECT _row, _carried AS _seven, _strength AS _carried FROM _holdem_strengths('_hero_sevens')
  ),
  _showdowns AS (
    SELECT _row, avg(1 + sign(_carried - _strength)) / 2 AS _board_equity
    FROM _holdem_strengths('_villain_sevens') GROUP BY _row
  ),
  -- `a || b IS NULL` tests whether either text is NULL.
  _priced AS (
    SELECT _own, _row,
      CASE WHEN _shown > 0 THEN _board_equity
        WHEN _hero || _villain IS NULL THEN _class_equity ELSE _.equity END AS _equity,
      CASE
        WHEN _hero_text || _villain_text IS NULL THEN 'A hand is missing.'
        WHEN _hero_class || _villain_class IS NULL THEN concat(
          '"', CASE WHEN _hero_class IS NULL THEN _hero_text ELSE _villain_text END,
          '" is not a hand or a class, like AhKh, AKs or QQ.')
        WHEN _hero || _villain IS NOT NULL AND _.equity IS NULL
          THEN concat(_hero, ' and ', _villain, ' share a card.')
        WHEN _has_a_third THEN 'Three or more players need `oddsbook holdem equity`.'
        WHEN _unread_column IS NOT NULL THEN concat('The cards in the column "', _unread_column,
          '" were not read. Rename it to board, dead, hero or villain, or leave it out.')
        WHEN _board_problem IS NOT NULL THEN _board_problem
        WHEN _equity IS NULL THEN 'The hands need a card that is on the board, or dead.'
      END AS _problem
    FROM _asked
    LEFT JOIN _players _heroes(_hero_text, _hero, _hero_class) USING (_hero_text)
    LEFT JOIN _players _villains(_villain_text, _villain, _villain_class) USING (_villain_text)
    LEFT JOIN _unread USING (_row)
    LEFT JOIN _classes ON _two_classes
      = CASE WHEN _hero IS NULL OR _villain IS NULL THEN _hero_class || ' ' || _villain_class END
    LEFT JOIN holdem_matchups _ ON _.hero = _hero AND _.villain = _villain
    LEFT JOIN (SELECT _row, _shown, _board_problem, _board_equity
      FROM _boards LEFT JOIN _showdowns USING (_row),
        -- If the log has no such column, DuckDB sees so as it plans, and drops all this work.
        (SELECT DISTINCT 1 FROM ($has_boards) WHERE _has_any)) USING (_row)
  )
SELECT _own.*, CASE WHEN _problem IS NULL THEN _equity END AS equity, _problem AS problem
FROM _priced
ORDER BY _row
