// Cards as people type or tap them. A card is its spelling: Ah, Tc, Jk.
// Publishing puts CARD_GRAMMAR above this line. schemas/card_grammar.py declares it.
const { RANKS, SUITS, SUIT_SYMBOLS, JOKER } = CARD_GRAMMAR;

// Splits typed cards at their separators, in lower case and with suits as letters.
function cardWords(text) {
  const { INVISIBLE, LOOK_ALIKES, IN_WORDS, SEPARATORS } = CARD_GRAMMAR;
  return text
    .toLowerCase()
    .replace(new RegExp(INVISIBLE, "g"), "")
    .replace(/./g, (character) => LOOK_ALIKES[character] ?? character)
    .replace(new RegExp(`\\b(?:${Object.keys(IN_WORDS).join("|")})\\b`, "g"), (phrase) => IN_WORDS[phrase])
    .split(new RegExp(SEPARATORS))
    .filter(Boolean);
}

// Returns the typed cards' spellings. `pattern` matches one card, and anything left over is refused.
function spellings(text, pattern, howToWrite) {
  return cardWords(text).flatMap((word) => {
    const found = word.match(pattern) ?? [];
    if (found.join("") !== word) throw new Refusal(`“${word}” is not a card. ${howToWrite}`);
    const short = found.map((card) => card.replace("10", "t").replace("joker", "jk"));
    return short.map((card) => card[0].toUpperCase() + card.slice(1));
  });
}

function pretty(card) {
  if (card === JOKER) return "Joker";
  return card[0].replace("T", "10") + (SUIT_SYMBOLS[SUITS.indexOf(card[1])] ?? "");
}

// Makes the keypads work. `press(text, key, name)` returns a field's text after a key is tapped.
// If it throws a Refusal, the field stays as it is.
function startKeypads(press) {
  for (const field of document.querySelectorAll(".cards")) {
    const { name } = field.querySelector("input");
    field.querySelector(".keypad").addEventListener("click", ({ target: { value: key } }) => {
      if (!key) return;
      try {
        ask({ [name]: key === "clear" ? "" : press(controls.get(name).value, key, name) }).then(bringIntoSight);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    });
  }
}
