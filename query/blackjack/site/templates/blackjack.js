// The blackjack page: the chart of the chosen rules, the play of any hand, and practice.
const HOW_TO_WRITE = MODEL.HOW_TO_WRITE_CARDS;
const ACTIONS_BY_LETTER = { h: "Hit", s: "Stand", d: "Double", p: "Split", r: "Surrender" };
const AS_DEALT = { hands: "", split_aces: "" };

const signed = (ev) => `${ev < 0 ? "" : "+"}${ev.toFixed(4)}`;
const cardNames = (cards) => cards.map((card) => pretty(LETTERS[card - 1])).join(" ");

function edgeWords(millionths) {
  return `${millionths > 0 ? "Player" : "House"} edge ${(Math.abs(millionths) / 1e4).toFixed(4)}%`;
}

function rulesOf(question) {
  const typed = (text) => (/^(true|false|[\d.]+)$/.test(text) ? JSON.parse(text) : text);
  const selects = Object.entries(question).filter(([name]) => controls.get(name).options);
  return Object.fromEntries(selects.map(([name, text]) => [name, typed(text)]));
}

// Draws the chart, and returns the rules as the printed sheets list them.
function showChart(data, rules) {
  const said = data.heading.filter(([, aboutSplits]) => !aboutSplits || rules.max_hands > 1);
  const terms = said.map(([name]) => controls.get(name).selectedOptions[0].dataset.term).filter(Boolean).join(", ");
  // The data list every combination of the rules, the last one changing fastest.
  const at = data.rules.map((name) => controls.get(name)).reduce((sofar, each) => sofar * each.length + each.selectedIndex, 0);
  showSheet(data, data.charts[at], { terms, figure: `${edgeWords(data.chartMillionths[at])} by this chart` });
  document.getElementById("perfect").textContent = edgeWords(data.perfectMillionths[at]);
  reveal(`Blackjack: ${terms}`, terms);
  return terms;
}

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

// A row's label is a pair, a total, a run of totals, or one with a plus.
function chartCell({ cards, upcard }, maySplit) {
  const [hard, soft, pairs] = document.querySelectorAll("#sheet .matrix tbody");
  const fits = ({ cells: [{ textContent: label }] }) => {
    if (maySplit) return label.split(",")[0] === cardNames([cards[0]]);
    const [low, high = low] = label.replace("+", `–${BLACKJACK}`).split("–").map(Number);
    return low <= totalOf(cards) && totalOf(cards) <= high;
  };
  const row = [...(maySplit ? pairs : isSoft(cards) ? soft : hard).rows].find(fits);
  return row?.cells[upcard === ACE ? TEN : upcard - 1];
}

// The letters of a cell are its actions, of which the first that is allowed is played.
function chartRemark(cell, actions) {
  const named = [...cell.textContent.toLowerCase()].map((letter) => actions.find(({ name }) => name === ACTIONS_BY_LETTER[letter]));
  const { name, cost } = named.find(Boolean) ?? actions[0];
  const differs = cost ? ` It goes by the total alone, and with these very cards its play, ${name.toLowerCase()}, costs ${costWords(cost)}.` : "";
  return note("The chart has ", jumpTo(cell, `${cell.textContent} in the marked cell`), `.${differs}`);
}

function condition({ upcard }, rules, afterPeek) {
  if (upcard !== ACE && upcard !== TEN) return "EVs are per initial bet.";
  if (afterPeek) return "EVs are per initial bet, after the peek: the dealer has no blackjack.";
  return `EVs are per initial bet, ${rules.peek ? "before the" : "with no"} peek: the dealer may have blackjack.`;
}

startPicker(async (question, need) => {
  const rules = rulesOf(question);
  const terms = showChart(await need("blackjack"), rules);
  const [cards, upcards] = [question.hand, question.dealer].map(parseCards);
  const underRules = note(`For ${terms}. `, jumpTo(controls.get("decks").form, "Change the rules"), " or ", jumpTo(controls.get("hands"), "say that you split"), ".");
  if (upcards.length > 1) throw new Refusal(`The dealer shows one card, not ${upcards.length}.`);
  if (cards.length < 2 || !upcards.length) {
    const wanted = cards.length < 2 ? "your cards, two or more" : "the dealer's card";
    return [note(`Tap or type ${wanted}. Jacks, queens and kings are tens.`), underRules];
  }
  const spot = checkedSpot(cards, upcards[0], rules);
  if (totalOf(cards) > BLACKJACK) return [advice("Bust", situation(spot))];
  const { actions, afterPeek } = await rankedActions(spot, rules, need);
  const cell = chartCell(spot, actions.some(({ name }) => name === "Split"));
  light(cell);
  const rows = actions.map(({ name, ev, cost }) => [name, signed(ev), cost ? cost.toFixed(4) : ""]);
  return [
    advice(actions[0].name, `${spot.hands > 1 ? "after a split · " : ""}${signed(actions[0].ev)} per bet · ${situation(spot)}`),
    spot.hands > 1 && element("p", "warning", `This is for a hand ${spot.splitAces ? "of split aces" : "from a split"}. `, button("It is as dealt", () => ask(AS_DEALT))),
    figures("The allowed actions", ["Action", "EV", "Costs"], rows),
    cell ? chartRemark(cell, actions) : note("The chart has no row for this pair where it may not be split."),
    note(condition(spot, rules, afterPeek)),
    underRules,
  ];
});

startKeypads((text, key, name) => {
  if (name === "dealer") return key;
  const cards = parseCards(text);
  return key === "undo" ? cardNames(cards.slice(0, -1)) : `${cardNames(cards)} ${key}`.trim();
});

// A new hand is as dealt.
document.querySelector("[value=clear]").addEventListener("click", () => ask(AS_DEALT));

startPractice(["hand", "dealer", ...Object.keys(AS_DEALT)], async (question, need, played) => {
  const rules = rulesOf(question);
  let upcard, cards;
  do [upcard, ...cards] = dealFrom(shoeOf(rules.decks), 3);
  while (isNatural(cards));
  const spot = checkedSpot(cards, upcard, rules);
  const { actions } = await rankedActions(spot, rules, need);
  const fields = { hand: cardNames(cards), dealer: cardNames([upcard]) };
  // In a fixed order, which gives nothing away.
  const offered = Object.values(ACTIONS_BY_LETTER).flatMap((each) => actions.filter(({ name }) => name === each));
  const choices = offered.map(({ name, cost }) => button(name, () => played(fields, name, cost)));
  return [advice(situation(spot), ""), element("p", "", ...choices)];
});
