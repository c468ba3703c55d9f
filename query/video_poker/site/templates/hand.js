// The lookup of a hand, its keypad and practice, for any page that has a game.
const RUNNERS_UP = 5;
// The last of a hand that is being entered may still lack its suit.
const CARD_OR_RANK = /joker|jk|(?:10|[2-9tjqka])(?:[cdhs]|$)/g;
const HOW_TO_WRITE = "Write a rank and a suit, like Ah, 10s or K♦.";

function readHand(game, text) {
  const hand = spellings(text, CARD_OR_RANK, HOW_TO_WRITE);
  const bare = hand.slice(0, -1).find((card) => !card[1]);
  const twice = hand.find((card, at) => card !== JOKER && hand.indexOf(card) < at);
  if (bare) throw new Refusal(`The ${pretty(bare)} has no suit. ${HOW_TO_WRITE}`);
  if (twice) throw new Refusal(`${pretty(twice)} appears twice. The deck has one of each card.`);
  if (hand.length > HAND_SIZE) throw new Refusal(`A hand is five cards, and this has ${hand.length}.`);
  if (hand.filter((card) => card === JOKER).length > game.jokers) {
    throw new Refusal(`This game has ${["no joker", "only one joker", "only two jokers"][game.jokers]}.`);
  }
  return hand;
}

function face(tag, card, isHeld) {
  const name = element("span", "dh".includes(card[1]) ? "red" : "", pretty(card));
  return element(tag, `card${isHeld ? " held" : ""}`, name);
}

const holdWords = (cards) => (cards.length ? `hold ${cards.map(pretty).join(" ")}` : "discard all five");

function holdsTable(name, holds) {
  const row = ({ cards, ev, cost }) => [cards.map(pretty).join(" ") || "(none)", ev.toFixed(4), cost ? cost.toFixed(4) : ""];
  return figures(name, ["Hold", "EV", "Costs"], holds.map(row));
}

// Returns the answer for a typed hand. `remarks(hand, holds)` returns what the page adds to it.
function handAnswer(game, typed, remarks) {
  const hand = readHand(game, typed);
  const orderNote = game.sequence && note("Order matters here: give the cards as they lie, left to right.");
  const faces = (mask) => element("p", "hand", ...hand.map((card, at) => face("span", card, (mask >> at) & 1)));
  const lacksSuit = hand.at(-1)?.length === 1;
  if (hand.length < HAND_SIZE || lacksSuit) {
    const more = hand.length ? `${HAND_SIZE - hand.length} more to go.` : "Tap a rank and a suit for each of your five cards, or type them.";
    return [hand.length && faces(0), note(lacksSuit ? "Now its suit." : more), orderNote];
  }
  const holds = rankedHolds(game, hand);
  const ties = holds.filter(({ cost }) => !cost).length;
  const shown = Math.max(ties, RUNNERS_UP);
  const others = holds.slice(shown);
  return [
    advice(capitalised(holdWords(holds[0].cards)), `${holds[0].ev.toFixed(4)} per coin, at the full bet`),
    faces(holds[0].mask),
    ties > 1 && note(`The first ${ties} holds tie: play any of them.`),
    orderNote,
    holdsTable("The best holds", holds.slice(0, shown)),
    others.length && element("details", "", element("summary", "", `The other ${others.length} holds`), holdsTable("The other holds", others)),
    ...remarks(hand, holds),
  ];
}

function pressKey(text, key) {
  const cards = spellings(text, CARD_OR_RANK, HOW_TO_WRITE).map((card) => card.replace("T", "10"));
  const pending = /^(10|.)$/.test(cards.at(-1) ?? "") ? cards.pop() : "";
  if (key === "undo") return cards.slice(0, pending ? undefined : -1).join(" ");
  if (SUITS.includes(key)) return pending ? [...cards, pending + key].join(" ") : text;
  return [...(cards.length < HAND_SIZE ? cards : []), key].join(" ");
}

function dealHand(game, played) {
  const hand = dealFrom(deckOf(game), HAND_SIZE);
  let mask = 0;
  const toggles = hand.map((card, at) => {
    const toggle = Object.assign(face("button", card), { type: "button", ariaPressed: false });
    toggle.onclick = () => {
      mask ^= 1 << at;
      toggle.ariaPressed = toggle.classList.toggle("held");
    };
    return toggle;
  });
  const draw = () => {
    const { cards, cost } = rankedHolds(game, hand).find((hold) => hold.mask === mask);
    played({ hand: hand.join("") }, capitalised(holdWords(cards)).replace(" ", "ing "), { cost });
  };
  return [note("Tap the cards to hold, then draw."), element("p", "hand", ...toggles), button("Draw", draw)];
}

// Starts the keypad and practice. `gameOf(question, need)` promises the game that is asked about.
function startHands(gameOf) {
  startKeypads(pressKey);
  startPractice({ fields: ["hand"], unit: "bets", deal: async (question, need, played) => dealHand(await gameOf(question, need), played) });
}
