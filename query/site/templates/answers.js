// The parts that answers are made of.

function advice(headline, detail) {
  return element("p", "advice", element("strong", "", headline), " ", element("span", "", detail));
}

function note(...parts) {
  return element("p", "note", ...parts);
}

// Returns a button that scrolls to a part. A link would overwrite the question in the address.
function jumpTo(part, words) {
  return Object.assign(button(words, () => part.scrollIntoView({ block: "center" })), { className: "jump" });
}

// Returns a table with a name on the left, and figures on the right.
function figures(name, headings, rows) {
  const line = (tag, cells) => element("tr", "", ...cells.map((cell, at) => element(tag, at && "number", cell)));
  const body = element("tbody", "", ...rows.map((cells) => line("td", cells)));
  const table = element("table", "figures", element("thead", "", line("th", headings)), body);
  return Object.assign(table, { ariaLabel: name });
}

function percent(share, decimals) {
  return `${(100 * share).toFixed(decimals)}%`;
}

function costWords(cost, decimals = 4) {
  const least = 10 ** -decimals;
  return cost < least / 2 ? `under ${least.toFixed(decimals)}` : cost.toFixed(decimals);
}

function link(href, words) {
  return Object.assign(element("a", "", words), { href });
}

function capitalised(words) {
  return words[0].toUpperCase() + words.slice(1);
}

function listed(items, joint = "or") {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${joint} ${items.at(-1)}` : `${items[0]}`;
}
