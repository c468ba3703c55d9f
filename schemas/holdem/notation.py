"""How brackets and loose figures in a range are put into plain terms, in Python and SQL alike.

A figure may be a weight, or the size that another tool printed beside the range. These rewrites
settle what it is tied to, and leave two marks for the reader: `#34` or `#3%` must be the range's
size, and `~50%` is a weight unless it is that size. `!AA` becomes the weight `AA:!`. The
patterns suit both `re` and RE2.
"""

LABEL_MARGIN = 0.5
"""How far a printed size may be from the true one: in hands, or in points of a percentage."""

_RANKS = "23456789tjqka"
_NUMBER = r"[0-9]{1,4}(?:\.[0-9]{1,9})?"
_PERCENT = rf"(?:{_NUMBER}|\.[0-9]{{1,9}})%"
_FIGURE = rf"{_PERCENT}|[01]?\.[0-9]{{1,9}}"
_START = r"(^|[ ,;|(\]])"
_TERM = r"[^ ,;|()\[\]:#=]+"
_GROUP = r"\(([^()]*)\)"
_AFTER_A_SPACE = (rf"{_START}([^ ,;|()\[\]:#=%]+) ({_FIGURE})($|[ ,;|)\[])", r"\1\2:~\3\4")

_PAIR = "|".join(rank * 2 for rank in _RANKS)
_UNPAIRED = "|".join(f"{rank}[{_RANKS.replace(rank, '')}x]" for rank in _RANKS)

DASHES_THAT_END_A_TERM = (
    (rf"\b({_PAIR})- ({_UNPAIRED})", r"\1-,\2"),
    (rf"\b((?:{_UNPAIRED})[so]?)- ({_PAIR})", r"\1-,\2"),
    (r"(\w)- (\w+\+)", r"\1-,\2"),
)
"""No run joins a pair to another kind of hand, or ends in a +. So `JJ- AK` is two terms."""

REWRITABLE = r"[ (){}\[=/!:]|any|atc|xx|combo|hands"
"""Every rewrite needs one of these. Compiling them all would slow a plain lookup."""
PLAIN_GROUP = (_GROUP, r" \1 ")
REWRITES = (
    (r"\{ ?|\( ", "("),
    (r" ?\}| \)", ")"),
    (rf"^ ?{_GROUP} ?$", r"\1"),
    (r"^(?:[a-z]+ )*(?:push|shove|jam|call|range)[a-z ]*:", ""),
    (r"\b(?:any ?(?:two|2\b)(?: cards)?|any|atc|xx)($|[^a-z0-9])", r"random\1"),
    (r"\b(?:top|best) ?([0-9.])", r"top\1"),
    (r"^[ ,;|]*((?:! ?(?:\([^()]*\)|[^ ,;|!()]+)[ ,;|]*)+)$", r"random,\1"),
    (rf"! ?{_GROUP}", r" [!]\1[/!] "),
    (r"! ?([^ ,;|()\[\]!]+)", r" \1:! "),
    (r"^([^\[]+)\[ ?([0-9.]+%?) ?\] ?$", r"\1(\2)"),
    (r"\[(/?) ?([0-9.]+)%? ?\]", r"[\1\2%]"),
    # Sizes: 34 combos, 34/1326, = 2.6%, (34), (34, 2.6%).
    (
        rf"{_START}({_NUMBER})(?: ?/ ?1,?326(?: combos| hands)?| ?(?:combos?|combinations|hands))",
        r"\1#\2",
    ),
    (rf"= ?#?({_NUMBER}%?)", r" #\1"),
    (rf"\((?:#({_NUMBER})|([0-9]{{1,4}}))\)", r" #\1\2 "),
    (rf"\(#?({_NUMBER})[ ,;|/]+({_PERCENT})\)", r" #\1 #\2 "),
    (rf"\(({_PERCENT})[ ,;|/]+#?({_NUMBER})\)", r" #\1 #\2 "),
    # Weights: AKs(50%), 80%(AA, KK), (AA, KK) 80%, AKs 50%.
    (rf"{_START}({_TERM}) ?\(({_FIGURE})\)", r"\1\2:~\3"),
    (rf"{_GROUP} ?\(({_FIGURE})\)", r"[~\2]\1[/~\2]"),
    (rf"\(({_PERCENT})\)", r" #\1 "),
    (rf"{_START}({_FIGURE}) ?{_GROUP}", r"\1[~\2]\3[/~\2]"),
    (rf"{_GROUP}[ :]?({_FIGURE})", r"[~\2]\1[/~\2]"),
    _AFTER_A_SPACE,
    _AFTER_A_SPACE,  # Neighbours share the space between them, so each pass takes every other.
    PLAIN_GROUP,
    PLAIN_GROUP,
)
