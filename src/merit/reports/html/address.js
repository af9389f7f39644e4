// Keeps the view in the page's address, so that a reload, Back and a link that is passed on all show it again.
// The address has the forms' fields, then the open `test` or the section `at` which the reader is:
// `#show=failed&tag=billing&test=merit_shop.py%3A%3Amerit_refund`.

// The first release wrote `#test-12` and `#show-broke`.
const RELEASED_VIEWS = { broke: "regressed", mended: "fixed", "missed a check": "missed" };
let openTest;
let lastChanged;

function presentAddress(section) {
  const fields = new URLSearchParams();
  for (const form of drawers.keys()) {
    for (const [name, value] of new FormData(form)) if (value) fields.set(name, value);
  }
  if (openTest) fields.set("test", openTest.spec.id);
  if (section && section !== "tests") fields.set("at", section);
  return `#${fields}`;
}

function writeAddress(section, { asNewStep = false } = {}) {
  if (asNewStep) history.pushState(null, "", presentAddress(section));
  else history.replaceState(null, "", presentAddress(section));
  // This address says where to scroll. The browser's own memory may be of a list that is no longer the same.
  history.scrollRestoration = "manual";
}

/** Changes of one control in a row, such as the letters of a search, are one step for Back. */
function remember(changed, section) {
  if (!found.includes(openTest)) openTest = undefined;
  writeAddress(section, { asNewStep: changed !== lastChanged });
  lastChanged = changed;
}

function readAddress() {
  const address = location.hash.slice(1);
  const [, kind, name] = address.match(/^(test|show)-([\w-]+)$/) ?? [];
  if (kind === "test") return new URLSearchParams({ test: tests[Number(name)]?.spec.id ?? address });
  if (kind === "show") {
    const view = name.replaceAll("-", " ");
    return new URLSearchParams({ show: RELEASED_VIEWS[view] ?? view });
  }
  return new URLSearchParams(byId(address || " ") ? { at: address } : address);
}

/** A form that the address does not mention stays as it is, and a value that this run lacks is passed over. */
function restoreForm(form, fields) {
  const controls = [...form.elements].filter((control) => fields.has(control.name));
  if (controls.length || !location.hash) form.reset();
  for (const control of controls) {
    const value = fields.get(control.name);
    if (control.type === "radio") control.checked ||= control.value === value;
    else if (control.type === "search" || [...control.options].some((each) => each.value === value)) control.value = value;
  }
  drawers.get(form)();
}

function followAddress() {
  const fields = readAddress();
  const [wanted, section] = [fields.get("test"), fields.get("at")];
  for (const form of drawers.keys()) restoreForm(form, fields);
  lastChanged = undefined;
  // A link to a section keeps the test that is open.
  if (wanted || fields.has("show") || !section) {
    openTest = tests.find((test) => test.spec.id.toWellFormed() === wanted);
  }
  const isMissing = wanted && !openTest;
  byId("missing").hidden = !isMissing;
  byId("missing").lastChild.replaceWith(element("code", wanted));
  if (!location.hash) return;
  if (wanted && openTest) revealTest(openTest);
  if (section || !openTest) byId(section ?? "tests")?.scrollIntoView();
  if (!isMissing) writeAddress(section);
}

for (const form of drawers.keys()) {
  form.addEventListener("input", (event) => remember(event.target.name, form.closest("section").id));
}
byId("reset").addEventListener("click", () => remember("reset"));
list.addEventListener("click", (event) => {
  const row = event.target.closest(".test > summary")?.parentElement;
  if (!row) return;
  const test = found[placeOfRow(row)];
  if (!row.open) openTest = test;
  else if (test === openTest) openTest = undefined;
  remember("test");
});
document.addEventListener("click", (event) => {
  // Following a link to the present address raises no `hashchange`.
  if (event.target.closest("a")?.hash === location.hash) followAddress();
});
window.addEventListener("hashchange", followAddress);

followAddress();
if (!location.hash && found[0]?.failures) unfold(rowOf(found[0]));
