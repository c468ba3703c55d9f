// Starts the worker that keeps the site, and says at the foot of the page how much of it is kept.
const LASTS =
  " On an iPhone or iPad, that lasts only if you add the site to the home screen and open it from there:" +
  " Safari clears it after seven days.";

function startOffline(workers) {
  const footer = element("footer", "note");
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  let hadWorker = Boolean(workers.controller);

  function say({ missing, isSaving }) {
    const files = missing === 1 ? "1 file is" : `${missing} files are`;
    if (isSaving) footer.textContent = "Saving the site, for use with no signal…";
    else if (missing) footer.textContent = `The site is not all saved: ${files} missing. The next visit with a signal tries again.`;
    else footer.textContent = `Saved on this device, for use with no signal.${isInstalled ? "" : LASTS}`;
    document.body.append(footer);
  }

  // The browser or another app may have cleared the cache since, so the worker is asked every time.
  async function check(registration) {
    if (document.hidden) return;
    registration.update().catch(() => {}); // Updating fails offline.
    (await workers.ready).active.postMessage("fill");
  }

  // Shows a site that has been published anew. It waits for practice to stop, which a reload would lose.
  function reload() {
    if (document.querySelector(".practice")) setTimeout(reload, 1000);
    else location.reload();
  }

  workers.onmessage = ({ data }) => say(data);
  workers.oncontrollerchange = () => (hadWorker ? reload() : (hadWorker = true));
  addEventListener("load", async () => {
    const registration = await workers.register(new URL("../oddsbook-offline.js", ASSETS)).catch(() => {});
    if (!registration) return;
    if (!registration.active) say({ isSaving: true });
    document.addEventListener("visibilitychange", () => check(registration)); // An installed app is seldom loaded anew.
    addEventListener("online", () => check(registration));
    check(registration);
  });
}

if (location.protocol.startsWith("http")) {
  document.head.append(Object.assign(element("link"), { rel: "manifest", href: new URL("oddsbook.webmanifest", ASSETS) }));
  if (navigator.serviceWorker) startOffline(navigator.serviceWorker); // A host without HTTPS has none.
}
