-- The steps of `ranges.py`. A suit symbol becomes a letter only after a lone rank: AK♠ is not AKs.
lower(_typed::VARCHAR)
  .regexp_replace('[\p{Cf}\p{Mn}]', '', 'g')
  .regexp_replace('[\s\pZ"'']+', ' ', 'g')
  .translate('–—−，；', '---,;')
  .regexp_replace('([2-9tjqka0](?:10|[2-9tjqka]))[♠♤]', '\1?', 'g')
  .translate('♣♦♥♠♧♢♡♤', 'cdhscdhs')
  .replace('@', ':')
  $dashes
  .regexp_replace(' ?([-:]) ?| ([+%])', '\1\2', 'g')
  .regexp_replace('^[ \[]*((?:10|\w)[cdhs])[ ,;|/-]*((?:10|\w)[cdhs])[ \]]*$', '\1\2')
  $rewrites
  .regexp_extract_all(
    '\[[^\]]*\]|(?:10|[2-9tjqka])[cdhs][ ,]+(?:10|[2-9tjqka])[cdhs]\b[^ ,;|\[]*|[^ ,;|\[]+|\[')
  .list_transform(lambda _token: regexp_replace(_token, '[ ,]', '', 'g'))
