function edgeWords(millionths) {
  return `${millionths > 0 ? "Player" : "House"} edge ${(Math.abs(millionths) / 1e4).toFixed(4)}%`;
}

// The rules as the printed sheets list them.
function ruleWords(selects) {
  const rules = Object.fromEntries(selects.map((each) => [each.name, each.selectedOptions[0]]));
  const said = DATA.heading.filter(([, aboutSplits]) => !aboutSplits || rules.max_hands.value !== "1");
  return said.map(([name]) => rules[name].dataset.term).filter(Boolean).join(", ");
}

startPicker((selects) => {
  // DATA lists every combination of the selects, the last one changing fastest.
  const at = selects.reduce((sofar, select) => sofar * select.length + select.selectedIndex, 0);
  showSheet(DATA.charts[at], {
    terms: ruleWords(selects),
    figure: `${edgeWords(DATA.chartMillionths[at])} by this chart`,
  });
  document.getElementById("perfect").value = edgeWords(DATA.perfectMillionths[at]);
});
