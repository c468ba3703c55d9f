// What each allowed action of a blackjack hand is worth. A card is its value, from 1 (ace) to 10.
const LETTERS = "A23456789T";
const [ACE, TEN, BLACKJACK, SOFT_BONUS] = [1, 10, 21, 10];

const sumOf = (cards) => cards.reduce((sum, card) => sum + card, 0);
const isSoft = (cards) => cards.includes(ACE) && sumOf(cards) + SOFT_BONUS <= BLACKJACK;
const totalOf = (cards) => sumOf(cards) + SOFT_BONUS * isSoft(cards);
const isPair = (cards) => cards.length === 2 && cards[0] === cards[1];
const isNatural = (cards) => cards.length === 2 && totalOf(cards) === BLACKJACK;

function shoeOf(decks) {
  const suit = [...RANKS].map((rank) => LETTERS.indexOf(rank) + 1 || TEN);
  return Array(decks * SUITS.length).fill(suit).flat();
}

// The allowed actions, best first. `spot` is { cards, upcard, hands, splitAces }.
async function rankedActions(spot, rules, need) {
  const family = `${rules.decks}-${rules.hit_soft_17 ? "h17" : "s17"}`;
  const script = `blackjack/${family}-${LETTERS[spot.upcard - 1].toLowerCase()}`;
  const futures = futuresOf(spot, rules, await need("blackjack"), await need(script));
  const maySurrenderEarly = rules.surrender === "early" && spot.cards.length === 2 && spot.hands === 1;
  const afterPeek = rules.peek && !maySurrenderEarly;
  const blackjack = afterPeek ? 0 : dealerBlackjack(spot, rules.decks);
  const actions = Object.entries(futures).map(([name, [ev, stake]]) => ({ name, ev: ev - blackjack * (ev + stake) }));
  actions.sort((a, b) => b.ev - a.ev);
  return { afterPeek, actions: actions.map((action) => ({ ...action, cost: actions[0].ev - action.ev })) };
}

// For each action, its EV if the dealer has no blackjack, and the bets that are lost to one.
// They are in the order that settles a tie.
function futuresOf({ cards, hands, splitAces }, rules, data, plays) {
  const unsplit = hands === 1;
  if (unsplit && isNatural(cards)) return { Stand: [rules.blackjack_pays, 0] };
  const composition = [...cards].sort((a, b) => a - b).map((card) => LETTERS[card - 1]).join("");
  const figuresOf = (key) => plays.match(`,${key} (.*?),`)[1].split(" ").map((units) => units / data.units);
  const [stand, hit, double] = figuresOf(composition);
  const allowed = { Stand: [stand, 1] };
  if (rules.hit_split_aces || !splitAces) allowed.Hit = [hit, 1];
  if (cards.length > 2) return allowed;
  const fromAces = splitAces || composition === "AA";
  const mayDouble = unsplit || (rules.double_after_split && !fromAces);
  if (mayDouble && data.doubles[rules.double_on].includes(totalOf(cards))) allowed.Double = [double, rules.peek ? 1 : 2];
  if ((unsplit || !fromAces || rules.resplit_aces) && isPair(cards) && hands < rules.max_hands) {
    const left = { ...rules, max_hands: rules.max_hands - hands + 1 };
    allowed.Split = figuresOf([...data.splitRules.map((name) => left[name]), cards[0]].join("/"));
  }
  if (unsplit && rules.surrender !== "none") allowed.Surrender = [-0.5, rules.surrender === "early" ? 0.5 : 1];
  return allowed;
}

function dealerBlackjack({ cards, upcard }, decks) {
  const shoe = shoeOf(decks);
  const holeCards = (some) => some.filter((card) => isNatural([upcard, card])).length;
  return (holeCards(shoe) - holeCards(cards)) / (shoe.length - cards.length - 1);
}
