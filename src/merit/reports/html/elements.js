// The page's data, and the one way in which text enters the page. The scripts are joined into one module.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

// Controls, direction overrides and lone surrogates, which would hide or reorder the text around them.
const UNPRINTABLE = /[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\p{Surrogate}]/gu;

function printable(text) {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0);
    return code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u${code.toString(16)}`;
  });
}

/** `element("p.muted", "text", child)`. Text is never parsed as markup, and empty children are left out. */
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes);
  for (const child of children.flat(Infinity)) {
    if (child) made.append(typeof child === "string" ? printable(child) : child);
  }
  return made;
}

/** An element for a user's text, which may run from right to left. */
const written = (name, ...children) => Object.assign(element(name, children), { dir: "auto" });

/** One of Merit's messages, with what it puts between backticks shown as code. */
const sentence = (text) => text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? element("code", part) : part));

/** A `details` element whose body is built when it is first opened. */
function folded(name, heading, buildBody, open = false) {
  const details = element(name, element("summary", heading));
  details.addEventListener("toggle", () => {
    if (details.open && details.children.length === 1) details.append(element("div.body", buildBody()));
  });
  if (open) unfold(details);
  return details;
}

/** Opens `details` and builds its body now. The browser's own event would come later. */
function unfold(details) {
  details.open = true;
  details.dispatchEvent(new Event("toggle"));
}

const number = (value) => value.toLocaleString("en", { maximumFractionDigits: 4 });
const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function duration(seconds) {
  if (seconds >= 1) return `${Number(seconds).toFixed(2)} s`;
  return `${(seconds * 1000).toFixed(seconds < 0.01 ? 1 : 0)} ms`;
}
