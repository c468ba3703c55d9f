// The blackjack page: the play of any hand or total, with or without a count, and practice.
const AS_DEALT = { hands: "", split_aces: "" };
const OFFERED = ["hit", "stand", "double", "split", "surrender"];

const signed = (ev) => `${ev < 0 ? "" : "+"}${ev.toFixed(4)}`;
const afterSplit = ({ hands }) => (hands > 1 ? "after a split · " : "");
const byWhat = ({ indices, count }) => (indices ? `at true count ${signedCount(count)}, by approximate indices` : "by the chart");

function condition({ upcard }, rules, afterPeek) {
  if (upcard !== ACE && upcard !== TEN) return "EVs are per initial bet.";
  if (afterPeek) return "EVs are per initial bet, after the peek: the dealer has no blackjack.";
  return `EVs are per initial bet, ${rules.peek ? "before the peek" : "with no hole card"}: the dealer may have blackjack.`;
}

// Says that an answer is for a split hand, and offers the round's next hand.
function splitRemark(spot) {
  if (spot.hands === 1) return undefined;
  const buttons = [button("Its next hand", () => ask({ hand: "" })), button("It is as dealt", () => ask(AS_DEALT))];
  return element("p", "warning offers", `This is for a hand ${spot.splitAces ? "of split aces" : "from a split"}. `, ...buttons);
}

function offerToSplit({ cards: [card], hands }, action) {
  const split = () => ask({ hand: cardNames([card]), hands: `${hands + 1}`, split_aces: card === ACE ? "true" : "" });
  return action === "split" && element("p", "offers", button("I have split", split));
}

// Marks a hand's cell, and returns a note with its code, and with its indices if there is a count.
function cellNote(player, { cards, upcard }, allowed, more = "") {
  const [row, column] = [rowPlayed(cards, allowed), letterOf(upcard)];
  const cell = chartCell(row, column);
  light(cell);
  if (!cell) return note("The chart has no row for this pair where it may not be split.");
  const indices = indicesOf(player.indices, row, column).map((plays) => `${plays[0].action} ${whenWished(plays)}`);
  const counted = !player.indices ? "" : indices.length ? ` Its indices: ${indices.join("; ")}.` : " It has no index.";
  return note("The chart has ", jumpTo(cell, `${cell.textContent} in the marked cell`), `.${counted}${more}`);
}

function insuranceNote({ indices, count }, { upcard, hands }) {
  const plays = upcard === ACE && hands === 1 && indices?.get("any A insurance");
  return plays && note(element("strong", "", isWished(plays, count) ? "Take insurance." : "No insurance."), ` It gains ${whenWished(plays)}.`);
}

// The exact answer, for these very cards from a full shoe.
async function exactAnswer({ rules, player }, spot, need) {
  const { actions, afterPeek } = await rankedActions(spot, rules, need);
  const allowed = actions.map(({ name }) => name);
  const byChart = actions.find(({ name }) => name === playOf(player, spot, allowed));
  const differs = byChart.cost ? ` It goes by the total alone, and with these very cards its play, ${byChart.name}, costs ${costWords(byChart.cost)}.` : "";
  const isRough = rules.hasApproximateSplits && allowed.includes("split") && [ACE, TEN].includes(spot.upcard);
  const rows = actions.map(({ name, ev, cost }) => [capitalised(name), signed(ev), cost ? cost.toFixed(4) : ""]);
  return [
    advice(capitalised(actions[0].name), `${afterSplit(spot)}${signed(actions[0].ev)} per bet · ${situation(spot)}`),
    splitRemark(spot),
    figures("The allowed actions", ["Action", "EV", "Costs"], rows),
    offerToSplit(spot, actions[0].name),
    cellNote(player, spot, allowed, differs),
    note(condition(spot, rules, afterPeek), isRough && " The EV of a split is approximate, to within 0.0001."),
  ];
}

// The answer of the chart and any indices. `words` name the hand.
function chartAnswer({ rules, player }, spot, words) {
  const allowed = allowedActions(spot, rules);
  const [action, uncounted] = [player, { chart: player.chart }].map((each) => playOf(each, spot, allowed));
  return [
    advice(capitalised(action), `${afterSplit(spot)}${byWhat(player)} · ${words}`),
    splitRemark(spot),
    insuranceNote(player, spot),
    offerToSplit(spot, action),
    cellNote(player, spot, allowed, action === uncounted ? "" : ` Without the count: ${uncounted}.`),
  ];
}

// The chart's answer for a total, and below it the exact play of each two cards that make it.
async function totalAnswer(table, row, upcard, typed, need) {
  const { rules, player } = table;
  const spots = handsOf(row, rules).map((cards) => checkedSpot(cards, upcard, rules));
  const [headline, ...rest] = chartAnswer(table, spots[0], `${rowWords(row)} against ${cardNames([upcard])}`);
  const [first, later] = [allowedActions(spots[0], rules), ["hit", "stand"]].map((allowed) => playOf(player, spots[0], allowed));
  const exactRow = async (spot) => {
    const [{ name, ev }] = (await rankedActions(spot, rules, need)).actions;
    return [cardNames(spot.cards), capitalised(name), signed(ev)];
  };
  const half = row[0] === "H" && row.slice(1) / 2;
  const others = [/^[\d\s]+$/.test(typed) && ROWS.includes(`S${row.slice(1)}`) && `S${row.slice(1)}`, Number.isInteger(half) && `P${letterOf(half)}`];
  return [
    headline,
    first !== later && !spots[0].splitAces && element("p", "warning", `That is for two cards. With three or more: ${later}.`),
    ...rest,
    !player.indices && spots[0].cards.length === 2 && figures("The hands of two cards", ["Cards", "Best play", "EV"], await Promise.all(spots.map(exactRow))),
    element("p", "offers", ...others.map((each) => each && button(`It is ${rowWords(each)}`, () => ask({ hand: rowWords(each) })))),
  ];
}

async function handAnswer(table, question, need) {
  const [{ row, cards }, upcards] = [parseDrawnTo(question.hand), parseCards(question.dealer)];
  if (upcards.length > 1) throw new Refusal(`The dealer shows one card, not ${upcards.length}.`);
  if (!row && cards.length < 2) {
    const total = /^\s*\d+\s*$/.test(question.hand) && upcards.length && ROWS.includes(`H${cards[0]}`) && `hard ${cards[0]}`;
    const offer = total && element("p", "offers", button(`It is a total: ${total}`, () => ask({ hand: total })));
    const hands = Math.max(table.rules.hands, table.rules.split_aces ? 2 : 1);
    return [note(`Tap or type your cards, two or more${hands > 1 ? ", of a split hand" : ", or type a total"}. Jacks, queens and kings are tens.`), offer];
  }
  if (!upcards.length) return [note("Tap or type the dealer's card. Jacks, queens and kings are tens.")];
  if (row && !cards.length) return totalAnswer(table, row, upcards[0], question.hand, need);
  // The chart plays all the hands of a total alike, so any one of them will do to draw to.
  const spot = checkedSpot(row ? [...handsOf(row, table.rules)[0], ...cards] : cards, upcards[0], table.rules);
  const words = row ? `${rowWords(totalRow(spot.cards))} of three or more cards against ${cardNames(upcards)}` : situation(spot);
  if (totalOf(spot.cards) > BLACKJACK) return [advice("Bust", words), splitRemark(spot)];
  return row || table.player.indices ? chartAnswer(table, spot, words) : exactAnswer(table, spot, need);
}

startPicker(async (question, need) => {
  const table = await tableOf(question, need);
  showTable(await need("blackjack"), table);
  const links = [jumpTo(controls.get("table").form, "Change the rules"), " or ", jumpTo(controls.get("hands"), "say that you split")];
  return [...(await handAnswer(table, question, need)), note(`For ${table.terms.replace("no peek", "no peek (no hole card)")}. `, ...links)];
});

// Clear starts a new round.
startKeypads((text, key, name) => {
  if (name === "dealer") return key;
  const { row, cards } = parseDrawnTo(text);
  const parts = [...(row ? [rowWords(row)] : []), ...cards.map((card) => cardNames([card]))];
  return (key === "undo" ? parts.slice(0, -1) : [...parts, key]).join(row ? " + " : " ");
}, { dealer: "", ...AS_DEALT });

startCells((cell) => {
  const [row, upcard] = placeOfCell(cell);
  return { hand: rowWords(row), dealer: pretty(upcard), ...AS_DEALT };
});

startPractice({
  fields: ["hand", "dealer", ...Object.keys(AS_DEALT)],
  unit: "bets",
  async deal(question, need, played) {
    const { rules, player } = await tableOf(question, need);
    let upcard, cards;
    do [upcard, ...cards] = dealFrom(shoeOf(rules.decks), 3);
    while (isNatural(cards));
    const spot = checkedSpot(cards, upcard, rules);
    const allowed = allowedActions(spot, rules);
    const { actions } = await rankedActions(spot, rules, need);
    const grade = (action) => (player.indices ? { isRight: action === playOf(player, spot, allowed) } : actions.find(({ name }) => name === action));
    const hand = { hand: cardNames(cards), dealer: cardNames([upcard]) };
    // In a fixed order, which gives nothing away.
    const choices = OFFERED.filter((action) => allowed.includes(action)).map((action) => button(capitalised(action), () => played(hand, capitalised(action), grade(action))));
    return [advice(situation(spot), player.indices ? `at true count ${signedCount(player.count)}` : ""), element("p", "", ...choices)];
  },
});
