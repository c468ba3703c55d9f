// Classes of starting hands, as they are typed, tapped and laid out in a grid.
const HIGH_TO_LOW = [...RANKS].reverse();
const CLASSES = HIGH_TO_LOW.flatMap((row, down) =>
  HIGH_TO_LOW.map((column, across) => (across < down ? `${column}${row}o` : row + column + (across > down ? "s" : ""))),
);

// A typed hand's name, its cards if it has suits, and its places in the grid: two for AK, which
// may be suited or not. Null until it has two ranks.
function readClass(text) {
  const words = cardWords(text).join("").replace(/10/g, "t").replace("offsuit", "o").replace("suited", "s");
  if (/^([2-9tjqka][cdhs]?)?$/.test(words)) return null;
  const asCards = words.match(/^([2-9tjqka])([cdhs])([2-9tjqka])([cdhs])$/);
  if (asCards && words.slice(0, 2) === words.slice(2)) throw new Refusal(`“${text}” has one card twice.`);
  const [, one, other, typedSuffix] = words.match(/^([2-9tjqka])([2-9tjqka])([so]?)$/) ?? [];
  const ranks = (asCards ? [asCards[1], asCards[3]] : [one, other]).join("").toUpperCase();
  const [high, low] = [...ranks].sort((a, b) => RANKS.indexOf(b) - RANKS.indexOf(a));
  const suffix = asCards ? (asCards[2] === asCards[4] ? "s" : "o") : typedSuffix;
  const name = high + low + (high === low && suffix === "o" ? "" : suffix);
  const places = CLASSES.flatMap((each, at) => (each === name || each.slice(0, 2) === name ? at : []));
  if (!places.length) {
    throw new Refusal(`“${text}” is not one starting hand. Write AKs (suited), AKo (offsuit), AK (either) or QQ. Ranges need the oddsbook command.`);
  }
  return { name, places, cards: asCards ? spellings(words, /../g) : [] };
}

// For each grid of the sheet, its cells in the order of CLASSES.
function gridCells() {
  return [...document.querySelectorAll("#sheet .matrix tbody")].map((grid) => [...grid.querySelectorAll("td")]);
}

function lightClass(hand) {
  light(...gridCells().flatMap((cells) => hand?.places.map((at) => cells[at]) ?? []));
}

// Tapping a cell of any grid asks about its class, as the field of this name.
function startClassFields(name) {
  document.getElementById("sheet").addEventListener("click", ({ target }) => {
    const cell = target.closest(".matrix tbody td");
    if (cell) ask({ [name]: cell.firstChild.textContent });
  });
  startKeypads((text, key) => {
    const [ranks = ""] = text.match(/^[2-9tjqka]{1,2}(?=[so]?$)/i) ?? [];
    if ("so".includes(key)) return ranks.length === 2 ? ranks + key : text;
    return (ranks.length === 1 ? ranks : "") + key;
  });
}
