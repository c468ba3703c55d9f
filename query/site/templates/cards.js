// Cards as people type or tap them. A card is its spelling: Ah, Tc, Jk.
const RANKS = "23456789TJQKA";
const SUITS = "cdhs";
const SUIT_SYMBOLS = "♣♦♥♠";
const JOKER = "Jk";
const RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const IN_WORDS = new RegExp(
  `\\b(${RANK_WORDS.join("|")}|deuce|(?:10|[2-9tjqka])(?= of ))(?: of (club|diamond|heart|spade)s)?\\b`, "g",
);

// Split at their separators, in lower case and with suits as letters.
function cardWords(text) {
  const inLetters = (_, rank, suit = "") =>
    (RANKS[RANK_WORDS.indexOf(rank.replace("deuce", "two"))] ?? rank) + suit.slice(0, 1);
  return text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Cf}\ufe0e\ufe0f]/gu, "")
    .replace(/[♣♦♥♠♧♢♡♤]/g, (symbol) => SUITS["♣♦♥♠♧♢♡♤".indexOf(symbol) % SUITS.length])
    .replace(IN_WORDS, inLetters)
    .toLowerCase()
    .split(/[\s,;|/\-[\]()'"]+/)
    .filter(Boolean);
}

// The spellings of what a pattern matches, or a refusal if anything is left over.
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

// `press(text, key, name)` gives a field's text after one of its keys. Text that it refuses stays.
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
