-- Outside a lambda, DuckDB would work a constant out anew for each function that is called on it.
list_transform([lower(trim(_typed::VARCHAR))], lambda _lower: md5_number_lower(CASE $exact_ids
  WHEN contains($spellings, concat('|', _lower, '|')) THEN '=' || _lower
  ELSE ltrim(list_aggr(list_concat(
    list_sort(flatten(list_transform(regexp_extract_all($worded, $word), lambda _word: string_split(
      coalesce($expansions[list_position($abbreviations, _word)], _word), ' ')))),
    regexp_extract_all($plain, $number)), 'string_agg', ' '))
END))[1]
