$ids[coalesce(
  list_position($ids, name::VARCHAR),
  $spelled_games[list_position($spellings, lower(trim(name::VARCHAR)))],
  $named_games[list_position($names, list_transform(
    [flatten(list_transform(regexp_extract_all($plain_name, $token),
      lambda _token: string_split(
        coalesce($expansions[list_position($abbreviations, _token)], _token), ' ')))],
    lambda _words: array_to_string(
      list_sort(list_filter(_words, lambda _word:
        _word >= 'a' AND NOT list_contains($fillers || $variants, _word)))
      || list_sort(list_intersect(_words, $variants))
      || list_filter(_words, lambda _word: _word < 'a'), ' ')
  )[1])]
)]
