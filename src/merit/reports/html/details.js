// What an opened test shows: its inputs, failures, verdicts, conversations, trace and output.

const metricNames = new Map(data.metrics);
const MOST_OPENED = 3;
const MOST_RECORDS = 10;

/** What a status is called on the page, where that is not its own name. */
const statusName = (status) => (status === "missed" ? "missed a check" : status);

/** A failed assert's message quotes the user's values, in which a backtick is only a backtick. */
const failureMessage = (text) => (text.startsWith("assert ") ? text : sentence(text));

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
    !saysNothing && element("p.message", failureMessage(failure.message)),
    verdicts,
    // Beside a verdict, the values compared would only repeat its texts.
    values && (verdicts.length ? folded("details", "Values", () => values) : values),
  );
}

/** The case's inputs, and those calls of the system that no chat or verdict shows. */
function inputsView(test) {
  const calls = test.conversations ? [] : systemCalls(test);
  const inputs = test.inputs ?? [];
  if (calls.length <= 1) {
    const isNew = ([, text]) => !inputs.some(([, known]) => known === text);
    return messagesView([...inputs, ...(calls[0]?.inputs.filter(isNew) ?? [])]);
  }
  const isJudged = test.verdicts?.some((verdict) => "call" in verdict || verdict.conversation);
  const callsView = () => calls.map((call) => messagesView([...call.inputs, ...call.outputs]));
  return [
    messagesView(inputs),
    folded("details", `${counted(calls.length, "call")} of the system`, callsView, !isJudged && calls.length <= MOST_OPENED),
  ];
}

function spent({ input_tokens = 0, output_tokens = 0, cost = 0 }) {
  const price = cost === null ? "cost unknown" : `$${Number(cost).toFixed(4)}`;
  return `${counted(input_tokens + output_tokens, "token")}, ${price}`;
}

function recordsText(name, records) {
  const shown = ({ value }) => (typeof value === "boolean" ? (value ? "True" : "False") : number(value));
  return `${name}: ${records.slice(0, MOST_RECORDS).map(shown).join(", ")}${records[MOST_RECORDS] ? ", …" : ""}`;
}

function factsLine(test) {
  const { path, line } = test.spec;
  const records = Map.groupBy(test.observations ?? [], ({ metric }) => metricNames.get(metric) ?? metric);
  const facts = [
    path && `${path}:${line}`,
    test.tags && `tags: ${test.tags.join(", ")}`,
    ...Array.from(records, ([name, all]) => recordsText(name, all)),
    test.usage && `system: ${spent(test.usage)}`,
    test.judge_usage && `judge: ${spent(test.judge_usage)}`,
  ];
  return element("p.totals.muted", facts.filter(Boolean).map((fact) => element("span", fact)));
}

function baseView(before) {
  const missed = before.status === "missed" && `missed ${counted(before.failures.length, "check")}`;
  const heading = [`In the base run: ${missed || before.status}`, before.cause && causeView(before.cause)];
  return folded("details.before", heading, () => testBody(before));
}

/** The sentence at fault if a judge named one, or else the message. */
function causeView({ finding, text }) {
  if (finding) return element("span.cause", element("span.bad", finding), written("q", text));
  return element("span.cause", written("span", failureMessage(text.split("\n")[0])));
}

function testBody(test) {
  const { failures = [], verdicts = [] } = test;
  const { chats, turnButtons } = chatsView(test);
  const unshown = new Set(verdicts.filter((verdict) => !turnButtons.has(verdict)));
  // A verdict that bears on two failures is shown under the first.
  function verdictsOf(failure) {
    const linked = (failure.verdicts ?? []).map((index) => verdicts[index]);
    return linked.flatMap((verdict, index) => {
      if (turnButtons.has(verdict)) return turnButtons.get(verdict)();
      return unshown.delete(verdict) ? verdictView(test, verdict, { open: index < MOST_OPENED }) : [];
    });
  }
  const failureViews = failures.map((failure) => failureView(failure, verdictsOf(failure)));
  const otherVerdicts = [...unshown].map((verdict, index) =>
    verdictView(test, verdict, { open: !failures.length && index < MOST_OPENED }),
  );
  return [
    test.status === "not run" && element("p.muted", "The run ended before this test did."),
    test.reason && element("p.message", sentence(test.reason)),
    inputsView(test),
    failureViews,
    chats,
    otherVerdicts,
    test.steps && waterfallView(test),
    test.output && folded("details", "Output", () => element("pre", test.output), failures.length > 0),
    test.warnings?.map((warning) => element("p.message.warn", sentence(warning))),
    test.before && baseView(test.before),
    factsLine(test),
  ];
}
