// The print buttons: the page as it is, or its sheet in panels for a wallet.

// Deals the sheet into panels the size of a bank card. A grid of hands takes two side by side.
function walletOf(sheet) {
  const wallet = element("div", `wallet${sheet.querySelector(".dense") ? " wide" : ""}`);
  document.body.append(wallet);
  const addPanel = () => wallet.appendChild(element("div", "oddsbook-sheet"));
  let panel = addPanel();
  const overflows = () => panel.scrollHeight > panel.clientHeight;
  const place = (part) => {
    panel.append(part);
    if (overflows() && panel.children.length > 1) (panel = addPanel()).append(part);
  };
  const parts = sheet.cloneNode(true).querySelectorAll("header, .instruction, section, .legend div");
  for (const part of parts) {
    if (part.matches(".instruction")) part.textContent = part.textContent.replace(/ In the examples.*/, "");
    const [first, ...others] = part.matches(".ranking") ? part.querySelectorAll("tr") : [];
    for (const row of others) row.remove();
    place(part);
    let body = first?.parentNode;
    for (const row of others) {
      body.append(row);
      if (!overflows()) continue;
      const continued = part.cloneNode(true);
      (body = continued.querySelector("tbody")).replaceChildren(row);
      (panel = addPanel()).append(continued);
    }
  }
  wallet.append(element("p", "", "Print at actual size. Cut around the panels, and fold between them."));
}

for (const buttons of document.querySelectorAll(".printing")) {
  const dropWallet = () => document.querySelector(".wallet")?.remove();
  addEventListener("afterprint", dropWallet);
  buttons.hidden = false;
  buttons.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    dropWallet();
    if (target.value === "wallet") walletOf(document.querySelector("#sheet article"));
    print();
  });
}
