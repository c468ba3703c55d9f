SELECT $rules, hand, dealer, action,
  $meaning AS meaning
FROM (
  SELECT *, chart[(_row - 1) * $width + _column] AS action
  FROM $rule_sets,
    unnest($rows) WITH ORDINALITY AS _rows(hand, _row),
    unnest($upcards) WITH ORDINALITY AS _columns(dealer, _column)
)
