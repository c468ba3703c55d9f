// Shows the ranges at a table, what one hand does from each seat, and practice.
// A seat is counted back from the big blind, as in push_fold_data.py.
const MODEL = JSON.parse(document.querySelector("[data-model]").dataset.model);
const slider = document.querySelector(".picker [type=range]");
const HEADS_UP_SEATS = ["Big blind", "Small blind"];
const SHARE_OF_CLOSE_HANDS = 0.7;
const CLOSE_BIG_BLINDS = 0.5;

const verbOf = (spot) => (spot.allIn.length ? "call" : "push");
const chartWith = ({ players, ante, bb_ante }) =>
  MODEL.charts.find((chart) => chart.sizes.includes(Number(players)) && chart.ante === Number(ante) && chart.bb_ante === Number(bb_ante));

function checkedChart(question) {
  const chart = chartWith(question);
  const { players, stack } = question;
  if (!chart) {
    const anteWords = ({ ante, bb_ante }) => (ante ? `ante=${ante}` : bb_ante ? `bb_ante=${bb_ante}` : "no ante");
    const stored = MODEL.charts.filter(({ sizes }) => sizes.includes(Number(players))).map(anteWords);
    throw new Refusal(`For ${players} players this site has ${listed(stored)}. The oddsbook command solves any antes.`);
  }
  if (!chart.stacks.includes(Number(stack))) {
    throw new Refusal(`This site has no answer for stack=${stack} at this table. It has whole big blinds from ${chart.stacks[0]} to ${chart.stacks.at(-1)}.`);
  }
  return chart;
}

// Returns { spots, all, names, frame, notes, decimals }: the spots that are asked about, and all those of the table.
async function tableOf(question, need) {
  const { players, stack, position, facing } = question;
  const chart = checkedChart(question);
  const names = MODEL.positions[players];
  const stranger = [position, ...facing.split(" ")].find((name) => name && !names.includes(name));
  if (stranger) throw new Refusal(`A table of ${players} has no ${stranger}. Its seats are ${listed([...names].reverse(), "and")}.`);
  const { spots: stored, bySize, decimals } = (await need(`push-fold/${chart.key}-${Math.floor(stack)}`))[stack];
  const all = stored
    .filter(({ seat, allIn }) => Math.max(seat, ...allIn) < names.length)
    .map((spot) => ({ ...spot, position: names[spot.seat], facing: spot.allIn.map((seat) => names[seat]) }));
  // The big blind has a choice only against a push.
  const isUsual = (spot) => spot.allIn.length === Number(spot.seat === 0 && (names.length === 2 || position !== ""));
  const spots = all.filter((spot) => (!position || spot.position === position) && (facing ? spot.facing.join(" ") === facing : isUsual(spot)));
  if (!spots.length) throw new Refusal(`${position} acts before ${facing.split(" ").at(-1)} has gone all in. Choose a later seat, or an earlier player.`);
  return { spots, all, names, decimals, ...bySize[players] };
}

// Keeps the lists and the slider to what the table has.
function showChoices(question) {
  const [names, { stacks }] = [MODEL.positions[question.players], chartWith(question) ?? MODEL.charts[0]];
  const isSeated = (seats) => seats.split(" ").every((name) => names.includes(name));
  const actsEarlier = (seats) => !question.position || seats.split(" ").every((name) => names.indexOf(name) > names.indexOf(question.position));
  const isOffered = {
    stack: (stack) => stacks.includes(Number(stack)),
    ante: (ante) => chartWith({ ...question, ante, bb_ante: 0 }),
    position: (seat) => !seat || isSeated(seat),
    facing: (seats) => !seats || (isSeated(seats) && actsEarlier(seats)),
  };
  for (const [name, offers] of Object.entries(isOffered)) {
    for (const option of controls.get(name).options) option.hidden = option.disabled = !offers(option.value) && !option.selected;
  }
  Object.assign(slider, { min: stacks[0], max: stacks.at(-1), step: (stacks[1] - stacks[0]).toFixed(1) });
  Object.assign(slider, { value: question.stack, ariaValueText: `${question.stack} big blinds` });
}

// Returns what else changes with a choice, so that the table is still one that the site has.
function toKeepStored(changes) {
  const now = { ...Object.fromEntries([...controls].map(([name, { value }]) => [name, value])), ...changes };
  const more = "players" in changes ? { position: "", facing: "" } : "position" in changes ? { facing: "" } : {};
  if (!["players", "ante", "bb_ante"].some((name) => name in changes)) return more;
  if (!chartWith(now)) more["ante" in changes ? "bb_ante" : "ante"] = "0";
  const { stacks = [] } = chartWith({ ...now, ...more }) ?? {};
  const [nearest] = [...stacks].sort((a, b) => Math.abs(a - now.stack) - Math.abs(b - now.stack));
  return nearest && nearest !== Number(now.stack) ? { ...more, stack: `${nearest}` } : more;
}

function gridOf(spot) {
  const cell = (often, at) => (often ? [CLASSES[at], often === 1 ? MODEL.always : MODEL.sometimes, often === 1 ? verbOf(spot) : often] : [CLASSES[at], "#ffffff"]);
  const cells = spot.plays.map(cell);
  const ranks = [...MODEL.ranks];
  const title = spot.heading ?? `${spot.position} ${spot.allIn.length ? `calls ${spot.facing.join(" and ")}` : "pushes"} ${spot.share}`;
  return { title, columns: ranks, rows: ranks.map((rank, row) => [rank, cells.slice(row * ranks.length, (row + 1) * ranks.length)]) };
}

// `often` is 0, 1, or a percentage in words. A spot that never comes has no gain, and a forced one is always played.
function playWords(spot, at) {
  const often = spot.plays[at];
  if (spot.gains[at] === null && often !== 1) return "this spot never comes";
  return often === 0 ? "fold" : often === 1 ? verbOf(spot) : `${verbOf(spot)} ${often} of the time`;
}

function gainWords({ decimals }, spot, at) {
  const gain = spot.gains[at];
  return gain === null ? "" : `${gain < 0 ? "" : "+"}${(gain / 10 ** decimals).toFixed(decimals)}`;
}

function seatWords({ names }, spot) {
  if (names.length === 2) return HEADS_UP_SEATS[spot.seat];
  return spot.allIn.length ? `${spot.position} against ${spot.facing.join(" and ")}` : spot.position;
}

function classAnswer(table, at) {
  const { spots, frame } = table;
  const about = note(`${CLASSES[at]} at ${controls.get("stack").value} big blinds · ${frame.terms}`);
  const gain = (spot) => gainWords(table, spot, at);
  if (spots.length <= 2) {
    return [about, ...spots.map((spot) => advice(`${seatWords(table, spot)}: ${playWords(spot, at)}`, gain(spot) && `${gain(spot)} bb if you ${verbOf(spot)} rather than fold`))];
  }
  const isOneSeat = spots.every(({ seat }) => seat === spots[0].seat);
  const played = spots.filter((spot) => spot.plays[at]).map((spot) => `${isOneSeat ? spot.facing[0] : spot.position}${spot.plays[at] === 1 ? "" : " at times"}`);
  const headline = played.length ? `${capitalised(verbOf(spots[0]))} ${isOneSeat ? "against" : "from"} ${listed(played, "and")}` : "Fold in all these spots";
  const rows = spots.map((spot) => [seatWords(table, spot), capitalised(playWords(spot, at)), gain(spot)]);
  return [about, advice(headline, ""), figures(`${CLASSES[at]} by seat`, ["Seat", "Play", "All in, bb"], rows)];
}

// The address waits for the end of a drag: browsers limit how often it may change.
slider.addEventListener("input", () => choose({ stack: slider.value }, { record: false }));
slider.addEventListener("change", () => choose({ stack: slider.value }));

startPicker(async (question, need) => {
  showChoices(question);
  const table = await tableOf(question, need);
  const grids = table.spots.map(gridOf);
  const ofMany = table.spots[0].allIn.length ? "Call or fold" : "First in";
  showSheet({ ...table.frame, figure: table.frame.figure || (grids.length === 1 ? grids[0].title : ofMany) }, grids);
  const isAsPrinted = chartWith(question) === MODEL.charts[0] && grids.length === 2;
  reveal(table.frame.title, isAsPrinted ? question.stack : undefined);
  const hand = parseClass(question.hand);
  if (!hand) return [note("Give both cards of your hand, or tap it in a grid.")];
  lightClass(hand);
  return [...hand.places.flatMap((at) => classAnswer(table, at)), ...table.notes.map((text) => note(text))];
}, toKeepStored);

startClassFields("hand");

// Most hands are dealt from near the edge of a range. Pushes come as often as calls, of which there are more kinds.
startPractice({
  fields: ["hand"],
  unit: "bb",
  async deal(question, need, played) {
    const table = await tableOf(question, need);
    const anyOf = (items) => dealFrom(items, 1)[0];
    const asked = question.position || question.facing ? table.spots : table.all.filter(({ allIn }) => allIn.length < 2);
    const open = asked.filter(({ gains }) => gains.some(Boolean));
    if (!open.length) throw new Refusal("At this stack, that spot has no choice to practise.");
    const verb = anyOf([...new Set(open.map(verbOf))]);
    const spot = anyOf(open.filter((each) => verbOf(each) === verb));
    const gainOf = (at) => spot.gains[at] / 10 ** table.decimals;
    const combinations = (name) => ({ s: 4, o: 12 })[name[2]] ?? 6;
    const hands = CLASSES.flatMap((name, at) => (spot.gains[at] === null ? [] : Array(combinations(name)).fill(at)));
    const close = hands.filter((at) => Math.abs(gainOf(at)) <= CLOSE_BIG_BLINDS);
    const at = anyOf(close.length && Math.random() < SHARE_OF_CLOSE_HANDS ? close : hands);
    const choice = (name, wrongIf) => {
      const isRight = spot.plays[at] !== wrongIf; // A mixed play is right either way.
      const grade = { isRight, cost: isRight ? 0 : Math.max(Math.abs(gainOf(at)), Number.MIN_VALUE), decimals: table.decimals };
      return button(name, () => played({ hand: CLASSES[at], position: spot.position, facing: spot.facing.join(" ") }, name, grade));
    };
    const news = spot.allIn.length ? `${listed(spot.facing, "and")} went all in` : "nobody is in yet";
    const choices = [choice(capitalised(verb), 0), choice("Fold", 1)];
    return [advice(`${CLASSES[at]} as ${spot.position}`, `${news} · ${question.players} players with ${question.stack} bb`), element("p", "", ...choices)];
  },
});
