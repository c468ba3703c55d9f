// A stored game's page: the best hold of any hand, and its line on the card.
const gameOf = (_, need) => need(document.getElementById("lookup").dataset.script);

function lineNotes(game, hand, holds) {
  const { line, masks, footnotes } = cardPlay(game, hand);
  const row = document.querySelectorAll("#sheet .ranking tr")[line];
  light(row);
  const worst = holds.findLast(({ mask }) => masks.includes(mask));
  const loss = worst.cost ? ` That line alone would ${holdWords(worst.cards)}, which costs ${costWords(worst.cost)}.` : "";
  const notes = footnotes.map((at) => note(`Note ${at + 1}: ${game.footnoteTexts[at]}`));
  return [note("On the card: ", jumpTo(row, `line ${line + 1}`), `, ${game.texts[line]}.${loss}`), ...notes];
}

startPicker(async (question, need) => {
  light();
  const game = await gameOf(question, need);
  return handAnswer(game, question.hand, (hand, holds) => lineNotes(game, hand, holds));
});

startHands(gameOf);
