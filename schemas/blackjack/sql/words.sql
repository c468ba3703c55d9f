' ' || lower(_typed::VARCHAR)
  RANKS_IN_LETTERS
  .regexp_replace(' of (?:(c)lub|(d)iamond|(h)eart|(s)pade)s', '\1\2\3\4', 'g')
  .upper()
  .regexp_replace('[\x{FE0E}\x{FE0F}\x{200B}-\x{200D}\x{2060}\x{FEFF}]', '', 'g')
  .translate('♣♦♥♠♧♢♡♤', 'CDHSCDHS')
  .regexp_replace('[\s\pZ,;|/\-\[\]()''"]+', ' ', 'g') || ' '
