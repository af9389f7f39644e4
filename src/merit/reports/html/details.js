// What an opened test shows: failures, verdicts, the waterfall of its spans, and its output.

const metricNames = new Map(data.metrics);
const MOST_OPENED = 3;

function failureView(failure, verdicts) {
  const place = [failure.path, failure.line].filter(Boolean).join(":");
  const measured = failure.kind === "measured" && "fed a metric, and does not fail the test";
  const saysNothing = /^(assert (not )?(True|False))?$/.test(failure.message) && failure.source;
  const values = failure.details && element("pre", failure.details);
  return element(
    `div.failure.${failure.kind}`,
    element(
      "p",
      failure.source && element("code.source", failure.source),
      element("span.muted", " ", [place, measured].filter(Boolean).join(", ")),
    ),
    !saysNothing && element("p.message", failure.message),
    verdicts,
    // Beside a verdict, the values compared would only repeat its texts.
    values && (verdicts.length ? folded("details", "Values", () => values) : values),
  );
}

function spanView(span, total) {
  const name = element("span.name", span.name);
  name.style.paddingLeft = `${Math.min(span.depth, 12) * 0.8}em`;
  name.title = name.textContent;
  const bar = element(`span.bar.${span.kind}`);
  bar.style.left = `min(${(100 * span.start) / total}%, 100% - 2px)`;
  bar.style.width = `${(100 * span.seconds) / total}%`;
  const time = element("span.muted", span.kind === "error" && element("span.bad", "error "), duration(span.seconds));
  const facts = [["began after", duration(span.start)], ...span.facts];
  return folded("details.span", [name, element("span.lane", bar), time], () =>
    element("dl", facts.map(([key, value]) => [element("dt", key), element("dd", value)])),
  );
}

function waterfallView(spans) {
  const total = spans.reduce((latest, span) => Math.max(latest, span.start + span.seconds), 1e-6);
  return element("div.waterfall", element("p.label", "Trace"), spans.map((span) => spanView(span, total)));
}

/** What the system under test was first asked, if the trace tells. */
function inputView(spans = []) {
  const facts = spans.find((span) => span.kind === "sut")?.facts ?? [];
  const given = facts.filter(([key, value]) => /^sut\.input\.(kw)?args$/.test(key) && value.length > 2);
  return given.length && element("p.input", element("span.muted", "Input "), given.map(([, value]) => value).join(" "));
}

function spent(title, { input_tokens = 0, output_tokens = 0, cost = 0 }) {
  const price = cost === null ? "cost unknown" : `$${Number(cost).toFixed(4)}`;
  return `${title}: ${counted(input_tokens + output_tokens, "token")}, ${price}`;
}

function factsLine(test) {
  const { path, line, tags = [] } = test.spec;
  const records = Map.groupBy(test.observations ?? [], ({ metric }) => metricNames.get(metric) ?? metric);
  const shown = ({ value }) => (typeof value === "boolean" ? (value ? "True" : "False") : number(value));
  const facts = [
    path && `${path}:${line}`,
    tags.length && `tags: ${tags.join(", ")}`,
    ...Array.from(records, ([name, all]) => `${name}: ${all.slice(0, 10).map(shown).join(", ")}${all[10] ? ", …" : ""}`),
    test.usage && spent("system", test.usage),
    test.judge_usage && spent("judge", test.judge_usage),
  ];
  return element("p.totals.muted", facts.filter(Boolean).map((fact) => element("span", fact)));
}

function testBody(test) {
  const { failures = [], verdicts = [], before } = test;
  const left = new Set(verdicts);
  // A verdict that bears on two failures is shown under the first.
  const claim = (failure) =>
    (failure.verdicts ?? []).map((index) => verdicts[index]).filter((verdict) => left.delete(verdict));
  const opened = (verdict, index) => verdictView(verdict, index < MOST_OPENED);
  return [
    test.status === "not run" && element("p.muted", "The run ended before this test did."),
    test.reason && element("p.message", test.reason),
    inputView(test.spans),
    failures.map((failure) => failureView(failure, claim(failure).map(opened))),
    Array.from(left, failures.length ? (verdict) => verdictView(verdict, false) : opened),
    test.spans?.length && waterfallView(test.spans),
    test.output && folded("details", "Output", () => element("pre", test.output), failures.length > 0),
    before && folded("details.before", `In the base run: ${before.status}`, () => testBody(before)),
    factsLine(test),
  ];
}
