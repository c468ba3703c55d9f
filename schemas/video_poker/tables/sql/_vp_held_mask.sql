CASE
  WHEN regexp_full_match(_kept, '(jk)*[2-9tjqka][cdhs](jk|[2-9tjqka][cdhs])*') THEN
    list_transform([$each_kept],
    lambda _mask: CASE WHEN 2 * bit_count(_mask) = length(_kept) THEN _mask END)[1]
  WHEN coalesce(_kept, '') = '' OR list_contains($nothing, lower(_typed)) THEN 0
  WHEN list_contains($all, lower(_typed)) THEN 31
  WHEN regexp_full_match(translate(lower(_typed), ' ,', ''), $mask) THEN
    list_sum(list_transform(string_split(translate(lower(_typed), ' ,', ''), ''),
      lambda _mark, _at: contains($kept_marks, _mark)::INT << _positions[_at]))::INT
  -- Ranks alone, with * for a joker. Each must take all the cards of its rank.
  ELSE list_transform(
    [string_split(_plain_cards(regexp_replace(lower(_typed),
      CASE WHEN contains(_plain, 'jk') THEN 'joker|jk' ELSE 'joker' END, '*', 'g'))
      .replace(' ', ''), '')],
    lambda _ranks: list_transform(
      [list_filter([1, 2, 3, 4, 5], lambda _at: CASE
        WHEN _cards[_at] < 52 THEN list_contains(_ranks, _plain[2 * _at - 1])
        ELSE len(list_filter(_ranks, lambda _rank: _rank = '*'))
          > (list_position(_cards, 52) < _at)::INT
      END)],
      lambda _places: CASE WHEN list_sort(_ranks) = list_sort(list_transform(_places, lambda _at:
        CASE WHEN _cards[_at] < 52 THEN _plain[2 * _at - 1] ELSE '*' END))
      THEN list_sum(list_transform(_places, lambda _at: 1 << _positions[_at]))::INT END)[1]
  )[1]
END
