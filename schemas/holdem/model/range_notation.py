"""The notation of ranges, declared once for Python, SQL and the site's JavaScript.

Each language puts typed text in lower case, drops its invisible marks, translates `SYMBOLS` and
applies `REWRITES` in order. The patterns use only what `re`, RE2 and JavaScript read alike.

That leaves words with spaces between them, and groups like `[50%]aa kk[/50%]`. A group gives its
weight to each of its words, and every word must then match `WORD`:

    aks, aks:0.5, aks:!   a term, with its weight or the mark of an exclusion
    t9s~aks-t9s           a term and its second reading, which must give the same range
    #34, #2.6%            a label, which must be the size of the range
    ?22, ?3%              a figure that is a class or a weight, and so must not be the size too
    &75, &0.75            a figure that may be a weight or hold a class, which refuses the range
"""

from itertools import pairwise

MAX_TERMS = 5000
"""The most terms in a range, which is enough to name each of the 1,326 hands several times."""

_RANKS = "23456789tjqka"
_RANK = f"10|[{_RANKS}]"
CARD = f"(?:{_RANK})[cdhs]"
_PAIR = "|".join(rank * 2 for rank in (*_RANKS, "10"))
_UNPAIRED = "(?:{})[so]?".format("|".join(f"{r}[{_RANKS.replace(r, '')}x]" for r in _RANKS))
_CONNECTOR = "|".join(f"{a}{b}|{b}{a}" for a, b in pairwise(_RANKS)) + "|109|910|j10|10j"
_NUMBER = r"(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_DECIMAL = rf"{_NUMBER}(?:e[-+]?[0-9]{{1,3}})?"
_WEIGHT = rf"{_DECIMAL}%|[01]\.[0-9]+|\.[0-9]+|[0-9.]+e-[0-9]+"
_GROUP = r"\(([^()]*)\)"

CLASS = rf"(?:{_RANK}){{2}}[so]?"
"""The shape of one class. `range_terms` knows which texts of that shape are classes."""
SPACED_CLASS = (
    rf"^({_RANK}) ?({_RANK})(?: ?(o)(?:ff-?suit)?| (s)| ?(s)uited)?$",
    r"\1\2\3\4\5",
)
"""The rewrite that closes up a lone class such as `A K suited`. `A Ks` may mean a spade."""
DIGIT_CLASS = "10(?:10|[2-9])|" + "|".join(f"{rank}[2-{rank}]" for rank in _RANKS[:8])
"""The digits that are a class: those with the higher rank first, as in 76."""
FIGURE = f"{_NUMBER}%?"
SHARE = rf"^(?:top)?(?:({_DECIMAL})%?-)?({_DECIMAL})%$"
PIECE = r"\[([^\[\]]*)\]([^\[\]]*)\[/([^\[\]]*)\]|[^\[\]]+|."
"""One piece of a range: a group's opening weight, words and closing weight, or any other text."""
WORD = rf"(?:([#?&])({FIGURE})|([^:#?&()\[\]]+)(?::(!|{_DECIMAL}%?))?)"

_FULL_WIDTH = {chr(code + 0xFEE0): chr(code) for code in range(ord("!"), ord("~") + 1)}
_MARKS = dict(zip("–—−{}@♣♦♥♧♢♡♤", "---():cdhcdh♠", strict=True))
_MARKS |= dict.fromkeys("\"'\u2018\u2019\u201c\u201d\t\r", " ")
SYMBOLS = _MARKS | {wide: _MARKS.get(plain, plain) for wide, plain in _FULL_WIDTH.items()}
"""The plain character for each dash, quote, suit symbol and full-width character."""

_TERM = rf"(?:[0-9.%]*[a-z+-][\w~+%.-]*|{DIGIT_CLASS})"
_DIGIT_PAIRS = [rank * 2 for rank in _RANKS[:8]]
_DIGIT_NON_PAIR = "10[2-9]|" + "|".join(f"{b}[2-{a}]" for a, b in pairwise(_RANKS[:8]))
_NEXT_PAIRS = "|".join(f"{a} {b}|{b} {a}" for a, b in pairwise([*_DIGIT_PAIRS, "tt"]))
_WEIGHT_OR_CLASS = (
    # AKs 75, and (AKs, AQs) 75. A count such as "75 combos" is a label.
    rf"(?:(?:^|[ ,(\]]){_TERM}|[a-z+]\)) ({_DIGIT_NON_PAIR})(?:$|[,)]| [^ch/])",
    # Lists of pairs are common, so 66 is in doubt only where terms and digits take turns.
    rf"(?:^|,) ?{_TERM} ({'|'.join(_DIGIT_PAIRS)})(?: [0-9]*[a-z][^ ,]* [0-9]{{2}})* ?(?:$|,)",
    # 75(AKs, AQs)
    r"(?:^|[ ,])([0-9]{2})\([0-9]*[a-z+]",
)
_TITLE = (
    "the|button|small|big|blind|both|hero|villain|sb|bb|btn|co|hj|lj|mp|utg|"
    "(?:push|shov|jam|call|open|range)[a-z]*"
)
REWRITES = (
    # Spaces and line breaks. A line ends a term, unless it breaks off inside one.
    ("[;|]", ", "),
    (" +", " "),
    (r"^\s*(?:[\w+-]+ ?, ?[0-9]+ ?\n\s*)+[\w+-]+ ?, ?([0-9]{2})\s*$", r"&\1"),  # Rows like AKs,75.
    (r"([^-: \n]) ?\n", r"\1, "),
    (r"[ \n]+", " "),
    (r"^[ ,]+|[ ,]{1,18}$| ?(:) ?| (-) ?| ([+%)])|([(!]|%-) ", r"\1\2\3\4"),
    (rf"^(?:(?:{_TITLE})\b ?)+:", ""),
    (r"^\(([^()]*)\)$|^\[ ?([^\[\]]*?) ?\]$", r"\1\2"),
    # Terms. A ♠ is a suit only after a lone rank: AK♠ is not AKs.
    SPACED_CLASS,
    (r"(\b|[cdhs])(10|[2-9tjqka])♠", r"\1\2s"),
    (rf"\b({CARD})[ ,/-]+({CARD})\b", r"\1\2"),
    (r"\b(?:any ?(?:two|2\b)(?: cards)?|any|atc|xx|(?:a )?random(?: hand)?)\b", "random"),
    (r"\b(?:top|best) ?([0-9.])", r"top\1"),
    # Second readings: JJ- 99 may be two terms, and T9s+ and T9s- may run along the connectors.
    (rf"\b({_PAIR})- ({_PAIR})($|[^-+\w])", r"\1-\2~\1-~\2\3"),
    (rf"\b({_UNPAIRED})- ({_UNPAIRED})($|[^-+\w])", r"\1-\2~\1-~\2\3"),
    (rf"\b({_CONNECTOR})([so]?)\+", r"\1\2~ak\2-\1\2"),
    (rf"\b((?:{_CONNECTOR})[so]?-)($|[^\w~%])", r"~~\1\2"),
    (r"~~(10|\w)(10|\w)([so]?)-", r"\1\2\3-\g<1>2\3~\1\2\3-32\3"),
    # Digits that may be a weight or a class: AA:0,75 and AKs 75. TT 99 alone is plainly two pairs.
    (r"^.*?:([0-9]{1,2}),([0-9]+%?)(?:$|[ ,)]).*", r"&\1.\2"),
    (f"^(?:{_NEXT_PAIRS})$", r"(\g<0>)"),
    (f"^.*?(?:{'|'.join(_WEIGHT_OR_CLASS)}).*", r"&\1\2\3"),
    (rf"([^, ]) ({DIGIT_CLASS})$", r"\1 \2 ?\2"),
    # Exclusions. Alone, they are taken out of all hands.
    (rf"^(?:!(?:\([^()]*\)|[^ ,!()]+)[ ,]*)+(?:\({FIGURE}\))?$", r"random,\g<0>"),
    (rf"!{_GROUP}", r" [!] \1[/!] "),
    (r"!([^ ,()\[\]!]+)", r" \1:! "),
    # Weights in brackets: [50]AKs[/50], 0.8(AA, KK), (AA, KK):0.8, AKs(50%).
    (rf"^([^\[]+)\[ ?({FIGURE}) ?\]$", r"\1(\2)"),
    (rf"\[(/?) ?({_DECIMAL})%? ?\]", r"[\1\2%]"),
    (rf"^({_NUMBER}%)\([^()]*\)$", r"\g<0> ?\1"),
    (rf"[^ ,]\(({_NUMBER}%)\)$", r"\g<0> ?\1"),
    (r" (\(0?\.[0-9]+\))", r"\1"),
    (rf"([\w+%-])\(({_WEIGHT})\)", r"\1:\2 "),
    (rf"\)\(({_WEIGHT})\)", r"):\1 "),
    (rf"(^|[ ,(\]])({_WEIGHT}){_GROUP}", r"\1[\2]\3[/\2]"),
    (rf"{_GROUP}:({_DECIMAL}%?)($|[ ,)])", r"[\2]\1[/\2]\3"),
    # Labels: 34 combos, 34/1326, = 2.6%, (34), (34, 2.6%).
    (
        rf"(^|[ ,(=\]])({_NUMBER})(?: ?/ ?1,?326 ?(?:combos|hands)?| ?(?:comb[a-z]+|hands))",
        r"\1#\2",
    ),
    (rf"= ?#?({FIGURE})", r" #\1"),
    (rf"\(#?({FIGURE})\)", r" #\1 "),
    (rf"\(#?({_NUMBER})[ ,/]+({_NUMBER}%)\)|\(({_NUMBER}%)[ ,/]+#?({_NUMBER})\)", r" #\1\3 #\2\4 "),
    # Any other round brackets only group, up to two deep.
    *[(_GROUP, r" \1 ")] * 2,
    (",", " "),
)

HOW_TO_WRITE = "Write hands like AhKh, AKs, AK, QQ+, A5s-A2s, Ax, top 15% or random."
NO_WORD = (
    "{} has a wrong weight or bracket. A weight is 0 to 1, or up to 100%, and a term has one: "
    "write AKs:0.5, AKs:50%, [50]AKs[/50], or !AKs to take it out."
)
NOT_THE_SIZE = (
    "In {}, the loose figure {} is not the size of the range, which is {:g} hands or {:.2f}%. "
    "Leave it out, or write a weight as AKs:50%, the best hands as top 15%, a class as 65, not 56."
)
ALSO_THE_SIZE = (
    "In {0}, {1} can be read two ways, since it is also the size of the range. Leave a size out. "
    "Put a comma before a class (AA, 22), and a colon before a weight (AKs:3%)."
)
WEIGHT_OR_CLASS = (
    "In {0}, {1} can be read two ways. Write a weight as AKs:{1}%, or put a class after a comma "
    "on the same line, as in AKs, {1}."
)
DECIMAL_COMMA = (
    "In {0}, {1},{2} can be read two ways. Write a weight with a point, as in AKs:{1}.{2}, or put "
    "a space before the next term, as in AKs:{1}, {2}."
)
TWO_READINGS = 'In {}, a term can be read two ways. Write "{}" or "{}".'
TWO_WEIGHTS = (
    "{} gives {} two weights. Name it once, or put the narrower term last, as in QQ+, KK:0.5."
)
TOO_MANY_TERMS = f"{{}} has more than the limit of {MAX_TERMS:,} terms."
