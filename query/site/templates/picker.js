// The address holds the question, the forms show it, and <output> has its answer.
const LONGEST_VALUE = 200;
const PAGE_TITLE = document.title;
const output = document.querySelector("output");
const controls = new Map([...document.querySelectorAll(".picker [name]")].map((each) => [each.name, each]));
let asked = new Map();
let faultInAddress = "";
let answerOf;
let turns = 0;
let impliedBy;
// While the user practises: what carries on after a choice, in place of the answer.
let afterChoice;

// Starts a page. `answer(question, need)` returns an answer's nodes, and `need(name)` promises a script's data.
// `implied(changes)` returns what else has to change when the user makes a choice.
function startPicker(answer, implied = () => ({})) {
  [answerOf, impliedBy] = [answer, implied];
  for (const form of document.querySelectorAll(".picker")) {
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("input", ({ target }) => target.name && choose({ [target.name]: target.value }));
    form.addEventListener("keydown", ({ key, target }) => {
      if (key === "Enter" && target.matches("input")) target.blur(); // Puts a phone's keyboard away.
    });
    form.hidden = false;
  }
  document.querySelector(".remembered")?.closest("form").append(rememberButton);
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
  if ([...asked.keys()].some(isRemembered)) remember("sessionStorage");
  offerToRemember();
  return answered;
}

// Takes the user's choice in a form. An option that stands for other choices takes their place.
function choose(chosen, options) {
  const replaced = Object.keys(chosen).flatMap((name) => Object.keys(standsFor(controls.get(name))));
  const changes = { ...Object.fromEntries(replaced.map((name) => [name, ""])), ...chosen, ...impliedBy(chosen) };
  const carryOn = afterChoice;
  ask(changes, options);
  carryOn?.(changes);
}

// Returns the values that a control's chosen option gives to later controls, as a named table does to the rules.
function standsFor(control) {
  return JSON.parse(control.selectedOptions?.[0]?.dataset.standsFor ?? "{}");
}

// Changes some parts of the question. `above` are nodes to show before the answer.
function ask(changes, { above = [], record = true } = {}) {
  const wereOwn = choicesAreOwn();
  for (const [name, value] of Object.entries(changes)) {
    if (value === "") asked.delete(name);
    else asked.set(name, value);
  }
  faultInAddress = "";
  const answered = answerAsked(above);
  if (Object.keys(changes).some(isRemembered)) remember("sessionStorage", ...(wereOwn ? ["localStorage"] : []));
  offerToRemember();
  if (record) history.replaceState(null, "", `#${new URLSearchParams(asked)}`);
  return answered;
}

// Scrolls to a link's answer, which the keypad can push off a short screen.
function bringIntoSight() {
  const headline = [...output.querySelectorAll(".advice")].at(-1);
  if (headline?.getBoundingClientRect().bottom > innerHeight) headline.scrollIntoView({ block: "nearest" });
}

function answerAsked(above = []) {
  afterChoice = undefined;
  document.title = PAGE_TITLE;
  pageState.add("waiting");
  return present(async (need) => [...above, ...(await answerOf(question(), need))]);
}

// Sets the forms to what is asked, and returns their values by name.
function question() {
  const given = {};
  for (const [name, control] of controls) {
    const typed = asked.get(name) ?? given[name] ?? control.querySelector("[selected]")?.value ?? "";
    if (control.options) control.selectedIndex = optionSpelled(typed, control)?.index ?? -1;
    else if (control.value !== typed) control.value = typed;
    Object.assign(given, standsFor(control));
  }
  for (const [name, typed] of asked) {
    const { options, selectedIndex, maxLength = LONGEST_VALUE } = controls.get(name);
    if (typed.length > maxLength) throw new Refusal(`${name} has over ${maxLength} letters.`);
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
  // An address reads the + of UTG+1 as a space.
  const squeezed = (text) => text.toLowerCase().replace(/\band\b|[\s,+_-]/g, "");
  const tests = [
    ({ value }) => value === word || value === truth || (value && Number(value) === over / under),
    ({ value }) => "roundsDown" in select.dataset && value === `${Math.floor(word.replace("−", "-"))}`,
    ({ value }) => /^[a-z]/i.test(value) && squeezed(value) === squeezed(word),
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
  output.dispatchEvent(new Event("answered"));
}

// Shows the parts that were hidden until they matched the question. `choice` names the PDF to offer.
function reveal(title, choice) {
  if (title) document.title = `${title} · Oddsbook`;
  const pdf = [...document.querySelectorAll("[data-choice]")].find((each) => each.dataset.choice === choice);
  document.getElementById("pdf")?.replaceChildren(...(pdf?.cloneNode(true).childNodes ?? []));
  pageState.remove("waiting");
}
