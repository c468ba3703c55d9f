// Plays a hand by a game's strategy card, as card_player.py does. `game` has the `hold_data` of hold_data.py.

// Returns the place of the first line that fits, the masks of the holds that it allows, and the places of
// the footnotes that overrule any of those.
function cardPlay(game, hand) {
  const keys = HOLD_MASKS.map((mask) => shapeKey(game, hand, mask));
  const places = keys.map((key) => (typeof key === "number" ? lookUp(game.lines, key) : game.specialLines[key] ?? Infinity));
  const line = Math.min(...places);
  const masks = preferred(game, hand, HOLD_MASKS.filter((mask) => places[mask] === line), game.preferences[line]);
  const meets = ({ holds, penalties }, mask) => holds[keys[mask]]?.every((ranks, at) => hasPenalty(game, hand, mask, ranks, penalties[at]));
  const overrules = (mask) => ({ line: own, usual, better }) => {
    const fitting = HOLD_MASKS.filter((each) => keys[each] in better.holds);
    return own === line && meets(usual, mask) && preferred(game, hand, fitting, better.prefer).some((each) => meets(better, each));
  };
  const footnotes = masks.map((mask) => game.footnotes.findIndex(overrules(mask))).filter((at) => at >= 0);
  return { line, masks, footnotes: [...new Set(footnotes)] };
}

// Returns the place of a hold's class, with the name of any special case. No line keeps only some wild cards.
function shapeKey(game, hand, mask) {
  const [hold, wilds] = [held(hand, mask), hand.filter((card) => isWild(game, card))];
  const naturals = naturalsOf(game, hold);
  const place = CLASS_PLACES.get(keyOf(hold)) + naturals.every((card) => card[1] === naturals[0][1]);
  if (hold.length - naturals.length < wilds.length) {
    return hold.length === naturals.length ? `${place} without ${wilds.length} ${wilds.includes(JOKER) ? "with a joker" : "deuces"}` : "";
  }
  const inSequence = game.sequence && hold.length > 1 && hold.length < HAND_SIZE && sequentialDraws(game, hand, mask);
  return inSequence ? `${place} in sequence` : place;
}

// Returns the holds that a preference likes best. It is any, the lowest, the highest or the most cards.
function preferred(game, hand, masks, preference) {
  const liking = (mask) => {
    const ranks = naturalsOf(game, held(hand, mask)).map(rankOf).sort((a, b) => a - b);
    const height = ranks.reduce((sum, rank, at) => sum + rank * RANKS.length ** at, 0);
    return [0, -height, height, held(hand, mask).length][preference];
  };
  const most = Math.max(...masks.map(liking));
  return masks.filter((mask) => liking(mask) === most);
}

// Returns whether a hold's discards meet a footnote's condition. `ranks` has a bit for each rank that counts.
function hasPenalty(game, hand, mask, ranks, { suited, least, wanted }) {
  const suits = naturalsOf(game, held(hand, mask)).map((card) => card[1]);
  const counts = (card) => (ranks >> rankOf(card)) & 1 && (!suited || suits.includes(card[1]));
  return naturalsOf(game, held(hand, ~mask)).filter(counts).length >= least === wanted;
}
