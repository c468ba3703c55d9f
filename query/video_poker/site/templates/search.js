// Finds games by what `--game` takes: a name, an abbreviation, some pays or a whole glass.

const entryOf = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);

// Returns a name's family words and variant words, both sorted, and its numbers with what parts them.
// The steps are those of `grammar`, which name_grammar.py declares.
function parseName({ grammar }, text) {
  let plain = [...text.toLowerCase()].map((letter) => entryOf(grammar.look_alikes, letter) ?? letter).join("");
  for (const [pattern, replacement] of Object.entries(grammar.phrases)) plain = plain.replace(new RegExp(pattern, "g"), replacement);
  // In a glass whose pays are parted otherwise, a comma groups thousands.
  if (/\d[\s\-–/;]+\d/.test(plain)) plain = plain.replace(/(\d),(\d{3})\b/g, "$1$2");
  plain = plain.replace(/(^|[\s\-–/;,])\.(?=\d)/g, "$10.");
  const tokens = plain.match(new RegExp(`${grammar.number}|${grammar.word}`, "gu")) ?? [];
  const expanded = tokens.flatMap((token) => (entryOf(grammar.abbreviations, token) ?? token).split(" "));
  const words = expanded.filter((word) => !grammar.fillers.includes(word));
  return {
    family: words.filter((word) => word >= "a" && !grammar.variants.includes(word)).sort(),
    variant: grammar.variants.filter((word) => words.includes(word)),
    numbers: words.filter((word) => word < "a"),
    separators: plain.split(new RegExp(grammar.number)).slice(1, -1).map((between) => between.trim()),
  };
}

function saysNothingFalse({ family, variant }, game) {
  const count = (words, word) => words.filter((each) => each === word).length;
  const inFamily = (words) => family.every((word) => count(family, word) <= count(words, word));
  return game.families.some(inFamily) && variant.every((word) => game.variant.includes(word));
}

const isNamedBy = ({ numbers }, game) => game.numbers.includes(numbers.join(" "));
const isItsFamily = ({ family }, game) => game.families.some((words) => words.join() === family.join());
const nameKey = ({ family, variant, numbers }) => [...family, ...variant, ...numbers].join(" ");

// Whether the pays start a glass from the top: per coin, for five coins or in the one-coin column.
function starts(data, pays, game, glass) {
  const [least, most] = data.oneCoinJackpots;
  const isShort = (pay, at) => glass[at] >= data.jackpot && pay >= least && pay <= most;
  const isOneCoin = isShort(pays[game.royal], game.royal);
  return pays.every((pay, at) => pay === glass[at] || (isOneCoin && isShort(pay, at))) || pays.every((pay, at) => pay === 5 * glass[at]);
}

// Returns the games that have this glass, from either end, or else those whose glass starts so.
function showing(data, { numbers }, games) {
  const pays = numbers.map(Number);
  const begins = (some) => (game) => game.glasses.some((glass) => starts(data, some, game, glass));
  const whole = games.filter((game) => game.glasses[0].length === pays.length && [pays, [...pays].reverse()].some((some) => begins(some)(game)));
  return whole.length ? whole : games.filter(begins(pays));
}

// The one-coin column hides a larger royal, which is rare.
function withUsualRoyals(games) {
  const hasTheRestOf = (one, other) => one.glasses[0].slice(1).join() === other.glasses[0].slice(1).join();
  return games.filter((game) => !games.some((other) => hasTheRestOf(game, other) && other.glasses[0][0] < game.glasses[0][0]));
}

function gamesFitting(data, spelling, name) {
  const kin = nameKey(name) ? data.games.filter((game) => saysNothingFalse(name, game)) : [];
  const shown = name.numbers.length > 1 ? showing(data, name, kin) : [];
  const hasTheRun = (game) => name.numbers.length > 1 && ` ${game.glasses[0].join(" ")} `.includes(` ${name.numbers.join(" ")} `);
  const fitting = kin.filter((game) => isNamedBy(name, game) || shown.includes(game) || hasTheRun(game));
  // "7/5 bonus" is Bonus Poker, though Bonus Deluxe has those words and numbers too.
  const own = name.numbers.length ? fitting.filter((game) => isItsFamily(name, game)) : [];
  // While a word is half typed there are only letters to go by.
  const spelled = (game) => spelling.split(/\s+/).every((word) => `${game.name} ${game.id}`.toLowerCase().includes(word));
  return [own, fitting].find((some) => some.length) ?? data.games.filter(spelled);
}

// Returns the schedules or glasses that a name's numbers may mean, as the command reads them.
function numbered(data, name, likely) {
  const { family, numbers } = name;
  if (numbers.length < (family.length ? 2 : 3)) return [];
  const kin = likely.filter((game) => saysNothingFalse(name, game) && (family.length || !game.mustBeNamed));
  const fitting = kin.filter((game) => game.scheduleOf && isNamedBy(name, game));
  const numbersOf = (game) => parseName(data, game.name).numbers;
  const named = family.length ? fitting.filter((game) => numbersOf(game).length && numbersOf(game).every((number, at) => number === numbers[at])) : [];
  const whole = named.filter((game) => numbersOf(game).length === numbers.length);
  const shown = family.length || numbers.length > 3 ? withUsualRoyals(showing(data, name, kin)) : [];
  return [whole, named, fitting].find((some) => some.length) ?? shown;
}

// Returns the ids of the games that fit, of those in the very family, and of any that the text settles on.
// `unlisted` is a family's game at a whole glass that no schedule has.
function search(data, text) {
  const spelling = text.toLowerCase();
  const name = parseName(data, spelling);
  const games = gamesFitting(data, spelling, name);
  const likely = games.filter((game) => !name.family.length || isItsFamily(name, game));
  const only = (some) => (some.length === 1 ? some[0].id : undefined);
  const meant =
    entryOf(data.grammar.nicknames, spelling) ??
    only(data.games.filter((game) => [game.id, game.name].some((each) => each.toLowerCase() === spelling))) ??
    new Map(data.settled).get(nameKey(name)) ??
    only(numbered(data, name, likely));
  const idsOf = (some) => some.map((game) => game.id);
  const usual = meant ? undefined : usualGameFor(data, name);
  const pays = usual && paysOfGlass(data, usual, name);
  const ids = new Set([meant, ...idsOf(games)].filter(Boolean));
  return { ids, likely: idsOf(likely), meant, usual, unlisted: pays && { game: usual, pays } };
}
