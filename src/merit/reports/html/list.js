// The list of tests, with its filters and keys. Only the rows that are shown are built.

const PAGE = 100;
const tests = data.tests;
const [list, filters] = ["list", "filters"].map(byId);

const STATUSES = ["failed", "error", "timeout", "missed", "passed", "tolerated", "skipped", "xfailed", "xpassed", "not run"];
const TROUBLE = new Set(["failed", "error", "timeout", "missed"]);
const isUnchecked = (verdict) => verdict.result.evidence.some((finding) => finding.verdict === "unchecked");
const VIEWS = [
  ["all", () => true],
  ["to look at", (test) => TROUBLE.has(test.status) || test.change === "regressed"],
  ...["regressed", "fixed", "added"].map((change) => [change, (test) => test.change === change]),
  ...STATUSES.map((status) => [status, (test) => test.status === status]),
  ["unchecked", (test) => test.verdicts?.some(isUnchecked)],
];
const CHOICES = {
  variant: (test) => (test.variant ? [test.variant] : []),
  tag: (test) => test.tags ?? [],
  predicate: (test) => test.verdicts?.map((verdict) => verdict.predicate) ?? [],
};
const leastConfidence = (test) => (test.verdicts ?? []).reduce((least, { result }) => Math.min(least, result.confidence), 2);
const ORDERS = { seconds: (test) => -(test.seconds ?? 0), confidence: leastConfidence };

const views = new Map(VIEWS.filter(([view, belongs]) => view === "all" || tests.some(belongs)));
const inChosenView = addViews(filters, "show", views, ["regressed", "to look at", "all"].find((view) => views.has(view)));
const rows = new Map();
let found = [];

function statusView(status) {
  const view = element("span.status", status);
  view.dataset.status = status;
  if (status === "missed") view.title = "It passed, but a check that counts toward a gate did not hold";
  return view;
}

function idView(id, ...more) {
  const [, file = "", name] = id.match(/^(.*?::)?(.*)$/s);
  return element("span.id", element("span.muted", file), name, more);
}

function rowOf(test) {
  if (!rows.has(test)) {
    const tone = { regressed: ".bad", fixed: ".good", added: "" }[test.change];
    const confidence = test.verdicts && element("span.confidence", `confidence ${leastConfidence(test).toFixed(2)}, `);
    const why = test.cause ?? (test.reason && { text: test.reason });
    const heading = [
      statusView(test.status),
      idView(test.spec.id, test.change && [" ", element(`span.badge${tone}`, test.change)]),
      element("span.muted", confidence, test.status !== "not run" && duration(test.seconds ?? 0)),
      why && causeView(why),
    ];
    rows.set(test, folded("details.test", heading, () => testBody(test)));
  }
  return rows.get(test);
}

const placeOfRow = (row) => [...list.children].indexOf(row);

function drawList() {
  const checks = wordChecks(filters.elements.search.value);
  for (const [field, valuesOf] of Object.entries(CHOICES)) {
    const chosen = filters.elements[field].value;
    if (chosen) checks.push((test) => valuesOf(test).includes(chosen));
  }
  found = inChosenView(tests.filter((test) => checks.every((check) => check(test))));
  const order = filters.elements.order.value;
  if (order) found.sort((a, b) => ORDERS[order](a) - ORDERS[order](b));
  list.dataset.order = order;
  list.replaceChildren();
  showUpTo(PAGE);
}

function showUpTo(count) {
  for (const test of found.slice(list.children.length, count)) list.append(rowOf(test));
  const shown = list.children.length;
  byId("count").textContent = `Showing ${number(shown)} of ${counted(tests.length, "test")}`;
  if (shown < found.length && found.length < tests.length) byId("count").append(`; ${number(found.length)} match`);
  byId("more").hidden = shown === found.length;
  byId("reset").hidden = found.length === tests.length;
}

function showAllTests() {
  filters.reset();
  filters.elements.show.value = "all";
  drawList();
}

function focusRow(index) {
  if (index >= list.children.length) showUpTo(index + PAGE);
  list.children[index]?.firstChild.focus();
}

/** Opens the test and scrolls to it, whatever the filters were. */
function revealTest(test) {
  if (!found.includes(test)) showAllTests();
  focusRow(found.indexOf(test));
  unfold(rowOf(test));
  rowOf(test).scrollIntoView();
}

for (const [field, valuesOf] of Object.entries(CHOICES)) {
  const values = [...new Set(tests.flatMap(valuesOf))].sort();
  for (const value of values) filters.elements[field].add(new Option(printable(value), value));
  filters.elements[field].hidden = !values.length;
}
filters.hidden = false;
filters.addEventListener("input", drawList);
filters.elements.search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  focusRow(0);
});
byId("more").addEventListener("click", () => focusRow(list.children.length));
byId("reset").addEventListener("click", () => {
  showAllTests();
  focusRow(0);
});
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, [type=search]")) return;
  const at = placeOfRow(event.target.closest(".test"));
  if (event.key === "/") filters.elements.search.focus();
  else if (event.key === "j") focusRow(at + 1);
  else if (event.key === "k") focusRow(Math.max(0, at - 1));
  else return;
  event.preventDefault();
});
