// Finds games by what `--game` takes: a name, an abbreviation, some pays or a whole glass.

// Its family's words and its variant's, both sorted, and its numbers.
function readName(data, text) {
  const ungrouped = /\d[\s\-–/;]+\d/.test(text) ? text.replace(/(\d),(\d{3})\b/g, "$1$2") : text;
  const tokens = ungrouped.normalize("NFKC").toLowerCase().match(/\d+|\p{L}+/gu) ?? [];
  const expanded = tokens.flatMap((token) => (Object.hasOwn(data.abbreviations, token) ? data.abbreviations[token] : token).split(" "));
  const words = expanded.filter((word) => !data.fillers.includes(word));
  return {
    family: words.filter((word) => isNaN(word) && !data.variants.includes(word)).sort(),
    variant: data.variants.filter((word) => words.includes(word)),
    numbers: words.filter((word) => !isNaN(word)),
  };
}

function saysNothingFalse({ family, variant }, game) {
  const count = (words, word) => words.filter((each) => each === word).length;
  const inFamily = (words) => family.every((word) => count(family, word) <= count(words, word));
  const isNegated = variant.includes("ugly") && game.variant.includes("nsud") && !variant.includes("nsud");
  return game.families.some(inFamily) && variant.every((word) => game.variant.includes(word)) && !isNegated;
}

function isNamedBy({ family, numbers }, game) {
  return (family.length ? game.familyNumbers : game.numbers).includes(numbers.join(" "));
}

// All of one bet's column, in any order: machines list their lines in several.
function isItsGlass({ numbers }, game) {
  const sorted = (pays) => pays.map(Number).sort().join();
  return game.columns.some((column) => sorted(column) === sorted(numbers));
}

function hasThePays(name, game) {
  const hasTheRun = (column) => ` ${column.join(" ")} `.includes(` ${name.numbers.join(" ")} `);
  return name.numbers.length > 1 && (game.columns.some(hasTheRun) || isItsGlass(name, game));
}

// Those whose glass starts so. The one-coin column hides a larger royal, which is rare.
function startingWith({ numbers }, games) {
  const begun = games.filter((game) => game.columns.some((column) => numbers.every((pay, at) => column[at] === Number(pay))));
  const hasTheRestOf = (one, other) => one.columns[0].slice(1).join() === other.columns[0].slice(1).join();
  return begun.filter((game) => !begun.some((other) => hasTheRestOf(game, other) && other.columns[0][0] < game.columns[0][0]));
}

function isItsFamily({ family }, game) {
  return game.families.some((words) => words.join() === family.join());
}

const keyOf = ({ family, variant, numbers }) => [...family, ...variant, ...numbers].join(" ");

function gamesFitting(data, spelling) {
  const name = readName(data, spelling);
  const kin = keyOf(name) ? data.games.filter((game) => saysNothingFalse(name, game)) : [];
  const fitting = kin.filter((game) => isNamedBy(name, game) || hasThePays(name, game));
  // "7/5 bonus" is Bonus Poker, though Bonus Deluxe has those words and numbers too.
  const own = name.numbers.length ? fitting.filter((game) => isItsFamily(name, game)) : [];
  // While a word is half typed there are only letters to go by.
  const spelled = (game) => spelling.split(/\s+/).every((word) => `${game.name} ${game.id}`.toLowerCase().includes(word));
  return [own, fitting].find((some) => some.length) ?? data.games.filter(spelled);
}

// The ids of the games that fit, of those in the very family, and of any that the text settles on.
function search(data, text) {
  const spelling = text.toLowerCase();
  const name = readName(data, spelling);
  const games = gamesFitting(data, spelling);
  const likely = games.filter((game) => !name.family.length || isItsFamily(name, game));
  const only = (some) => (some.length === 1 ? some[0].id : undefined);
  const meant =
    new Map(data.nicknames).get(spelling) ??
    only(data.games.filter((game) => [game.id, game.name].some((each) => each.toLowerCase() === spelling))) ??
    new Map(data.settled).get(keyOf(name)) ??
    only(likely.filter((game) => name.family.length && readName(data, game.name).numbers.join() === name.numbers.join())) ??
    only(likely.filter((game) => isItsGlass(name, game))) ??
    only(name.numbers.length > 2 ? startingWith(name, likely) : []) ??
    only(likely);
  const idsOf = (some) => some.map((game) => game.id);
  return { ids: new Set([meant, ...idsOf(games)].filter(Boolean)), likely: idsOf(likely), meant };
}
