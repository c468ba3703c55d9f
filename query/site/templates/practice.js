// Deals hands, and keeps the score.
const DOUBLE_TAP_MILLISECONDS = 600;
const FINGER_PIXELS = 24;

// `fields` are those that hold a hand, and `unit` is what a cost is counted in.
// `deal(question, need, played)` returns the nodes that show a hand. When the user has chosen, they call
// `played(hand, choice, grade)`. `hand` has the fields that ask about it. `grade` is { cost, decimals },
// or { isRight } if the cost is not known.
function startPractice({ fields, unit, deal }) {
  const cleared = Object.fromEntries(fields.map((name) => [name, ""]));
  let score;
  let scoredUnder;
  // The user's own choices in the fields that the last verdict took over.
  let ownChoices = {};
  let lastTap;

  function clearHand() {
    ask({ ...ownChoices, ...cleared });
    ownChoices = {};
  }

  function carryOn(changes) {
    for (const name of Object.keys(changes)) delete ownChoices[name];
    dealOne();
  }

  // Starts the score again if the game is another now, and returns a remark on that.
  function scoreFor(asking) {
    if (JSON.stringify(asking) === scoredUnder) return undefined;
    const remark = score?.hands && element("p", "warning", `The game has changed, so the score starts again. It was ${score.right} of ${score.hands}.`);
    [score, scoredUnder] = [{ hands: 0, right: 0, cost: 0 }, JSON.stringify(asking)];
    return remark;
  }

  async function dealOne() {
    clearHand();
    afterChoice = carryOn;
    await present(async (need) => {
      await answerOf(question(), need); // Draws the sheet of the chosen game.
      const hand = await deal(question(), need, played);
      return [element("div", "practice", scoreFor(question()), ...hand, ...otherButtons())];
    });
    settle();
  }

  async function played(hand, choice, { cost, decimals = 4, isRight = !cost }) {
    score.hands += 1;
    score.right += isRight;
    score.cost += cost ?? 0;
    const verdict = isRight ? `${choice} is right.` : cost ? `${choice} costs ${costWords(cost, decimals)}.` : `${choice} is wrong.`;
    const lost = cost === undefined ? "" : `, and ${score.cost.toFixed(decimals)} ${unit} given up`;
    const graded = element("p", `verdict ${isRight ? "right" : "wrong"}`, element("strong", "", verdict), ` ${score.right} of ${score.hands} right so far${lost}.`);
    ownChoices = Object.fromEntries(Object.keys(hand).map((name) => [name, asked.get(name) ?? ""]));
    const answered = ask(hand, { above: [element("div", "practice", graded, button("Next hand", dealOne), ...otherButtons())] });
    afterChoice = carryOn;
    await answered;
    settle();
  }

  function otherButtons() {
    const reset = () => {
      score = scoredUnder = undefined;
      dealOne();
    };
    return [score.hands > 0 && button("Reset score", reset), button("Stop", clearHand)];
  }

  // Gives the focus to the new buttons. Those under the finger wait, so that a double tap counts once.
  function settle() {
    const buttons = [...output.querySelectorAll("button")];
    buttons[0]?.focus();
    if (!lastTap?.detail) return; // It was a key.
    const { clientX: x, clientY: y } = lastTap;
    for (const each of buttons) {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      each.disabled = Math.max(left - x, x - right, top - y, y - bottom) < FINGER_PIXELS;
      setTimeout(() => (each.disabled = false), DOUBLE_TAP_MILLISECONDS);
    }
  }

  addEventListener("click", (event) => (lastTap = event), true);
  document.getElementById("practise").addEventListener("click", dealOne);
}

// Returns `count` cards, dealt at random from a deck or shoe.
function dealFrom(cards, count) {
  const left = [...cards];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
