// Classes of starting hands, as they are typed, tapped and laid out in a grid.
// The page carries the notation that schemas/holdem/model/range_notation.py declares.
const NOTATION = JSON.parse(document.querySelector("[data-notation]").dataset.notation);
const CLASSES = NOTATION.classes;

// Returns the standard name of a typed class, "random" for any two cards, or else undefined.
function termName(text) {
  // A phone's dictation spells ranks out, as in "jack ten suited".
  const typed = /^[\w\s]*$/.test(text) ? cardWords(text).join(" ") : text.toLowerCase();
  const plain = typed.replace(/[\p{Cf}\p{Mn}]/gu, "").replace(/\p{Z}/gu, " ").replace(/./g, (each) => NOTATION.symbols[each] ?? each);
  const term = NOTATION.rewrites.reduce((words, [pattern, by]) => words.replace(new RegExp(pattern, "g"), by), plain).trim();
  return new Map(Object.entries(NOTATION.terms)).get(term.endsWith("%") ? term : term.replaceAll("10", "t"));
}

// Returns a typed hand's class, its cards if it has suits, and its places in the grid. AK has two
// places, since it may be suited or not. Returns null until the hand has two ranks.
function parseClass(text) {
  const words = cardWords(text);
  if (/^((10|[2-9tjqka])[cdhs]?)?$/.test(words.join(""))) return null;
  const isTwoCards = new RegExp(`^${NOTATION.card} ?${NOTATION.card}$`).test(words.join(" "));
  const cards = isTwoCards ? spellings(text, new RegExp(NOTATION.card, "g")) : [];
  const [one, other] = cards;
  if (isTwoCards && one === other) throw new Refusal(`“${text}” has one card twice.`);
  const suffix = !isTwoCards || one[0] === other[0] ? "" : one[1] === other[1] ? "s" : "o";
  const name = termName(isTwoCards ? one[0] + other[0] + suffix : text);
  const places = CLASSES.flatMap((each, at) => (each === name || each.slice(0, 2) === name ? at : []));
  if (!places.length) {
    throw new Refusal(`“${text}” is not one starting hand. Write AKs (suited), AKo (offsuit), AK (either) or QQ. Ranges need the oddsbook command.`);
  }
  return { name, places, cards };
}

// Returns the cells of each grid on the sheet, in the order of CLASSES.
function gridCells() {
  return [...document.querySelectorAll("#sheet .matrix tbody")].map((grid) => [...grid.querySelectorAll("td")]);
}

function lightClass(hand) {
  light(...gridCells().flatMap((cells) => hand?.places.map((at) => cells[at]) ?? []));
}

// Makes the keypads work, and makes a tap on any grid put its class in the field of this name.
function startClassFields(name) {
  startCells((cell) => ({ [name]: cell.firstChild.textContent }));
  startKeypads((text, key) => {
    const [ranks = ""] = text.match(/^[2-9tjqka]{1,2}(?=[so]?$)/i) ?? [];
    if ("so".includes(key)) return ranks.length === 2 ? ranks + key : text;
    return (ranks.length === 1 ? ranks : "") + key;
  });
}
