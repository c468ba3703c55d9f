// Reads a blackjack hand, as cards or as a total.
const HOW_TO_WRITE = MODEL.HOW_TO_WRITE_CARDS;

const cardNames = (cards) => cards.map((card) => pretty(letterOf(card))).join(" ");

function parseCards(text) {
  const total = cardWords(text).find((word) => word.match(`^${MODEL.TOTAL_PATTERN}$`));
  if (total) throw new Refusal(`${total} is a total, not a card. ${HOW_TO_WRITE}`);
  if (text.match(MODEL.NEGATIVE_PATTERN)) throw new Refusal(`A card is never negative. ${HOW_TO_WRITE}`);
  const cards = spellings(text, new RegExp(MODEL.CARD_PATTERN, "g"), HOW_TO_WRITE);
  return cards.map(([rank]) => VALUE_OF_RANK[rank.replace("1", "A")]);
}

function checkedSpot(cards, upcard, rules) {
  const dealt = [...cards, upcard];
  const copies = (some, card) => some.filter((each) => each === card).length;
  const scarce = dealt.find((card) => copies(dealt, card) > copies(shoeOf(rules.decks), card));
  if (scarce) throw new Refusal(`This shoe has fewer than ${copies(dealt, scarce)} of the ${cardNames([scarce])}. Check the cards and the decks.`);
  const splitAces = rules.split_aces || (rules.hands > 1 && isPair(cards) && cards[0] === ACE);
  const hands = Math.max(rules.hands, splitAces ? 2 : 1);
  if (hands > rules.max_hands) throw new Refusal(`These rules do not allow ${hands} hands.`);
  if (splitAces && !cards.includes(ACE)) throw new Refusal("A hand of split aces has an ace in it.");
  if (splitAces && cards.length > 2 && !rules.hit_split_aces) throw new Refusal("Split aces get one card under these rules.");
  return { cards, upcard, hands, splitAces };
}

function situation({ cards, upcard, hands }) {
  const kind = isNatural(cards) && hands === 1 ? "blackjack" : `${isSoft(cards) ? "soft" : "hard"} ${totalOf(cards)}`;
  return `${cardNames(cards)} (${kind}) against ${cardNames([upcard])}`;
}

// Returns the chart's row for a total such as 16, hard 9 or soft 18, or undefined for other text.
// A bare number up to 10 is a card.
function parseTotal(text) {
  const words = cardWords(text).join(" ");
  const [, before, total, after] = words.match(/^(hard|soft|h|s)? ?(\d+) ?(hard|soft)?$/) ?? [];
  const kind = before ?? after;
  if ((before && after) || !(kind || words.match(`^${MODEL.TOTAL_PATTERN}$`))) return undefined;
  const row = `${(kind ?? "hard")[0].toUpperCase()}${Number(total)}`;
  if (ROWS.includes(row)) return row;
  throw new Refusal(`The chart has no ${rowWords(row)}. It has hard 5 to 21 and soft 13 to 21. For a pair, give both cards.`);
}

// Returns a total's row and the cards that were drawn to it, from text such as `hard 13 + 2`. Other text has no row.
function parseDrawnTo(text) {
  const [total, ...drawn] = text.split("+");
  const row = parseTotal(total);
  return { row, cards: parseCards(row ? drawn.join(" ") : text) };
}

// Returns the hands of two different cards that have a total. If there are none, it returns one of three.
function handsOf(row, { hands, split_aces }) {
  const values = [...LETTERS].map((each) => VALUE_OF_RANK[each]).reverse();
  const grown = (some) => some.flatMap((cards) => values.filter((card) => card < cards.at(-1)).map((card) => [...cards, card]));
  const twos = grown(values.map((card) => [card]));
  const fitting = (some) => some.filter((cards) => totalRow(cards) === row && (hands > 1 || split_aces || !isNatural(cards)));
  return fitting(twos).length ? fitting(twos) : fitting(grown(twos)).slice(0, 1);
}
