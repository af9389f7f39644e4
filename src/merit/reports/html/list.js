// The list of tests, with its search, filters, links and keys. Only the rows in view are built.

const PAGE = 100;
const tests = data.tests;
const [list, filters, search] = ["list", "filters", "search"].map(byId);

const missed = (test) => test.status === "passed" && Boolean(test.failures);
const hasStatus = (status) => (test) => test.status === status;
const hasChange = (change) => (test) => test.change === change;
const STATUSES = ["failed", "error", "timeout", "passed", "tolerated", "skipped", "xfailed", "xpassed", "not run"];
const VIEWS = new Map([
  ["all", () => true],
  ["to look at", (test) => ["failed", "error", "timeout"].includes(test.status) || missed(test) || test.change === "broke"],
  ...["broke", "mended", "added"].map((change) => [change, hasChange(change)]),
  ["missed a check", missed],
  ...STATUSES.map((status) => [status, hasStatus(status)]),
]);
const ORDERS = {
  seconds: (test) => -(test.seconds ?? 0),
  doubt: (test) => (test.verdicts ?? []).reduce((least, { result }) => Math.min(least, result.confidence), 2),
};

const rows = new Map();
const counters = new Map();
let found = [];

/** The line under a test's id: the sentence at fault if a judge named one, or else the message. */
function cause(test) {
  for (const failure of test.failures ?? []) {
    for (const index of failure.verdicts ?? []) {
      const fault = test.verdicts[index].result.evidence.find((finding) => finding.at_fault);
      if (fault) return [element("span.bad", fault.verdict), " ", element("q", fault.text.slice(0, 400))];
    }
  }
  const failure = test.failures?.[0];
  return (failure?.message || failure?.source || test.reason)?.slice(0, 400);
}

function rowOf(test) {
  if (!rows.has(test)) {
    const status = element("span.status", missed(test) ? "missed" : test.status);
    status.dataset.status = missed(test) ? "missed" : test.status;
    if (missed(test)) status.title = "It passed, but a check that only feeds a metric did not hold";
    const [, file = "", name] = test.spec.id.match(/^(.*?::)?(.*)$/s);
    const why = cause(test);
    const tone = { broke: ".bad", mended: ".good", added: "" }[test.change];
    const heading = [
      status,
      element("span.id", element("span.muted", file), name, test.change && [" ", element(`span.badge${tone}`, test.change)]),
      element("span.muted", test.status !== "not run" && duration(test.seconds ?? 0)),
      why && element("span.cause", why),
    ];
    rows.set(test, folded("details.test", heading, () => testBody(test)));
  }
  return rows.get(test);
}

function ownText(test) {
  test.searched ??= [
    test.spec.id,
    test.spec.tags,
    test.reason,
    test.output,
    test.failures?.map((failure) => [failure.message, failure.source, failure.details]),
    test.verdicts?.map(({ predicate, result }) => [predicate, result.message, result.reasoning]),
    test.spans?.map((span) => span.name),
  ].flat(2).join("\n").toLowerCase();
  return test.searched;
}

/** Thousands of tests may share one long reference, which is searched once. */
function hasWord(word) {
  data.lowerTexts ??= data.texts.map((text) => text.toLowerCase());
  const inText = data.lowerTexts.map((text) => text.includes(word));
  return (test) =>
    ownText(test).includes(word) || test.verdicts?.some((verdict) => inText[verdict.actual] || inText[verdict.reference]);
}

function refresh() {
  const [tag, predicate, order] = ["tag", "predicate", "order"].map((id) => byId(id).value);
  const checks = search.value.toLowerCase().split(/\s+/).filter(Boolean).map(hasWord);
  if (tag) checks.push((test) => test.spec.tags?.includes(tag));
  if (predicate) checks.push((test) => test.verdicts?.some((verdict) => verdict.predicate === predicate));
  const matching = tests.filter((test) => checks.every((check) => check(test)));
  for (const [view, counter] of counters) counter.textContent = number(matching.filter(VIEWS.get(view)).length);
  found = matching.filter(VIEWS.get(filters.elements.view.value));
  if (order) found.sort((a, b) => ORDERS[order](a) - ORDERS[order](b));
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

function showView(view) {
  filters.reset();
  filters.elements.view.value = view;
  refresh();
}

function focusRow(index) {
  if (index >= list.children.length) showUpTo(index + PAGE);
  list.children[index]?.firstChild.focus();
}

function follow(hash) {
  const [, kind, name] = hash.match(/^#(test|show)-(.+)$/) ?? [];
  if (kind === "show" && counters.has(name.replaceAll("-", " "))) {
    showView(name.replaceAll("-", " "));
    filters.querySelector(":checked[name=view]").focus();
    byId("tests").scrollIntoView();
  } else if (kind === "test" && tests[Number(name)]) {
    const test = tests[Number(name)];
    if (!found.includes(test)) showView("all");
    focusRow(found.indexOf(test));
    rowOf(test).open = true;
    rowOf(test).scrollIntoView();
  }
}

function buildFilters() {
  for (const [view, belongs] of VIEWS) {
    if (view !== "all" && !tests.some(belongs)) continue;
    const radio = Object.assign(element("input"), { type: "radio", name: "view", value: view });
    counters.set(view, element("span.muted"));
    byId("views").append(element("label", radio, `${view} `, counters.get(view)));
  }
  const choices = {
    tag: tests.flatMap((test) => test.spec.tags ?? []),
    predicate: tests.flatMap((test) => test.verdicts ?? []).map((verdict) => verdict.predicate),
  };
  for (const [id, values] of Object.entries(choices)) {
    for (const value of [...new Set(values)].sort()) byId(id).add(new Option(printable(value), value));
    byId(id).hidden = !values.length;
  }
  filters.querySelector("[name=view]").defaultChecked = true;
  filters.hidden = byId("theme").hidden = false;
}

filters.addEventListener("input", refresh);
filters.addEventListener("submit", (event) => event.preventDefault());
search.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== "ArrowDown") return;
  event.preventDefault();
  focusRow(0);
});
byId("more").addEventListener("click", () => focusRow(list.children.length));
byId("reset").addEventListener("click", () => {
  showView("all");
  focusRow(0);
});
byId("theme").addEventListener("click", () => {
  const style = document.documentElement.style;
  const dark = style.colorScheme ? style.colorScheme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = dark ? "light" : "dark";
});
list.addEventListener("click", (event) => {
  // The address then names the test, and can be passed on.
  const row = event.target.closest(".test > summary")?.parentElement;
  if (row && !row.open) history.replaceState(null, "", `#test-${tests.indexOf(found[[...list.children].indexOf(row)])}`);
});
document.addEventListener("click", (event) => {
  // Following a link to the present address raises no `hashchange`.
  if (event.target.closest("a")?.hash === location.hash) follow(location.hash);
});
window.addEventListener("hashchange", () => follow(location.hash));
document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select, [type=search]")) return;
  const at = [...list.children].indexOf(event.target.closest(".test"));
  if (event.key === "/") search.focus();
  else if (event.key === "j" || event.key === "k") focusRow(Math.max(0, at + (event.key === "j" ? 1 : -1)));
  else return;
  event.preventDefault();
});

buildFilters();
showView(["broke", "to look at", "all"].find((view) => counters.has(view)));
if (found[0]?.failures && !location.hash) rowOf(found[0]).open = true;
follow(location.hash);
