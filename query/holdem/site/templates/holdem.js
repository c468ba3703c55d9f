// Shows the equity of one class against another or a random hand, and the grid against that opponent.
const SHADES = JSON.parse(document.getElementById("lookup").dataset.shades);

const added = (lists) => lists.reduce((sums, list) => sums.map((sum, at) => sum + list[at]));
const equityOf = ([wins, ties, losses]) => (2 * wins + ties) / (2 * (wins + ties + losses));

function shade(share) {
  const position = share * (SHADES.length - 1);
  const stop = Math.min(Math.floor(position), SHADES.length - 2);
  return `rgb(${SHADES[stop].map((from, at) => Math.round(from + (SHADES[stop + 1][at] - from) * (position - stop)))})`;
}

// Returns each class's wins, ties and losses against a parsed hand, or against a random one.
async function outcomesAgainst(villain, need) {
  if (!villain) return (await need("holdem/random")).random;
  const byVillain = await need(`holdem/${villain.name[0].toLowerCase()}`);
  return CLASSES.map((_, hero) => added(villain.places.map((at) => byVillain[CLASSES[at]][hero])));
}

function showGrid(equities, against) {
  const [low, high] = [Math.min(...equities), Math.max(...equities)];
  for (const [at, cell] of gridCells()[0].entries()) {
    cell.style.background = shade((equities[at] - low) / (high - low));
    cell.lastChild.textContent = (100 * equities[at]).toFixed(1);
  }
  const [terms, figure] = document.querySelectorAll("#sheet header p");
  terms.textContent = terms.textContent.replace(/against .*/, `against ${against}`);
  figure.firstChild.textContent = `Exact equities, from ${percent(low, 1)} to ${percent(high, 1)}`;
}

startPicker(async (question, need) => {
  const villain = !question.villain.trim() || termName(question.villain) === "random" ? undefined : parseClass(question.villain);
  if (villain === null) return [note("Now the opponent's second card.")];
  const against = villain?.name ?? "random";
  const outcomes = await outcomesAgainst(villain, need);
  showGrid(outcomes.map(equityOf), against);
  lightClass();
  reveal(`Hold'em against ${villain?.name ?? "a random hand"}`);
  const hero = parseClass(question.hero);
  if (!hero) return [note("Give both cards of your hand, or tap it in the grid.")];
  const shared = hero.cards.find((card) => villain?.cards.includes(card));
  if (shared) throw new Refusal(`${pretty(shared)} is in both hands. The deck has one of each card.`);
  lightClass(hero);
  // Against a whole class, one hand fares as any other of its own class.
  const suitsMatter = hero.cards.length && villain?.cards.length;
  const counts = suitsMatter ? showdown(hero.cards, villain.cards) : added(hero.places.map((at) => outcomes[at]));
  const [first, second] = suitsMatter ? [hero, villain].map(({ cards }) => cards.map(pretty).join(" ")) : [hero.name, against];
  const [wins, ties, losses] = counts;
  const deals = wins + ties + losses;
  const shares = `${first} ${percent(equityOf(counts), 2)} vs ${second} ${percent(equityOf([losses, ties, wins]), 2)}`;
  return [
    advice(shares, ""),
    note(`${first} wins ${percent(wins / deals, 2)}, ties ${percent(ties / deals, 2)} and loses ${percent(losses / deals, 2)}. All in before the flop, exact over ${deals.toLocaleString("en")} deals.`),
  ];
});

startClassFields("hero");
