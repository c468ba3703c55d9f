// Remembers the user's own choices, such as the rules of a table, in the browser's storage.
// Those of someone else's link hold for this visit only, even once they are changed.
const rememberButton = Object.assign(button("Remember these", rememberAsOwn), { className: "remember", hidden: true });

function isRemembered(name) {
  return Boolean(controls.get(name).closest(".remembered"));
}

// Returns the choices on the page as an address has them, without any that the page lacks.
function choices() {
  const valid = [...asked].filter(([name]) => isRemembered(name) && controls.get(name).value);
  return inOrder(valid);
}

function inOrder(pairs) {
  const sorted = new URLSearchParams(pairs);
  sorted.sort();
  return `${sorted}`;
}

function choicesAreOwn() {
  try {
    return inOrder([...asked].filter(([name]) => isRemembered(name))) === inOrder(localStorage[MEMORY]);
  } catch {
    return true; // A browser may forbid storage.
  }
}

function remember(...storages) {
  try {
    for (const storage of storages) window[storage][MEMORY] = choices();
  } catch {}
}

function rememberAsOwn() {
  remember("sessionStorage", "localStorage");
  rememberButton.hidden = true;
}

function offerToRemember() {
  rememberButton.hidden = choicesAreOwn();
}
