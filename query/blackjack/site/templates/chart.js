// Plays by a chart and by a count's indices, as advice.py does, and lays the chart out as sheets.py does.
// A way of playing answers four questions in turn. The first yes to an allowed action decides, or else the hand hits.
const { UPCARDS, ROWS, ALL_ROWS } = MODEL;
const QUESTIONS = ["surrender", "split", "double", "stand"];
const CODES = new Map(MODEL.CODES);

const letterOf = (card) => LETTERS[card - 1];
const totalRow = (cards) => `${isSoft(cards) ? "S" : "H"}${totalOf(cards)}`;
const rowPlayed = (cards, allowed) => (allowed.includes("split") ? `P${letterOf(cards[0])}` : totalRow(cards));
const byTotal = (row) => (row[0] === "P" ? totalRow(Array(2).fill(VALUE_OF_RANK[row[1]])) : row);
const signedCount = (count) => (count > 0 ? `+${count}` : `${count}`);

// A player is { chart, indices, count }: a chart's codes, row after row, and any indices with the count at which they stand.
function wishesOf({ chart, indices, count }, row, upcard) {
  const codeOf = (name) => codeAt({ chart }, name, upcard);
  const unsplit = codeOf(MODEL.SPLITS.includes(codeOf(row)) ? byTotal(row) : row);
  const wishes = {
    surrender: MODEL.SURRENDERS.includes(codeOf(row)),
    split: MODEL.SPLITS.includes(codeOf(row)),
    double: MODEL.DOUBLES.includes(unsplit),
    stand: !MODEL.HITS.includes(unsplit),
  };
  for (const plays of indicesOf(indices, row, upcard)) wishes[plays[0].action] = isWished(plays, count);
  return wishes;
}

// Returns a cell's indices, in a list for each question that has any. A pair also follows those of its total.
function indicesOf(indices, row, upcard) {
  const of = (name, action) => indices?.get(`${name} ${upcard} ${action}`);
  return QUESTIONS.map((action) => of(row, action) ?? (["double", "stand"].includes(action) && of(byTotal(row), action))).filter(Boolean);
}

// Each index of a play turns the answer over. They are in rising order.
function isWished(plays, count) {
  const reached = plays.findLast(({ index }) => count >= index);
  return reached ? reached.isFromHere : !plays[0].isFromHere;
}

function whenWished(plays) {
  const [low, high] = plays;
  if (plays.length === 2 && low.isFromHere) return `from ${signedCount(low.index)} to ${signedCount(high.index - 1)}`;
  return listed(plays.map(({ index, isFromHere }) => (isFromHere ? `at ${signedCount(index)} or more` : `below ${signedCount(index)}`)), "and");
}

// Returns what a player does with some cards. Every index is measured against hitting.
function playOf(player, { cards, upcard }, allowed) {
  const wishes = wishesOf(allowed.includes("hit") ? player : { chart: player.chart }, rowPlayed(cards, allowed), letterOf(upcard));
  return QUESTIONS.find((action) => wishes[action] && allowed.includes(action)) ?? (allowed.includes("hit") ? "hit" : "stand");
}

function codeAt(player, row, upcard) {
  if (!player.indices) return player.chart[ALL_ROWS.indexOf(row) * UPCARDS.length + UPCARDS.indexOf(upcard)];
  const { surrender, split, double, stand } = wishesOf(player, row, upcard);
  return split ? "Pp"[+surrender] : (surrender ? "Rr" : double ? "Dd" : "HS")[+stand];
}

// Returns a player's chart in sections, each as its title and its runs of rows. Neighbouring totals that play alike share a run.
function chartRuns(player) {
  return MODEL.SECTIONS.map(([kind, title]) => {
    const runs = [];
    for (const row of ROWS.filter((each) => each[0] === kind)) {
      const codes = [...UPCARDS].map((upcard) => codeAt(player, row, upcard)).join("");
      if (kind !== "P" && runs.at(-1)?.codes === codes) runs.at(-1).rows.push(row);
      else runs.push({ rows: [row], codes });
    }
    return { title, runs };
  });
}

function runLabel(rows) {
  const [first, last] = [rows[0], rows.at(-1)].map((row) => row.slice(1).replace("T", "10"));
  if (rows[0][0] === "P") return `${first},${first}`;
  return first + (first === last ? "" : last === `${BLACKJACK}` ? "+" : `–${last}`);
}

// The chart on the page, as the rows of the chart that each of its own rows stands for.
let rowsShown = [];

// Draws a player's chart, and frames the cells that the count has changed.
function showChart(frame, player) {
  const sections = chartRuns(player);
  const runs = sections.flatMap((section) => section.runs);
  const used = [...CODES].filter(([code]) => runs.some(({ codes }) => codes.includes(code))).map(([, entry]) => entry);
  const cell = (code) => [CODES.get(code)[0], CODES.get(code)[2]];
  const columns = [...UPCARDS].map((upcard) => upcard.replace("T", "10"));
  const charts = sections.map((each) => ({ title: each.title, columns, rows: each.runs.map(({ rows, codes }) => [runLabel(rows), [...codes].map(cell)]) }));
  showSheet({ ...frame, legend: [...used, ...frame.legend.filter(([, , fill]) => !fill)] }, charts);
  rowsShown = runs.map(({ rows }) => rows);
  for (const { rows, codes } of runs) {
    for (const [at, upcard] of [...UPCARDS].entries()) {
      const isChanged = rows.some((row) => codeAt({ chart: player.chart }, row, upcard) !== codes[at]);
      chartCell(rows[0], upcard).toggleAttribute("data-by-count", isChanged);
    }
  }
}

const chartLines = () => [...sheetHolder.querySelectorAll("tbody tr")];

function chartCell(row, upcard) {
  return chartLines()[rowsShown.findIndex((rows) => rows.includes(row))]?.cells[UPCARDS.indexOf(upcard) + 1];
}

// Returns the first row that a cell on the page stands for, and its upcard.
function placeOfCell(cell) {
  return [rowsShown[chartLines().indexOf(cell.parentNode)][0], UPCARDS[cell.cellIndex - 1]];
}
