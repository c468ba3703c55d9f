// What each allowed action of a blackjack hand is worth. A card is its value, from 1 (ace) to 10.
// The cards and the allowed actions come from the Python model, by way of the page.
const MODEL = JSON.parse(document.querySelector("[data-model]").dataset.model);
const { LETTERS, ACE, TEN, BLACKJACK, SOFT_BONUS, VALUE_OF_RANK } = MODEL;

const sumOf = (cards) => cards.reduce((sum, card) => sum + card, 0);
const isSoft = (cards) => cards.includes(ACE) && sumOf(cards) + SOFT_BONUS <= BLACKJACK;
const totalOf = (cards) => sumOf(cards) + SOFT_BONUS * isSoft(cards);
const isPair = (cards) => cards.length === 2 && cards[0] === cards[1];
const isNatural = (cards) => cards.length === 2 && totalOf(cards) === BLACKJACK;

function shoeOf(decks) {
  return Array(decks * SUITS.length).fill(Object.values(VALUE_OF_RANK)).flat();
}

// The allowed actions, best first. `spot` is { cards, upcard, hands, splitAces }.
async function rankedActions(spot, rules, need) {
  const script = `blackjack/${rules.family}-${LETTERS[spot.upcard - 1].toLowerCase()}`;
  const values = actionValues(spot, rules, await need("blackjack"), await need(script));
  const maySurrenderEarly = rules.surrender === "early" && spot.cards.length === 2 && spot.hands === 1;
  const afterPeek = rules.peek && !maySurrenderEarly;
  const blackjack = afterPeek ? 0 : dealerBlackjack(spot, rules.decks);
  const actions = values.map(([name, ev, stake]) => ({ name, ev: ev - blackjack * (ev + stake) }));
  actions.sort((a, b) => b.ev - a.ev);
  return { afterPeek, actions: actions.map((action) => ({ ...action, cost: actions[0].ev - action.ev })) };
}

// The actions that a hand may take, in the order that settles a tie. The facts are those of `RULED_OUT`.
function allowedActions({ cards, hands, splitAces }, rules) {
  const facts = {
    ...rules,
    natural: hands === 1 && isNatural(cards),
    two_cards: cards.length === 2,
    pair: isPair(cards),
    split: hands > 1,
    split_aces: splitAces,
    from_aces: splitAces,
    at_hand_limit: hands >= rules.max_hands,
    doubling_total: MODEL.DOUBLING_TOTALS[rules.double_on].includes(totalOf(cards)),
    surrender_offered: rules.surrender !== "none",
  };
  // The site offers no Charlie and no doubling on three cards, so those facts are missing, and false.
  const holds = (ruledOut) => Object.entries(ruledOut).every(([fact, value]) => Boolean(facts[fact]) === value);
  return MODEL.RULED_OUT.filter(([, cases]) => !cases.some(holds)).map(([action]) => action);
}

// For each allowed action: its name, its EV if the dealer has no blackjack, and the bets lost to one.
function actionValues(spot, rules, data, plays) {
  const { cards, hands } = spot;
  if (hands === 1 && isNatural(cards)) return [["stand", rules.blackjack_pays, 0]];
  const composition = [...cards].sort((a, b) => a - b).map((card) => LETTERS[card - 1]).join("");
  const figuresOf = (key) => plays.match(`,${key} (.*?),`)[1].split(" ").map((units) => units / data.units);
  const [stand, hit, double] = figuresOf(composition);
  const left = { ...rules, max_hands: rules.max_hands - hands + 1 };
  const valueOf = {
    stand: () => [stand, 1],
    hit: () => [hit, 1],
    double: () => [double, doubledStake(spot, rules)],
    split: () => figuresOf([...data.splitRules.map((name) => left[name]), cards[0]].join("/")),
    surrender: () => [-0.5, rules.surrender === "early" ? 0.5 : 1],
  };
  return allowedActions(spot, rules).map((action) => [action, ...valueOf[action]()]);
}

// The bets that a doubled hand loses to a dealer blackjack, on average.
function doubledStake({ cards, upcard }, { peek, loses, decks }) {
  if (peek || !MODEL.TAKE_BUSTED_BETS.includes(loses)) return !peek && loses === MODEL.ALL_BETS ? 2 : 1;
  const left = shoeOf(decks);
  for (const card of [...cards, upcard, upcard === ACE ? TEN : ACE]) left.splice(left.indexOf(card), 1);
  return 1 + left.filter((card) => sumOf(cards) + card > BLACKJACK).length / left.length;
}

function dealerBlackjack({ cards, upcard }, decks) {
  const shoe = shoeOf(decks);
  const holeCards = (some) => some.filter((card) => isNatural([upcard, card])).length;
  return (holeCards(shoe) - holeCards(cards)) / (shoe.length - cards.length - 1);
}
