// Deals every board to two exact hands. A set of ranks has a bit for each rank, as in
// schemas/holdem/tables/sql/strengths.sql.
const BIT_COUNTS = Uint8Array.from({ length: 1 << 13 }, (_, ranks) => ranks.toString(2).replaceAll("0", "").length);

function highest(ranks, kept) {
  while (BIT_COUNTS[ranks] > kept) ranks &= ranks - 1;
  return ranks;
}

// Returns a bit for each straight in a set of ranks, from the wheel up.
const straights = (ranks) => ((ranks << 1) | (ranks >> 12)) & ranks & (ranks >> 1) & (ranks >> 2) & (ranks >> 3);
const rated = (kind, made, others = 0, kickers = 0) => (kind << 26) | (made << 13) | highest(others & ~made, kickers);

// Rates seven cards from the ranks of each suit. The better hand has the greater number.
function strength(c, d, h, s) {
  const flush = BIT_COUNTS[c] > 4 ? c : BIT_COUNTS[d] > 4 ? d : BIT_COUNTS[h] > 4 ? h : BIT_COUNTS[s] > 4 ? s : 0;
  const one = c | d | h | s;
  const two = (c & d) | (h & s) | ((c | d) & (h | s));
  const three = (c & d & (h | s)) | (h & s & (c | d));
  const four = c & d & h & s;
  if (straights(flush)) return rated(8, highest(straights(flush), 1));
  if (four) return rated(7, four, one, 1);
  if (three && BIT_COUNTS[two] > 1) return rated(6, highest(three, 1), two, 1);
  if (flush) return rated(5, highest(flush, 5));
  if (straights(one)) return rated(4, highest(straights(one), 1));
  if (three) return rated(3, three, one, 2);
  if (BIT_COUNTS[two] > 1) return rated(2, highest(two, 2), one, 1);
  return two ? rated(1, two, one, 3) : rated(0, 0, one, 5);
}

// Counts the boards on which the first hand wins, ties and loses.
function showdown(hero, villain) {
  const bySuit = (cards) => [...SUITS].map((suit) => cards.reduce((ranks, card) => ranks | ((card[1] === suit) << RANKS.indexOf(card[0])), 0));
  const cards = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));
  const deck = cards.filter((card) => !hero.includes(card) && !villain.includes(card)).map((card) => bySuit([card]));
  const [first, second] = [hero, villain].map(bySuit);
  const counts = [0, 0, 0];
  const deal = (from, toCome, c, d, h, s) => {
    if (toCome) {
      for (let at = from; at < deck.length; at++) deal(at + 1, toCome - 1, c | deck[at][0], d | deck[at][1], h | deck[at][2], s | deck[at][3]);
    } else {
      const lead = strength(c | first[0], d | first[1], h | first[2], s | first[3]) - strength(c | second[0], d | second[1], h | second[2], s | second[3]);
      counts[1 - Math.sign(lead)]++;
    }
  };
  deal(0, 5, 0, 0, 0, 0);
  return counts;
}
