from hypothesis import strategies as st

from oddsbook.query import InputError
from oddsbook.schemas.holdem.model.hands import all_hands, hand_classes

hands = st.sampled_from([hand.name for hand in all_hands()])
classes = st.sampled_from(list(hand_classes()))
holdings = hands | classes | classes.map(lambda name: name[:2]) | st.just("random")


def can_be_dealt(players):
    cards = [name[start : start + 2] for name in players if len(name) == 4 for start in (0, 2)]
    return len(set(cards)) == len(cards)


opponents = st.tuples(holdings, holdings).filter(can_be_dealt)

terms = (
    holdings
    | classes.filter(lambda name: name[:2] not in "AKQJT98765432").map("{}+".format)
    | st.sampled_from(["top 7%", "top 12.5%", "J9s-53s", "K9-K4", "Qxs+", "88-", "9%-21%"])
)
weighted = st.builds(
    str.format, st.sampled_from(["{}", "{}:0.375", "[20]{}[/20]", "{}@40", "{}, 72o, !7h2c"]), terms
)
ranges = st.lists(weighted, min_size=1, max_size=4).map(", ".join)


def gives_one_weight(book, typed):
    """Terms that are drawn at random may give a hand two weights, which is refused."""
    try:
        book.holdem.range(typed)
    except InputError as error:
        if "two weights" in str(error):
            return False
        raise
    return True
