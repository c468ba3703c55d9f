// The table that a question is about: its rules, its chart and edges, and the indices of its count.

function edgeWords(millionths) {
  return `${millionths > 0 ? "Player" : "House"} edge ${(Math.abs(millionths) / 1e4).toFixed(4)}%`;
}

// Returns { rules, terms, player, chartMillionths, perfectGain }. `terms` are the rules in words.
async function tableOf(question, need) {
  const data = await need("blackjack");
  const typed = (text) => (/^(true|false|[\d.]+)$/.test(text) ? JSON.parse(text) : text);
  const rules = Object.fromEntries([...data.rules, "hands", "split_aces"].map((name) => [name, typed(question[name])]));
  const { chart, ...table } = question.table in data.ownTables ? ownTable(data, question, rules) : storedTable(data, rules);
  if (!question.true_count) return { ...table, player: { chart } };
  return { ...table, player: { chart, indices: await indicesFor(data, table.rules, need), count: Number(question.true_count) } };
}

function storedTable(data, rules) {
  const said = data.heading.filter(([, aboutSplits]) => !aboutSplits || rules.max_hands > 1);
  // The data list every combination of the rules, the last one changing fastest.
  const at = data.rules.map((name) => controls.get(name)).reduce((sofar, each) => sofar * each.length + each.selectedIndex, 0);
  return {
    rules: { ...rules, loses: MODEL.ALL_BETS, family: `${rules.decks}-${rules.hit_soft_17 ? "h17" : "s17"}` },
    terms: said.map(([name]) => controls.get(name).selectedOptions[0].dataset.term).filter(Boolean).join(", "),
    chart: data.charts[data.chartNumbers[at]],
    chartMillionths: data.chartMillionths[at],
    perfectGain: data.perfectGains[at],
  };
}

// A named table with a rule that the book lacks is solved only as it stands, at either payout.
function ownTable(data, question, rules) {
  const control = controls.get("table");
  if (Object.entries(standsFor(control)).some(([name, value]) => name !== "blackjack_pays" && question[name] !== value)) {
    throw new Refusal(`This site has the ${control.selectedOptions[0].text} table only with its own rules. Choose it anew, or start from another table. The oddsbook command solves any rules.`);
  }
  const { chart, loses, hasApproximateSplits, byPayout } = data.ownTables[question.table];
  const [terms, chartMillionths, perfectGain] = byPayout[rules.blackjack_pays];
  return { rules: { ...rules, loses, hasApproximateSplits, family: question.table }, terms, chart, chartMillionths, perfectGain };
}

// Returns the lists of indices by their row, upcard and action, those that are worth most first.
async function indicesFor(data, rules, need) {
  const { plays, byRules } = await need(`blackjack/${rules.family}-indices`);
  const numbers = byRules[data.indexRules.map((name) => rules[name]).join("/")];
  if (!numbers) {
    throw new Refusal("This site has indices only where you may split to 4 and may not hit split aces, and for the named tables. Change those rules or the count, or ask the oddsbook command.");
  }
  const indices = new Map();
  for (const [row, upcard, action, index, direction] of numbers.map((number) => plays[number])) {
    const key = `${row} ${upcard} ${action}`;
    const play = { row, upcard, action, index, isFromHere: direction === MODEL.AT_OR_ABOVE };
    indices.set(key, [...(indices.get(key) ?? []), play].sort((a, b) => a.index - b.index));
  }
  return indices;
}

function rowWords(row) {
  const value = row.slice(1).replace("T", "10");
  return { H: `hard ${value}`, S: `soft ${value}`, P: `${value} ${value}` }[row[0]] ?? row;
}

function showTable(data, { terms, player, chartMillionths, perfectGain }) {
  const { indices, count } = player;
  const figure = indices ? `At true count ${count < 0 ? "" : "+"}${count}, by approximate indices` : `${edgeWords(chartMillionths)} by this chart`;
  showChart({ ...(indices ? data.countedFrame : data.frame), terms, figure }, player);
  document.getElementById("perfect").textContent = `${edgeWords(chartMillionths + perfectGain)}${indices ? ", uncounted" : ""}`;
  const holder = document.getElementById("indices");
  if (holder.dataset.shown !== `${terms} ${count}`) holder.replaceChildren(...(indices ? indexList(player) : []));
  holder.dataset.shown = `${terms} ${count}`;
  reveal(`Blackjack: ${terms}`, indices ? undefined : terms);
}

function indexList({ indices }) {
  const row = (plays) => [`${rowWords(plays[0].row)} against ${plays[0].upcard.replace("T", "10")}`, plays[0].action, whenWished(plays)];
  const table = figures("The indices", ["Hand", "Play", "True count"], [...indices.values()].map(row));
  return [note("The count has changed the framed cells."), element("details", "", element("summary", "", `All ${indices.size} indices, by their worth`), table)];
}
