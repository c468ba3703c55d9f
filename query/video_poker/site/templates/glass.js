// Reads the pays of a machine that is no known schedule: a whole glass, or a list of changes.
const COINS = 5;
const DECIMALS = 4;

const added = (pays) => pays.reduce((sum, pay) => sum + pay, 0);
const gameWithId = (data, id) => data.games.find((game) => game.id === id);

// Returns the usual schedule of the family that a parsed name says, if it says one.
function usualGameFor(data, name) {
  const usual = Object.values(data.families).map((family) => gameWithId(data, family.usual));
  return name.variant.every((word) => word === "royal") ? usual.find((game) => isItsFamily(name, game) && saysNothingFalse(name, game)) : undefined;
}

// Returns a family's pays per coin by line, from one column of a glass, or undefined for another count of pays.
// It takes the list as `parse_pay_list` in pays.py does, and refuses where the order or the column is in doubt.
function paysOfGlass(data, usual, { numbers, separators }) {
  const { name, orders, oneCoinPays, highLines, lines } = data.families[usual.scheduleOf];
  if (numbers.length !== lines.length) return undefined;
  const refuse = (cause) => {
    throw new Refusal(`${cause} Choose ${name}, and set each line's pay in its table.`);
  };
  if (new Set(separators).size > 1) refuse("The pays are not all parted alike, so one may be a fraction or a decimal.");
  const half = lines.length >> 1;
  let pays = numbers.map((text) => typedPay(data, text, name));
  if (added(pays.slice(0, half)) > added(pays.slice(-half))) pays.reverse();
  const own = orders[0].map((line) => usual.pays[line]);
  const isForFive = Math.min(...pays) === COINS * own[0] && added(pays.slice(0, -1)) > data.mostTimesUsual * added(own.slice(0, -1));
  if (isForFive) {
    pays = pays.map((pay) => pay / COINS);
  } else if (pays.at(-1) >= data.leastFiveCoinRoyal && pays.at(-1) !== own.at(-1)) {
    refuse(`${pays.at(-1)} may be the pay for five coins or for each.`);
  }
  const [least, most] = data.oneCoinJackpots;
  const isShort = (pay, line) => usual.pays[line] >= data.jackpot && pay >= least && pay <= most;
  const assigned = (order) => {
    const typed = lines.map((_, line) => pays[order.indexOf(line)]);
    const isOneCoin = !isForFive && isShort(typed[usual.royal], usual.royal);
    return typed.map((pay, line) => (isOneCoin && (isShort(pay, line) || pay === oneCoinPays[line]) ? usual.pays[line] : pay));
  };
  const overtakes = (some) => highLines.some((a) => highLines.some((b) => usual.pays[a] < usual.pays[b] && some[a] > some[b]));
  const possible = orders.map(assigned).filter((some) => orders.length === 1 || !overtakes(some));
  if (new Set(possible.map(String)).size !== 1) refuse("It is not clear which pay is whose.");
  return possible[0];
}

// Returns a pay such as 9, 1.2 or 4,000, or refuses it. `whose` names it in the refusal.
function typedPay(data, text, whose) {
  const plain = /^\d{1,3}(,\d{3})+(\.\d*)?$/.test(text) ? text.replaceAll(",", "") : text;
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(plain)) throw new Refusal(`${whose}: is the point of ${text} a decimal point? Write ${text.replace(".", "")} or ${text}0.`);
  if (!new RegExp(`^\\d+(\\.\\d{0,${DECIMALS}})?$`).test(plain) || Number(plain) > data.mostPay) {
    throw new Refusal(`${whose}: “${text}” is not a pay. Write a number like 9 or 1.2, up to ${data.mostPay.toLocaleString("en")}.`);
  }
  return Number(plain);
}

// Returns the pays after some changes, such as `flush=5 royal_flush=4333/5`.
function changedPays(data, game, pays, changes) {
  const { name, lines } = data.families[game.scheduleOf];
  const [, labels] = data.layouts[game.layout];
  const changed = new Map();
  for (const change of changes.split(/[\s;]+/).filter(Boolean)) {
    const [, typed = change, pay, forFive] = change.match(/^(.*?)=(.*?)(\/5)?$/) ?? [];
    const line = lines.findIndex((each) => each.toLowerCase() === typed.toLowerCase());
    if (line < 0 || pay === undefined) throw new Refusal(`“${change}” changes no pay. Write it like flush=5. ${name} has ${listed(lines, "and")}.`);
    if (changed.has(line)) throw new Refusal(`${labels[line]} is given twice.`);
    changed.set(line, typedPay(data, pay, labels[line]) / (forFive ? COINS : 1));
  }
  return pays.map((pay, line) => changed.get(line) ?? pay);
}
