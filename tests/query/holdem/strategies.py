from hypothesis import strategies as st

from oddsbook.schemas.holdem.hands import all_hands, hand_classes

hands = st.sampled_from([hand.name for hand in all_hands()])
classes = st.sampled_from(list(hand_classes()))
holdings = hands | classes | classes.map(lambda name: name[:2]) | st.just("random")


def can_be_dealt(players):
    cards = [name[start : start + 2] for name in players if len(name) == 4 for start in (0, 2)]
    return len(set(cards)) == len(cards)


opponents = st.tuples(holdings, holdings).filter(can_be_dealt)

terms = (
    holdings
    | classes.map("{}+".format)
    | st.sampled_from(["7%", "12.5%", "J9s-53s", "K9-K4", "Qxs+", "88-", "top 3%", "9%-21%"])
)
weighted = st.builds(
    str.format, st.sampled_from(["{}", "{}:0.375", "[20]{}[/20]", "{}@40", "{}, 72o, !7h2c"]), terms
)
ranges = st.lists(weighted, min_size=1, max_size=4).map(", ".join)
