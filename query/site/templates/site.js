// What every page has: its data, printing, and working offline.
const ASSETS = new URL(".", document.currentScript.src);

// An error whose message is shown to the user.
class Refusal extends Error {}

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), className && { className });
  made.append(...children.filter((child) => child || child === 0));
  return made;
}

function button(label, onclick) {
  return Object.assign(element("button", "", label), { type: "button", onclick });
}

const arrived = new Map();
const requested = new Map();

// Receives a data script's data. Data comes as scripts because a page that was opened from disk may not fetch.
function loaded(name, data) {
  arrived.set(name, data);
}

function load(name) {
  const request = (resolve, reject) => {
    const script = Object.assign(element("script"), { src: new URL(`${name}-data.js`, ASSETS) });
    script.onload = script.onerror = () => {
      script.remove();
      if (arrived.has(name)) return resolve(arrived.get(name));
      requested.delete(name);
      reject(new Error("The figures for this did not load. Check your connection."));
    };
    document.head.append(script);
  };
  if (!requested.has(name)) requested.set(name, new Promise(request));
  return requested.get(name);
}

// Deals the sheet into panels the size of a bank card. A grid of hands takes two side by side.
function walletOf(sheet) {
  const wallet = element("div", `wallet${sheet.querySelector(".dense") ? " wide" : ""}`);
  document.body.append(wallet);
  const addPanel = () => wallet.appendChild(element("div", "sheet"));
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
    if (target.value === "wallet") walletOf(document.querySelector("#sheet .sheet"));
    print();
  });
}

if (location.protocol.startsWith("http")) {
  const href = new URL("oddsbook.webmanifest", ASSETS);
  document.head.append(Object.assign(element("link"), { rel: "manifest", href }));
  const workers = navigator.serviceWorker; // A host without HTTPS has none.
  const sayKept = () => document.body.append(element("footer", "note", "Saved on this device, for use with no signal."));
  // Reloads once the book has been published anew. It waits for practice to stop, which a reload would lose.
  const reload = () => (document.querySelector(".practice") ? setTimeout(reload, 1000) : location.reload());
  if (workers?.controller) sayKept();
  workers?.addEventListener("controllerchange", () => (document.querySelector("footer") ? reload() : sayKept()));
  addEventListener("load", async () => {
    const worker = await workers?.register(new URL("../oddsbook-offline.js", ASSETS)).catch(() => {});
    const update = () => document.hidden || worker?.update().catch(() => {}); // Updating fails offline.
    document.addEventListener("visibilitychange", update); // An installed app is seldom loaded anew.
    update();
  });
}
