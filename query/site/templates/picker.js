// The address holds the question, the forms show it, and <output> has its answer.
const LONGEST_VALUE = 200;
const PAGE_TITLE = document.title;
const output = document.querySelector("output");
const controls = new Map([...document.querySelectorAll(".picker [name]")].map((each) => [each.name, each]));
let asked = new Map();
let faultInAddress = "";
let answerOf;
let turns = 0;
let sheetShown;

// Starts a page. `answer(question, need)` returns an answer's nodes, and `need(name)` promises a script's data.
function startPicker(answer) {
  answerOf = answer;
  for (const form of document.querySelectorAll(".picker")) {
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => target.name && ask({ [target.name]: target.value }));
    form.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target.matches("input")) target.blur(); // Puts a phone's keyboard away.
    });
    form.hidden = false;
  }
  addEventListener("hashchange", () => follow(location.hash.slice(1)));
  follow(location.hash.slice(1)).then(bringIntoSight);
}

function follow(address) {
  const given = address.includes("=") ? new URLSearchParams(address) : [];
  asked = new Map();
  faultInAddress = "";
  for (const [typed, value] of given) {
    const name = typed.toLowerCase();
    if (!value.trim()) continue;
    if (!controls.has(name)) faultInAddress = `This page has no answer for ${typed}=${value}. It takes ${[...controls.keys()].join(", ")}.`;
    else if (asked.has(name) && asked.get(name) !== value) faultInAddress = `The address gives both ${name}=${asked.get(name)} and ${name}=${value}. Choose one.`;
    else asked.set(name, value);
  }
  const answered = answerAsked();
  // Someone else's link holds for this visit, and leaves the user's own choices as they are.
  if ([...asked.keys()].some(isRemembered)) remember("sessionStorage");
  return answered;
}

// Changes some parts of the question. `above` are nodes to show before the answer.
function ask(changes, { above = [], record = true } = {}) {
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") asked.delete(name);
    else asked.set(name, value);
  }
  faultInAddress = "";
  const answered = answerAsked(above);
  if (Object.keys(changes).some(isRemembered)) remember("sessionStorage", "localStorage");
  if (record) history.replaceState(null, "", `#${new URLSearchParams(asked)}`);
  return answered;
}

// Scrolls to the answer, which the keypad can push off a short screen.
function bringIntoSight() {
  const headline = [...output.querySelectorAll(".advice")].at(-1);
  if (headline?.getBoundingClientRect().bottom > innerHeight) headline.scrollIntoView({ block: "nearest" });
}

function isRemembered(name) {
  return Boolean(controls.get(name).closest(".remembered"));
}

function remember(...storages) {
  const valid = [...asked].filter(([name]) => isRemembered(name) && controls.get(name).value);
  try {
    for (const storage of storages) window[storage][MEMORY] = new URLSearchParams(valid);
  } catch {} // A browser may forbid storage.
}

function answerAsked(above = []) {
  document.title = PAGE_TITLE;
  pageState.add("waiting");
  return present(async (need) => [...above, ...(await answerOf(question(), need))]);
}

// Sets the forms to what is asked, and returns their values by name.
function question() {
  for (const [name, control] of controls) {
    const typed = asked.get(name) ?? control.querySelector("[selected]")?.value ?? "";
    if (control.options) control.selectedIndex = optionSpelled(typed, control)?.index ?? -1;
    else if (control.value !== typed) control.value = typed;
  }
  for (const [name, typed] of asked) {
    const { options, selectedIndex } = controls.get(name);
    if (typed.length > LONGEST_VALUE) throw new Refusal(`${name} has over ${LONGEST_VALUE} letters.`);
    if (selectedIndex !== -1) continue;
    const texts = [...options].map((option) => option.text);
    const choices = texts.length > 12 ? `${texts[0]}, ${texts[1]} … ${texts.at(-1)}` : texts.join(", ");
    throw new Refusal(`This site has no answer for ${name}=${typed}. Choose from: ${choices}.`);
  }
  if (faultInAddress) throw new Refusal(faultInAddress);
  return Object.fromEntries([...controls].map(([name, control]) => [name, control.value]));
}

// Returns the option that was typed: by its value, by any spelling of its number, or by a word that only its text has.
function optionSpelled(typed, select) {
  const word = typed.trim().toLowerCase();
  const [, over, under = 1] = word.match(/^([\d.]+)(?: ?(?::|\/|to) ?([\d.]+))? ?(?:bb)?$/) ?? [];
  const truth = { yes: "true", on: "true", 1: "true", no: "false", off: "false", 0: "false" }[word];
  const tests = [
    ({ value }) => value === word || value === truth || Number(value) === over / under,
    ({ text }) => ` ${text.toLowerCase()} `.includes(` ${word} `),
  ];
  return tests.map((test) => [...select.options].filter(test)).find((found) => found.length === 1)?.[0];
}

// Fills <output> from a task. A task that a later one overtakes gets no more data, and so stops.
async function present(task) {
  const turn = ++turns;
  const need = (name) => load(name).then((data) => (turn === turns ? data : new Promise(() => {})));
  output.replaceChildren();
  output.ariaBusy = true;
  const nodes = await task(need).catch((error) => [
    element("p", "refusal", error.message),
    !(error instanceof Refusal) && button("Try again", () => present(task)),
  ]);
  if (turn !== turns) return;
  output.replaceChildren(...nodes.filter(Boolean));
  output.ariaBusy = false;
}

// Shows the parts that were hidden until they matched the question. `choice` names the PDF to offer.
function reveal(title, choice) {
  if (title) document.title = `${title} · Oddsbook`;
  const pdf = [...document.querySelectorAll("[data-choice]")].find((each) => each.dataset.choice === choice);
  document.getElementById("pdf")?.replaceChildren(...(pdf?.cloneNode(true).childNodes ?? []));
  pageState.remove("waiting");
}

// Draws one of the sheets that `in_pieces` in pages.py packed, with each @name@ in it filled in from `blanks`.
function showSheet({ sheets, pieces }, number, blanks = {}) {
  const html = sheets[number].map((piece) => pieces[piece]).join("").replace(/@(\w+)@/g, (_, name) => blanks[name]);
  if (html !== sheetShown) document.getElementById("sheet").innerHTML = sheetShown = html; // An unchanged sheet stays as scrolled.
  light();
}

// Marks the parts of the sheet that an answer is about.
function light(...parts) {
  for (const each of document.querySelectorAll(".lit")) each.removeAttribute("class");
  for (const each of parts) each?.classList.add("lit");
}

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

function costWords(cost) {
  return cost < 5e-5 ? "under 0.0001" : cost.toFixed(4);
}
