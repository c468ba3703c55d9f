// The page for any machine: a schedule, or a family at the pays that the player types.
const familyChoice = document.getElementById("family");
const ownPays = document.getElementById("own-pays");
// A pay for five coins has one decimal place more per coin.
const UNITS_PER_PAY = 10 ** (DECIMALS + 1);
// The game and the pays that the table of pays starts from.
let shownBase;

const payWords = (pay) => pay.toLocaleString("en", { maximumFractionDigits: DECIMALS + 1 });

// Returns the game that a text means, and its pays. A glass that is no schedule's comes with the family's usual game.
function machineCalled(data, text) {
  const { meant, likely, unlisted } = search(data, text);
  if (meant) return { game: gameWithId(data, meant), pays: gameWithId(data, meant).pays };
  if (unlisted) return unlisted;
  const names = likely.map((id) => gameWithId(data, id).name);
  if (names.length > 1 && names.length <= 6) throw new Refusal(`“${text}” fits ${listed(names, "and")}. Type one of these names.`);
  throw new Refusal(`“${text}” is not one machine. Type a name like 7/5 bonus, or a family and all its pays. Or choose the family, and then set its pays.`);
}

// Draws the table of pays anew if the machine is another, since that takes the cursor out of its field.
function showPayFields(data, { game, pays }) {
  ownPays.hidden = false;
  if (shownBase?.key === `${game.id} ${pays}`) return;
  shownBase = { key: `${game.id} ${pays}`, lines: data.families[game.scheduleOf].lines, pays };
  const row = (label, line) => {
    const field = (coins) => Object.assign(element("input"), { inputMode: "decimal", maxLength: 15, ariaLabel: `${label}, ${coins > 1 ? "5 coins" : "per coin"}` });
    const fields = [1, COINS].map((coins) => Object.assign(field(coins), { oninput: ({ target }) => changePay(line, target.value, coins) }));
    return element("tr", "", element("td", "", label), ...fields.map((each) => element("td", "number", each)));
  };
  ownPays.querySelector("tbody").replaceChildren(...data.layouts[game.layout][1].map(row));
  fillPayFields(pays);
}

function fillPayFields(pays) {
  for (const [at, field] of ownPays.querySelectorAll("input").entries()) {
    if (field !== document.activeElement) field.value = payWords(pays[at >> 1] * (at % 2 ? COINS : 1));
  }
}

function changePay(line, text, coins) {
  const [name, typed] = [shownBase.lines[line], text.replace(/[\s;]/g, "")];
  const others = (asked.get("per_coin") ?? "").split(/[\s;]+/).filter((each) => each && each.split("=")[0].toLowerCase() !== name.toLowerCase());
  const isAsBefore = typed === String(shownBase.pays[line] * coins);
  choose({ per_coin: [...others, ...(isAsBefore ? [] : [`${name}=${typed}${coins > 1 ? "/5" : ""}`])].join(" ") });
}

// Returns the name of a family's game at some pays, and a note on what else is known of it.
function described(data, { scheduleOf }, pays) {
  const known = data.games.find((game) => game.scheduleOf === scheduleOf && String(game.pays) === String(pays));
  const glass = pays.join("-");
  const check = jumpTo(ownPays, "Check the pays");
  if (!known) return [`${data.families[scheduleOf].name} at your pays`, note(`Paying ${glass} per coin. `, check, ". The oddsbook command has this game's return and card.")];
  if (known.page) return [known.name, note(`Paying ${glass} per coin. `, check, ". ", link(`../${known.page}`, "Its own page"), " has its return and its card.")];
  const [, , , totalReturn] = data.schedules.find(([id]) => id === known.id);
  return [known.name, note(`Paying ${glass} per coin, it returns ${percent(totalReturn, 4)} with perfect play. `, check, ".")];
}

function showHeading(name) {
  document.querySelector("h1").textContent = name ?? "Any machine";
  reveal(name);
}

async function gameOf(question, need) {
  const data = await need("returns");
  if (!question.game.trim()) throw new Refusal("First type your machine's name or pays, or choose its family.");
  const machine = machineCalled(data, question.game.trim());
  const family = data.families[machine.game.scheduleOf];
  if (!family) {
    if (question.per_coin) throw new Refusal(`The pays of ${machine.game.name} cannot be changed here.`);
    return { page: machine.game.page, name: machine.game.name };
  }
  familyChoice.value = family.usual;
  showPayFields(data, machine);
  const pays = changedPays(data, machine.game, machine.pays, question.per_coin);
  fillPayFields(pays);
  const [name, about] = described(data, machine.game, pays);
  const units = [...pays, 0].map((pay) => Math.round(pay * UNITS_PER_PAY));
  const lines = await need(`video-poker/family/${machine.game.scheduleOf}`);
  return { ...lines, units, unitsPerCoin: (UNITS_PER_PAY * family.coinsBet) / COINS, name, about, extraCoins: family.coinsBet - COINS };
}

startPicker(
  async (question, need) => {
    showHeading();
    [ownPays.hidden, familyChoice.value] = [true, ""];
    if (!question.game.trim() && !question.hand.trim()) return [note("Type your machine's name or pays, or choose its family.")];
    const game = await gameOf(question, need);
    if (game.page) return [note(link(`../${game.page}#${new URLSearchParams({ hand: question.hand })}`, game.name), " has a page of its own.")];
    showHeading(game.name);
    document.querySelector(".keypad [value=Jk]").hidden = !game.jokers;
    const extra = game.extraCoins > 0 && note(`The full bet is ${COINS + game.extraCoins} coins, paid as five.`);
    return [...handAnswer(game, question.hand, () => []), game.about, extra];
  },
  (changes) => ("game" in changes ? { per_coin: "" } : {}),
);

familyChoice.addEventListener("input", () => choose({ game: familyChoice.value }));

startHands(async (question, need) => {
  const game = await gameOf(question, need);
  if (game.page) throw new Refusal(`Practise ${game.name} on its own page.`);
  return game;
});
