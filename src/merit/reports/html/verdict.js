// A verdict: the question, then both texts side by side, with each claim and its evidence marked.

/** A verdict's conversation leaves out the `earlier` messages, which it shares with the one before it. */
function wholeConversation(test, verdict) {
  const messages = [];
  for (const each of test.verdicts.slice(0, test.verdicts.indexOf(verdict) + 1)) {
    if (each.conversation) messages.splice(each.earlier, Infinity, ...each.conversation);
  }
  return messages;
}

const asked = (verdict) => ["question", verdict.conversation.at(-1)[1]];

/** What the judged text answers: the question that the predicate was given, or else the system's input. */
function questionView(test, verdict) {
  if (!verdict.conversation) {
    const isAmbiguous = "call" in verdict && systemCalls(test).length > 1;
    return isAmbiguous && messagesView(test.steps[verdict.call].inputs);
  }
  const earlier = verdict.earlier + verdict.conversation.length - 1;
  const earlierView = () => messagesView(wholeConversation(test, verdict).slice(0, -1));
  if (earlier) return [folded("details", counted(earlier, "earlier message"), earlierView), messagesView([asked(verdict)])];
  // A case's only input is already at the top of the test.
  const isShown = test.inputs?.length === 1 && test.inputs[0][1] === asked(verdict)[1];
  return !isShown && messagesView([asked(verdict)]);
}

function paneView(title, content) {
  const text = written("div.text", content);
  Object.assign(text, { tabIndex: 0, role: "group", ariaLabel: title });
  return element("div", element("p.label", title), text);
}

function panesView(verdict, findings, onMark) {
  const marked = (text, side, some) => markedText(data.texts[text], side, some, onMark);
  const byChunk = Map.groupBy(findings, (finding) => finding.chunk);
  const chunkView = ({ id, name, text }) =>
    element("div.chunk", element("code", name), written("div", marked(text, "reference", byChunk.get(id) ?? [])));
  const panes = [
    "actual" in verdict && paneView("actual", marked(verdict.actual, "actual", findings)),
    "reference" in verdict && paneView(verdict.second, marked(verdict.reference, "reference", findings)),
    verdict.chunks && paneView(verdict.second, verdict.chunks.map(chunkView)),
  ];
  return panes.some(Boolean) && element("div.panes", panes);
}

/** Scrolls each pane to the finding's first mark in it. */
function scrollToMarks(finding) {
  for (const mark of finding.marks.toReversed()) {
    const pane = mark.closest(".text");
    pane.scrollTop = mark.offsetTop - Math.max(8, (pane.clientHeight - mark.offsetHeight) / 2);
  }
}

function findingButton(finding, chunkName) {
  const tone = finding.at_fault ? ".bad" : finding.verdict === "unchecked" ? ".warn" : "";
  const score = element("span.muted", finding.verdict !== "unchecked" && `score ${Number(finding.score).toFixed(2)}`);
  score.title = "The probability that this is in order";
  const button = element(
    "button.finding",
    element(`span.badge${tone}`, finding.verdict),
    element(
      "span",
      written("bdi", finding.text),
      chunkName && element("code.muted", " ", chunkName),
      finding.note && element("span.muted", " (", written("bdi", sentence(finding.note)), ")"),
    ),
    score,
  );
  button.ariaPressed = "false";
  return button;
}

function evidenceView(verdict) {
  const chunkNames = new Map(verdict.chunks?.map(({ id, name }) => [id, name]));
  const findings = verdict.result.evidence.map((finding) => ({
    ...finding,
    marks: [],
    button: findingButton(finding, chunkNames.get(finding.chunk)),
  }));
  const panes = panesView(verdict, findings, (mark, here) => {
    for (const finding of here) finding.marks.push(mark);
    mark.addEventListener("click", () => choose(here[0]));
  });
  let chosen;
  function choose(finding) {
    for (const each of new Set([chosen ?? finding, finding])) {
      each.button.ariaPressed = String(each === finding);
      for (const mark of each.marks) mark.classList.toggle("chosen", each === finding);
    }
    chosen = finding;
    scrollToMarks(finding);
    if (panes) panes.scrollIntoView({ block: "nearest" });
  }
  for (const finding of findings) finding.button.addEventListener("click", () => choose(finding));

  const faults = findings.filter((finding) => finding.at_fault);
  // A long text opens at its first fault. Marks have no position until they are in the page.
  if (faults.length) requestAnimationFrame(() => scrollToMarks(faults[0]));
  const isSound = (finding) => !finding.at_fault && finding.verdict !== "unchecked";
  const sound = findings.filter(isSound);
  const buttons = (some) => some.map((finding) => finding.button);
  return element(
    "div",
    panes,
    buttons(findings.filter((finding) => !isSound(finding))),
    faults.length && sound.length
      ? folded("details", `${number(sound.length)} more without fault`, () => buttons(sound))
      : buttons(sound),
  );
}

/** In a chat, the question is already on the screen. */
function verdictView(test, verdict, { open = false, inChat = false } = {}) {
  const { passed, score, confidence, message, reasoning, judge, evidence } = verdict.result;
  const facts = [`score ${score.toFixed(2)}`, `confidence ${confidence.toFixed(2)}`, verdict.strict && "strict"];
  if (judge) facts.push(judge === "label" ? "from a label" : `judge ${judge}`);
  // A message of several lines may be a table, such as two lists of tool calls side by side.
  const isTable = message?.includes("\n");
  const repeated = isTable || evidence.some((finding) => finding.at_fault && message?.includes(finding.text));
  const heading = [
    element("code", `${verdict.predicate} is ${passed ? "True" : "False"}`),
    element("span.muted", " ", facts.filter(Boolean).join(", ")),
    message && written(repeated ? "span.gist.repeated" : "span.gist", sentence(message.split("\n")[0])),
  ];
  const body = () => [
    "rubric" in verdict && messagesView([["rubric", verdict.rubric]]),
    !inChat && questionView(test, verdict),
    isTable && element("pre.table", sentence(message)),
    evidenceView(verdict),
    reasoning && reasoning !== message && element("p.message.muted", sentence(reasoning)),
  ];
  return folded("details.verdict", heading, body, open);
}
