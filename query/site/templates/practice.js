// Deals hands, and keeps the score.
//
// `deal(question, need, played)` returns the nodes that show a hand. When the user has chosen, they call
// `played(fields, choice, cost)`: the fields that ask about that hand, and what the choice gave up.
function startPractice(fields, deal) {
  const score = { hands: 0, right: 0, cost: 0 };
  const cleared = Object.fromEntries(fields.map((name) => [name, ""]));

  async function dealOne() {
    ask(cleared);
    await present(async (need) => {
      await answerOf(question(), need); // Draws the chart of the chosen rules.
      return [element("div", "practice", ...(await deal(question(), need, played)), stop())];
    });
    output.querySelector("button")?.focus();
  }

  function played(hand, choice, cost) {
    score.hands += 1;
    score.right += !cost;
    score.cost += cost;
    const verdict = cost ? `${choice} costs ${costWords(cost)}.` : `${choice} is right.`;
    const tally = `${score.right} of ${score.hands} right so far, and ${score.cost.toFixed(4)} bets given up.`;
    const next = button("Next hand", dealOne);
    const graded = element("p", `verdict ${cost ? "wrong" : "right"}`, element("strong", "", verdict), " ", tally);
    ask(hand, { above: [element("div", "practice", graded, next, stop())] });
    requestAnimationFrame(() => next.focus());
  }

  function stop() {
    return button("Stop", () => ask(cleared));
  }

  document.getElementById("practise").addEventListener("click", dealOne);
}

// Returns `count` cards, dealt at random from a deck or shoe.
function dealFrom(cards, count) {
  const left = [...cards];
  return Array.from({ length: count }, () => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
}
