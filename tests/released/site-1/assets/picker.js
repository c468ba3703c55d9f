// Keeps a form's choices in the address, and calls `draw` with its selects when they change.
function startPicker(draw) {
  const form = document.querySelector(".picker");
  const selects = [...form.querySelectorAll("select")];

  function followAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const unknown = [];
    for (const select of selects) select.querySelector("[selected]").selected = true;
    for (const [name, value] of asked) {
      const options = selects.find((select) => select.name === name)?.options ?? [];
      const option = [...options].find((each) => each.value === value.toLowerCase());
      if (option) option.selected = true;
      else unknown.push(`${name}=${value}`);
    }
    warning.textContent = unknown.length ? `Ignored in the address: ${unknown.join(", ")}.` : "";
    draw(selects);
  }

  const warning = Object.assign(document.createElement("p"), { className: "warning", role: "alert" });
  form.after(warning);
  form.addEventListener("change", () => {
    history.replaceState(null, "", `#${new URLSearchParams(new FormData(form))}`);
    followAddress();
  });
  addEventListener("hashchange", followAddress);
  followAddress();
  form.hidden = false;
}

// Shows one of DATA's sheets, with each @name@ in it filled in from `blanks`.
function showSheet(number, blanks = {}) {
  const html = DATA.sheets[number].map((piece) => DATA.pieces[piece]).join("");
  document.getElementById("sheet").innerHTML = html.replace(/@(\w+)@/g, (_, name) => blanks[name]);
}
