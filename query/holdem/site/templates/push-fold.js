// Shows both ranges at a stack, and what one hand does from each seat.
const slider = document.querySelector(".picker [type=range]");

// The address waits for the end of a drag: browsers limit how often it may change.
slider.addEventListener("input", () => ask({ stack: slider.value }, { record: false }));
slider.addEventListener("change", () => ask({ stack: slider.value }));

// Returns one seat's advice. `often` is 0, 1, or a percentage in words.
function seatAdvice(seat, verb, [often, gain]) {
  const play = often === 0 ? "fold" : often === 1 ? verb : `${verb} ${often} of the time`;
  return advice(`${seat}: ${play}`, `${gain} bb if you ${verb} rather than fold`);
}

startPicker(async ({ stack, hand: typed }, need) => {
  slider.value = stack;
  slider.ariaValueText = `${stack} big blinds`;
  showSheet(await need("push-fold"), controls.get("stack").selectedIndex);
  reveal(`Push or fold, ${stack} big blinds`, stack);
  const hand = parseClass(typed);
  if (!hand) return [note("Give both cards of your hand, or tap it in a grid.")];
  lightClass(hand);
  const { push, call, notes } = (await need(`push-fold/${Math.floor(stack)}`))[stack];
  const answerFor = (at) => [
    note(`${CLASSES[at]} at ${stack} big blinds, heads-up with no ante`),
    seatAdvice("Small blind", "push", push[at]),
    seatAdvice("Big blind", "call", call[at]),
  ];
  return [...hand.places.flatMap(answerFor), ...notes.map((text) => note(text))];
});

startClassFields("hand");
