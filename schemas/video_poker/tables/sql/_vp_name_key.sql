-- Outside a lambda, DuckDB would work a constant out anew for each function that is called on it.
list_transform([$plain], lambda _plain_name: md5_number_lower(CASE $exact_ids
  WHEN contains($spellings, concat('|', _plain_name, '|')) THEN '=' || _plain_name
  ELSE ltrim(list_aggr(list_concat(
    list_sort(flatten(list_transform(regexp_extract_all($worded, $word), lambda _word: string_split(
      coalesce($expansions[list_position($abbreviations, _word)], _word), ' ')))),
    regexp_extract_all(_plain_name, $number)), 'string_agg', ' '))
END))[1]
