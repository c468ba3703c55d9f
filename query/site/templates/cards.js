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

// Makes the keypads work. `press(text, key, name)` returns a field's text after a key is tapped, or throws
// a Refusal if it cannot read the text. `cleared` has what else Clear changes.
function startKeypads(press, cleared = {}) {
  for (const field of document.querySelectorAll(".cards")) {
    const { name } = field.querySelector("input");
    field.querySelector(".keypad").addEventListener("click", ({ target: { value: key } }) => {
      if (key) ask(key === "clear" ? { ...cleared, [name]: "" } : { [name]: afterKey(press, key, name) });
    });
  }
  startGlance();
}

// A key takes the place of a typo, and of all that follows it. Undo removes just that.
function afterKey(press, key, name) {
  const text = controls.get(name).value.slice(0, LONGEST_VALUE);
  for (let end = text.length; ; end--) {
    if (/\d\d/.test(text.slice(end - 1, end + 1))) continue; // Half of 16 is no ace.
    try {
      const after = press(text.slice(0, end), key, name);
      return key === "undo" && end < text.length ? text.slice(0, end).trim() : after;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

// Repeats a headline that is out of sight at the top of the screen. Scrolling to it would move the keys between two taps.
function startGlance() {
  const glance = Object.assign(element("div", "glance"), { hidden: true, ariaHidden: true });
  const watcher = new IntersectionObserver((entries) => (glance.hidden = entries.at(-1).intersectionRatio > 0.9), { threshold: 0.9 });
  document.body.append(glance);
  output.addEventListener("answered", () => {
    const headlines = [...output.querySelectorAll(":scope > .advice > strong, :scope > .refusal")];
    watcher.disconnect();
    glance.dataset.headline = headlines.map((each) => each.textContent).join(" · ");
    glance.dataset.detail = (headlines.length === 1 && headlines[0].parentNode.querySelector(".advice > span")?.textContent) || "";
    if (headlines.length) watcher.observe(headlines.at(-1));
    else glance.hidden = true;
  });
}
