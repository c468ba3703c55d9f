// The sheet on a page: drawing its charts, marking its parts, and answering a tap on a cell.
const sheetHolder = document.getElementById("sheet");
const MOST_ROOMY_COLUMNS = 10;
let sheetShown;

// Draws a sheet as fragment.html does. `frame` is from `sheet_frame` in pages.py. A chart is
// { title, columns, rows }, a row is its label and its cells, and a cell is its text, fill and detail.
function showSheet(frame, charts) {
  light();
  const asText = JSON.stringify([frame, charts]);
  if (asText === sheetShown) return; // An unchanged sheet stays as it is scrolled.
  sheetShown = asText;
  const title = marked(element("h2", "sheet-title", frame.title), { dir: "auto" });
  const header = element("header", "", title, element("p", "", frame.terms), element("p", "", element("strong", "", frame.figure)));
  const blocks = element("div", "blocks", ...charts.map(chartSection));
  const legend = element("dl", "legend", ...frame.legend.map(legendEntry));
  sheetHolder.replaceChildren(element("article", "oddsbook-sheet", header, element("p", "instruction", frame.instruction), blocks, legend));
}

function marked(part, attributes) {
  for (const [name, value] of Object.entries(attributes)) part.setAttribute(name, value);
  return part;
}

function chartSection({ title, columns, rows }) {
  const heading = (text, scope) => marked(element("th", "", text), { scope });
  const cell = ([text, fill, detail]) => marked(element("td", "", text, detail && element("small", "", detail)), { style: `background:${fill}` });
  const head = element("thead", "", element("tr", "", element("td"), ...columns.map((each) => heading(each, "col"))));
  const body = element("tbody", "", ...rows.map(([label, cells]) => element("tr", "", heading(label, "row"), ...cells.map(cell))));
  const table = marked(element("table", "", head, body), { "aria-label": title });
  const scrolling = marked(element("div", "scrolling", table), { tabindex: 0, role: "group", "aria-label": title });
  return element("section", columns.length > MOST_ROOMY_COLUMNS ? "matrix dense" : "matrix", element("h3", "block-title", title), scrolling);
}

function legendEntry([term, text, fill]) {
  const name = fill ? marked(element("dt", "swatch", term), { style: `background:${fill}` }) : element("dt", "", `${term}:`);
  return element("div", "", name, " ", element("dd", "", text));
}

// Marks the parts of the sheet that an answer is about.
function light(...parts) {
  for (const each of document.querySelectorAll(".lit")) each.removeAttribute("class");
  for (const each of parts) each?.classList.add("lit");
}

// Makes a tap on a chart's cell ask `questionOf(cell)`. The cell stays under the finger, though the answer above it grows.
function startCells(questionOf) {
  sheetHolder.classList.add("tappable");
  sheetHolder.addEventListener("click", async ({ target }) => {
    const cell = target.closest(".matrix tbody td");
    if (!cell) return;
    const before = cell.getBoundingClientRect().top;
    await ask(questionOf(cell));
    if (cell.isConnected) scrollBy(0, cell.getBoundingClientRect().top - before);
  });
}
