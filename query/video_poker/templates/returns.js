const table = document.getElementById("returns");
const headings = [...table.tHead.rows[0].cells];
const rows = [...table.tBodies[0].rows];
const form = document.querySelector(".picker");
const alphabet = new Intl.Collator("en", { numeric: true });

function sortBy(heading) {
  const numeric = heading.classList.contains("number");
  const before = heading.getAttribute("aria-sort");
  const descending = before ? before === "ascending" : numeric;
  const compare = numeric
    ? (a, b) => a.dataset.value - b.dataset.value
    : (a, b) => alphabet.compare(a.textContent, b.textContent);
  const at = heading.cellIndex;
  rows.sort((a, b) => (descending ? -1 : 1) * compare(a.cells[at], b.cells[at]));
  table.tBodies[0].append(...rows);
  for (const each of headings) each.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
}

function filter() {
  const words = form.elements.filter.value.toLowerCase().split(/\s+/);
  for (const row of rows) {
    const text = `${row.cells[0].textContent} ${row.dataset.id}`.toLowerCase();
    row.hidden = !words.every((word) => text.includes(word));
  }
  const shown = rows.filter((row) => !row.hidden).length;
  const some = shown < rows.length ? `${shown} of ` : "";
  document.getElementById("count").textContent = `${some}${rows.length} games`;
}

for (const heading of headings) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(heading));
  heading.append(button);
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
filter();
