// Ranks the holds of a hand exactly. A `game` has the `line_data` of hold_data.py, and each line's pay in
// `units`, of which `unitsPerCoin` make a coin. The last pay is that of nothing.
//
// The pay of five cards follows from their ranks and from whether the natural ones are suited. So a
// hold's draws are counted by their ranks, all as unsuited, and then the suited ones are moved.
const HAND_SIZE = 5;
const HOLD_MASKS = Array.from({ length: 1 << HAND_SIZE }, (_, mask) => mask);
const JOKER_RANK = RANKS.length;
const TEN_RANK = RANKS.indexOf("T");
const FIRST_LETTER = "0".charCodeAt();
// The key of some cards has a digit for each rank, which counts them.
const DIGITS = Array.from({ length: JOKER_RANK + 1 }, (_, rank) => (HAND_SIZE + 1) ** rank);

// By key, the place of the unsuited class in a game's tables. The suited class is the next.
const CLASS_PLACES = new Map();
for (let size = 0; size <= HAND_SIZE; size++) {
  const grow = (key, lowest, left) => {
    if (!left) CLASS_PLACES.set(key, 2 * CLASS_PLACES.size);
    else for (let rank = lowest; rank <= JOKER_RANK; rank++) grow(key + DIGITS[rank], rank, left - 1);
  };
  grow(0, 0, size);
}

const rankOf = (card) => (card === JOKER ? JOKER_RANK : RANKS.indexOf(card[0]));
const keyOf = (cards) => cards.reduce((key, card) => key + DIGITS[rankOf(card)], 0);
const held = (hand, mask) => hand.filter((_, at) => (mask >> at) & 1);
const isWild = (game, card) => card === JOKER || (game.deucesWild && card[0] === "2");
const naturalsOf = (game, cards) => cards.filter((card) => !isWild(game, card));
const lookUp = (letters, place) => letters.charCodeAt(place) - FIRST_LETTER;
const factorial = (count) => (count ? count * factorial(count - 1) : 1);

function deckOf(game) {
  const naturals = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  return [...naturals, ...Array(game.jokers).fill(JOKER)];
}

// All 32, best first: by EV, then by the lowest variance, then by the most cards.
function rankedHolds(game, hand) {
  const left = deckOf(game);
  for (const card of hand) left.splice(left.indexOf(card), 1);
  const paying = game.meeting.map((lines) => bestPaying(game, lines));
  const outcomes = HOLD_MASKS.map((mask) => outcomesOf(game, paying, hand, mask, left));
  const draws = outcomes.map((counts) => BigInt(counts.reduce((sum, count) => sum + count)));
  const gcd = (a, b) => (b ? gcd(b, a % b) : a);
  const common = draws.reduce((a, b) => (a * b) / gcd(a, b));
  const order = canonicalOrder(hand);
  const holds = outcomes.map((counts, mask) => {
    const paid = (power) => counts.reduce((sum, count, line) => sum + BigInt(count) * BigInt(game.units[line]) ** power, 0n);
    const [value, square] = [1n, 2n].map((power) => (paid(power) * common) / draws[mask]);
    const cards = held(hand, mask);
    const triesForSequence = game.sequence && counts[game.sequence.line];
    const canonicalMask = order.reduce((sum, at, bit) => sum + (((mask >> at) & 1) << bit), 0);
    const ranking = [-value, triesForSequence ? Infinity : square, -cards.length, canonicalMask];
    return { mask, cards, value, ranking };
  });
  holds.sort((a, b) => {
    const at = a.ranking.findIndex((each, place) => each !== b.ranking[place]);
    return a.ranking[at] < b.ranking[at] ? -1 : 1;
  });
  const perCoin = (value) => Number(value) / Number(common) / game.unitsPerCoin;
  return holds.map(({ mask, cards, value }) => ({ mask, cards, ev: perCoin(value), cost: perCoin(holds[0].value - value) }));
}

// A hand is paid on the line that pays most, of those that it meets.
function bestPaying({ units }, lines) {
  return lines.reduce((best, line) => (units[line] > units[best] ? line : best), units.length - 1);
}

// By line, how many draws from the cards `left` end on it. Where order matters, each order counts.
function outcomesOf(game, paying, hand, mask, left) {
  const hold = held(hand, mask);
  const counts = game.units.map(() => 0);
  const add = (place, ways) => (counts[paying[lookUp(game.classes, place)]] += ways);
  eachDraw(hold, left, add);
  for (const suit of SUITS) {
    const fits = (card) => card[1] === suit || isWild(game, card);
    if (hold.every(fits)) eachDraw(hold, left.filter(fits), (place, ways) => (add(place, -ways), add(place + 1, ways)));
  }
  if (!game.sequence) return counts;
  const ordered = counts.map((count) => count * factorial(HAND_SIZE - hold.length));
  ordered[game.sequence.line] = sequentialDraws(game, hand, mask);
  ordered[game.sequence.royal] -= ordered[game.sequence.line];
  return ordered;
}

// Visits each multiset of final ranks with the number of ways to draw it.
function eachDraw(hold, cards, visit) {
  const copies = DIGITS.map((_, rank) => cards.filter((card) => rankOf(card) === rank).length);
  const draw = (key, lowest, needed, ways) => {
    if (!needed) return visit(CLASS_PLACES.get(key), ways);
    for (let rank = lowest; rank <= JOKER_RANK; rank++) {
      for (let taken = 1, choices = ways; taken <= Math.min(needed, copies[rank]); taken++) {
        choices = (choices * (copies[rank] - taken + 1)) / taken;
        draw(key + taken * DIGITS[rank], rank + 1, needed - taken, choices);
      }
    }
  };
  draw(keyOf(hold), 0, HAND_SIZE - hold.length, 1);
}

// How many ordered draws make a royal in sequence. A discarded card cannot come back.
function sequentialDraws(game, hand, mask) {
  const maskOf = (test) => hand.reduce((sum, card, at) => sum + (test(card, at) << at), 0);
  const suits = [...SUITS].filter((suit) => maskOf((card) => card[1] === suit && rankOf(card) >= TEN_RANK) === mask);
  const directions = game.sequence.reversible ? ["TJQKA", "AKQJT"] : ["TJQKA"];
  return suits.length * directions.filter((ranks) => !(mask & maskOf((card, at) => card[0] !== ranks[at]))).length;
}

// The book's order of a hand's cards, which settles the last ties.
function canonicalOrder(hand) {
  const suitMask = (card) => hand.reduce((sum, each) => sum + ((each[1] === card[1]) << rankOf(each)), 0);
  const keys = hand.map((card) => [suitMask(card), SUITS.indexOf(card[1]), rankOf(card)]);
  return hand.map((_, at) => at).sort((a, b) => keys[a].map((key, at) => key - keys[b][at]).find(Boolean) ?? 0);
}
