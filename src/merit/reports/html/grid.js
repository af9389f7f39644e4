// The grid of cases by variants, with their answers side by side. A case is the list of its variants' tests.

const CASES_AT_FIRST = 5;
const CASES_TO_A_PAGE = 25;

const differsIn = (part) => (variants) => new Set(variants.map(part)).size > 1;
// A tolerated failure is still one, and a test that fails two checks did worse than one that fails one.
const outcomeOf = (test) => `${test.status.replace("tolerated", "failed")} ${test.failures?.map((each) => each.source)}`;
const CASE_VIEWS = new Map([
  ["all cases", () => true],
  ["outcomes differ", differsIn(outcomeOf)],
  ["answers differ", differsIn((test) => test.answer)],
]);

function cellView(test) {
  const name = element("a", test.variant);
  name.href = `#${new URLSearchParams({ test: test.spec.id })}`;
  const answer = "answer" in test && written("div.text", markedAnswer(test, test.answer));
  const isExplained = answer && answer.querySelector("mark.fault");
  return element(
    "div.cell",
    element("p.totals", name, statusView(test.status)),
    answer,
    test.cause && !isExplained && causeView(test.cause),
  );
}

/** The inputs that all the variants were given, or else the question. */
function askedOf([first, ...others]) {
  const isShared = ([name, text]) => others.every((test) => test.inputs?.some(([n, t]) => n === name && t === text));
  const shared = first.inputs?.filter(isShared) ?? [];
  if (shared.length) return shared;
  const judged = first.verdicts?.find((verdict) => verdict.actual === first.answer);
  return judged?.conversation ? [asked(judged)] : [];
}

function caseView(variants) {
  const cells = element("div.cells", variants.map(cellView));
  return element("article.case", idView(variants[0].case), messagesView(askedOf(variants)), cells);
}

/** Returns the function that draws the grid as its form says. */
function setUpGrid(form) {
  const grid = byId("grid");
  const cases = [...Map.groupBy(tests.filter((test) => test.case), (test) => test.case).values()];
  const initial = cases.some(CASE_VIEWS.get("outcomes differ")) ? "outcomes differ" : "all cases";
  const inView = addViews(form, "cases", CASE_VIEWS, initial);
  let matching = [];
  function showCases(count) {
    grid.append(...matching.slice(grid.children.length, count).map(caseView));
    byId("case-count").textContent = `Showing ${number(grid.children.length)} of ${counted(matching.length, "case")}`;
    byId("more-cases").hidden = grid.children.length === matching.length;
  }
  function draw() {
    const checks = wordChecks(form.elements.find.value);
    matching = inView(cases.filter((variants) => checks.every((check) => variants.some(check))));
    grid.replaceChildren();
    showCases(CASES_AT_FIRST);
  }
  form.addEventListener("input", draw);
  byId("more-cases").addEventListener("click", () => showCases(grid.children.length + CASES_TO_A_PAGE));
  byId("cases").hidden = false;
  return draw;
}

// Each form on the page, with the function that draws what it filters.
const drawers = new Map([[filters, drawList]]);
if (byId("case-filters")) drawers.set(byId("case-filters"), setUpGrid(byId("case-filters")));
