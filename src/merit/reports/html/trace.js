// The waterfall of a traced test: its spans, and the time of each verdict.

const systemCalls = (test) => (test.steps ?? []).filter((step) => step.kind === "sut");

function stepView(step, total) {
  const name = element("span.name", step.name);
  name.style.marginLeft = `${Math.min(step.depth, 12) * 0.8}em`;
  const bar = element(`span.bar.${step.failed ? "error" : step.kind}`);
  bar.style.left = `min(${(100 * step.start) / total}%, 100% - 2px)`;
  bar.style.width = `${(100 * step.seconds) / total}%`;
  const time = element("span.muted", step.failed && element("span.bad", "error "), duration(step.seconds));
  const facts = [["began after", duration(step.start)], ...step.facts];
  return folded("details.step", [name, element("span.timeline", bar), time], () => [
    messagesView([...step.inputs, ...step.outputs]),
    element("dl.attributes", facts.map(([key, value]) => [element("dt", key), written("dd", value)])),
  ]);
}

function waterfallView(test) {
  const total = test.steps.reduce((latest, step) => Math.max(latest, step.start + step.seconds), 1e-6);
  // Runs of Merit's first release did not time their verdicts.
  const untimed = test.verdicts && !test.steps.some((step) => step.kind === "judge");
  return element(
    "div.waterfall",
    element("p.label", "Trace"),
    test.steps.map((step) => stepView(step, total)),
    untimed && element("p.muted", `The test's bar includes the judge's time for ${counted(test.verdicts.length, "verdict")}.`),
  );
}
