// The list of games: searching it and sorting it.
const returns = document.getElementById("returns");
const schedules = document.querySelector("#schedules table");
const storedRows = [...returns.tBodies[0].rows];
const alphabet = new Intl.Collator("en", { numeric: true });
const columnOf = (heading) => heading.textContent.toLowerCase();
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const anyMachine = (game) => `video-poker/any.html#${new URLSearchParams({ game })}`;

function scheduleRow([id, name, pays, totalReturn, variance]) {
  const cell = (className, value, text) => {
    const made = element("td", `number ${className}`, text);
    made.dataset.value = value;
    return made;
  };
  const row = element("tr", "", element("td", "", link(anyMachine(id), name), " ", element("small", "", pays)));
  row.append(cell(totalReturn > 1 ? "winning" : "", totalReturn, percent(totalReturn, 4)));
  row.append(cell("roomy", variance, variance.toFixed(2)));
  row.dataset.id = id;
  return row;
}

// `sort` is a column's name, after a minus if it descends.
function fill(table, rows, sort) {
  const headings = [...table.tHead.rows[0].cells];
  const sign = sort.startsWith("-") ? -1 : 1;
  const by = headings.find((heading) => columnOf(heading) === sort.replace("-", ""));
  const compare = (a, b) => (a.dataset.value ? a.dataset.value - b.dataset.value : alphabet.compare(a.textContent, b.textContent));
  const sorted = by ? [...rows].sort((a, b) => sign * compare(a.cells[by.cellIndex], b.cells[by.cellIndex])) : rows;
  for (const each of headings) each.ariaSort = each === by ? (sign < 0 ? "descending" : "ascending") : null;
  table.tBodies[0].replaceChildren(...sorted);
  table.hidden = !rows.length;
}

// Says under each game that shares its pays with another one what its glass shows that theirs does not.
function markDifferences(data, rows) {
  for (const row of storedRows) row.querySelector(".differs")?.remove();
  const games = new Map(rows.map((row) => [row, gameWithId(data, row.dataset.id)]));
  const paysOf = (game) => String([...game.pays].sort());
  const termsOf = ({ layout, pays }) => [data.layouts[layout][0], ...data.layouts[layout][1].map((label, line) => `${label}: ${pays[line]}`)];
  for (const [row, game] of games) {
    const twins = [...games.values()].filter((other) => paysOf(other) === paysOf(game));
    const own = termsOf(game).filter((term) => !twins.every((twin) => termsOf(twin).includes(term)));
    if (own.length) row.cells[0].append(element("small", "differs", own.join(" · ")));
  }
}

function findings(data, filter, stored, generated, { meant, likely, usual, unlisted }) {
  if (unlisted) {
    const { name } = data.families[usual.scheduleOf];
    return [advice(link(anyMachine(filter), `${name} at these pays`), "is no listed schedule, but you can look up its hands.")];
  }
  if (!stored.length && !generated.length) {
    return [
      element("p", "refusal", `No game fits “${filter}”.`),
      note("Try a family (double bonus, deuces), an abbreviation (DDB, FPDW), the full house and flush (9/6), or the pays from the top of the glass (800-50-25-8-5)."),
      element("p", "family", link(anyMachine(usual?.id ?? ""), "Set your machine's own pays")),
    ];
  }
  const row = [...stored, ...generated].find((each) => each.dataset.id === meant);
  const [name, pays] = row?.cells[0].children ?? [];
  const links = stored.filter((each) => likely.includes(each.dataset.id)).map((each) => each.querySelector("a").cloneNode(true));
  const areBuried = !row && links.length && links.length < stored.length / 2;
  return [
    areBuried && element("p", "family", "Of just that family: ", ...links),
    row && advice(name.cloneNode(true), `returns ${row.querySelector(".number").textContent}, paying ${pays.textContent}`),
    note(`Found: ${counted(stored.length, "game")} with a card, and ${counted(generated.length, "other schedule")}.`),
    document.querySelector(".differs") && note("Some of these have the same pays. The bold words say how their glasses differ."),
  ];
}

for (const heading of returns.tHead.rows[0].cells) {
  const column = columnOf(heading);
  const descends = () => (heading.ariaSort ? heading.ariaSort === "ascending" : heading.matches(".number"));
  heading.replaceChildren(button(heading.textContent, () => ask({ sort: descends() ? `-${column}` : column })));
}

startPicker(async (question, need) => {
  const filter = question.filter.trim();
  const data = filter && (await need("returns"));
  const { ids, ...found } = filter ? search(data, filter) : {};
  const stored = storedRows.filter((row) => !ids || ids.has(row.dataset.id));
  const generated = ids ? data.schedules.filter(([id]) => ids.has(id)).map(scheduleRow) : [];
  markDifferences(data, filter ? [...stored, ...generated] : []);
  fill(returns, stored, question.sort);
  fill(schedules, generated, question.sort);
  schedules.parentNode.hidden = !generated.length;
  document.getElementById("count").hidden = Boolean(filter);
  reveal(filter && `Video poker: ${filter}`);
  return filter ? findings(data, filter, stored, generated, found) : [];
});
