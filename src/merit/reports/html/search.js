// What the list of tests and the grid of cases share: the search, and the row of views with their counts.

function ownText(test) {
  test.searched ??= [
    test.spec.id,
    test.tags,
    test.reason,
    test.output,
    test.warnings,
    test.failures?.map((failure) => [failure.message, failure.source, failure.details]),
    test.verdicts?.map(({ predicate, result }) => [predicate, result.message, result.reasoning]),
    test.verdicts?.map(({ result }) => result.evidence.map((finding) => finding.text)),
    test.conversations?.map(({ goal, persona, greeting }) => [goal, persona, greeting]),
    test.conversations?.map(({ turns }) => turns.map((turn) => turn.tool_calls?.map((call) => call.name))),
    test.steps?.map((step) => step.name),
  ].flat(Infinity).join("\n").toLowerCase();
  return test.searched;
}

/** For each word of `query`, a function that says whether a test has it. */
function wordChecks(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return words.map((word) => {
    // Thousands of tests may share one long text, which is searched once.
    data.lowerTexts ??= data.texts.map((text) => text.toLowerCase());
    const inText = data.lowerTexts.map((text) => text.includes(word));
    return (test) => test.texts?.some((text) => inText[text]) || ownText(test).includes(word);
  });
}

/**
 * Adds to `form` a radio button for each of the `views`, which map names to filters. The `initial` one is chosen.
 * Returns a function that counts some items in each view, and gives those of the chosen one.
 */
function addViews(form, field, views, initial) {
  const counters = new Map();
  for (const view of views.keys()) {
    const radio = Object.assign(element("input"), { type: "radio", name: field, value: view });
    radio.defaultChecked = view === initial;
    counters.set(view, element("span.muted"));
    form.querySelector(".views").append(element("label", radio, `${statusName(view)} `, counters.get(view)));
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  return (items) => {
    for (const [view, counter] of counters) counter.textContent = number(items.filter(views.get(view)).length);
    return items.filter(views.get(form.elements[field].value));
  };
}
