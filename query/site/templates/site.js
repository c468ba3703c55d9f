// What every script builds on: elements, refusals, and the loading of data.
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
