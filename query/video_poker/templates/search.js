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

// Any run of its pays from the top down, or all of them in any order. Each bet's column counts.
function hasThePays({ numbers }, game) {
  const sorted = (pays) => pays.map(Number).sort().join();
  const shows = (column) => ` ${column.join(" ")} `.includes(` ${numbers.join(" ")} `) || sorted(column) === sorted(numbers);
  return numbers.length > 1 && game.columns.some(shows);
}

// The ids of the games that fit, and that of the one that is meant, if the text settles on one.
function search(data, text) {
  const name = readName(data, text);
  const spelling = text.trim().toLowerCase();
  const kin = data.games.filter((game) => saysNothingFalse(name, game));
  const named = kin.filter((game) => isNamedBy(name, game));
  const paying = kin.filter((game) => hasThePays(name, game));
  const isItsFamily = (game) => game.families.some((words) => words.join() === name.family.join());
  // While a word is half typed, or in a game of the user's own, there are only letters to go by.
  const spelled = (game) => spelling.split(/\s+/).every((word) => `${game.name} ${game.id}`.toLowerCase().includes(word));
  const key = [...name.family, ...name.variant, ...name.numbers].join(" ");
  // "7/5 bonus" is Bonus Poker, though Bonus Deluxe has those words and numbers too.
  const own = name.numbers.length ? [named.filter(isItsFamily), paying.filter(isItsFamily)] : [];
  const fitting = key ? [...own, [...new Set([...named, ...paying])]] : [];
  const games = fitting.find((some) => some.length) ?? data.games.filter(spelled);
  const exact = data.games.find((game) => game.id.toLowerCase() === spelling || game.name.toLowerCase() === spelling);
  const [only, ...others] = games.filter((game) => !name.family.length || isItsFamily(game));
  const meant = new Map(data.nicknames).get(spelling) ?? exact?.id ?? new Map(data.settled).get(key) ?? (others.length ? undefined : only?.id);
  return { ids: new Set([meant, ...games.map((game) => game.id)].filter(Boolean)), meant };
}
