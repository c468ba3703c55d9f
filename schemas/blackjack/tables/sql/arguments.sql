list_transform(_texts, lambda _text, _number: coalesce(
  $values[list_position($spellings,
    concat(_number, ':', coalesce(try_cast(_text AS DOUBLE)::VARCHAR, lower(trim(_text)))))],
  $refusals[_number] || _text || '.'))
