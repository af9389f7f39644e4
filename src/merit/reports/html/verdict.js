// A verdict: both texts side by side, with each claim and its evidence marked.

const SECOND_TEXT = { has_topics: "Topics", follows_policy: "Policy" };

/** Cuts `text` wherever a finding begins or ends, so that findings may overlap. */
function markedText(text, side, findings, choose) {
  // Offsets count code points, as Python does, and JavaScript's indexes do not.
  const characters = Array.from(text);
  const spans = findings
    .map((finding) => ({ finding, span: finding[`${side}_span`] }))
    .filter(({ span }) => span && span[0] >= 0 && span[0] < span[1] && span[1] <= characters.length);
  const cuts = [...new Set([0, characters.length, ...spans.flatMap(({ span }) => span)])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const piece = characters.slice(cuts[index], end).join("");
    const here = spans.filter(({ span }) => span[0] < end && end <= span[1]).map(({ finding }) => finding);
    if (!here.length) return piece;
    const faults = here.filter((finding) => finding.at_fault);
    const claim = faults.find((finding) => finding.source === side);
    const mark = element(`mark.${claim ? "fault" : faults.length ? "evidence" : "sound"}`, piece);
    mark.addEventListener("click", () => choose(claim ?? faults[0] ?? here[0]));
    for (const finding of here) finding.marks.push(mark);
    return mark;
  });
}

function scrollToMark(mark) {
  const pane = mark.parentElement;
  pane.scrollTop = mark.offsetTop - Math.max(8, (pane.clientHeight - mark.offsetHeight) / 2);
}

function findingButton(finding, choose) {
  const button = element(
    "button.finding",
    element(`span.badge${finding.at_fault ? ".bad" : ""}`, finding.verdict),
    element("span", finding.text, finding.note && element("span.muted", ` (${finding.note})`)),
    element("span.muted", Number(finding.score).toFixed(2)),
  );
  button.lastChild.title = "The chance that this is in order";
  button.ariaPressed = "false";
  button.addEventListener("click", () => choose(finding));
  return button;
}

function verdictBody(verdict) {
  const findings = verdict.result.evidence.map((finding) => ({ ...finding, marks: [] }));
  const faults = findings.filter((finding) => finding.at_fault);
  const others = findings.filter((finding) => !finding.at_fault);
  let chosen;
  function choose(finding) {
    for (const each of new Set([chosen ?? finding, finding])) {
      each.button.ariaPressed = String(each === finding);
      for (const mark of each.marks) mark.classList.toggle("chosen", each === finding);
    }
    chosen = finding;
    finding.marks.toReversed().forEach(scrollToMark);
  }
  for (const finding of findings) finding.button = findingButton(finding, choose);

  const titles = { actual: "Actual", reference: SECOND_TEXT[verdict.predicate] ?? "Reference" };
  const panes = Object.keys(titles)
    .filter((side) => side in verdict)
    .map((side) => {
      const text = element("div.text", markedText(data.texts[verdict[side]], side, findings, choose));
      Object.assign(text, { tabIndex: 0, role: "group", ariaLabel: titles[side], dir: "auto" });
      return element("div", element("p.label", titles[side]), text);
    });
  // A long text opens at its first fault. Marks have no position until they are in the page.
  if (faults.length) requestAnimationFrame(() => faults[0].marks.toReversed().forEach(scrollToMark));

  const buttons = (some) => some.map((finding) => finding.button);
  const { reasoning, message } = verdict.result;
  return [
    panes.length && element("div.panes", panes),
    buttons(faults),
    faults.length && others.length
      ? folded("details", `${number(others.length)} more without fault`, () => buttons(others))
      : buttons(others),
    reasoning && reasoning !== message && element("p.message.muted", reasoning),
  ];
}

function verdictView(verdict, open) {
  const { passed, score, confidence, message, judge, evidence } = verdict.result;
  const facts = [`score ${score.toFixed(2)}`, `confidence ${confidence.toFixed(2)}`, verdict.strict && "strict", judge];
  const repeated = evidence.some((finding) => finding.at_fault && message?.includes(finding.text));
  const heading = [
    element("code", `${verdict.predicate} is ${passed ? "True" : "False"}`),
    element("span.muted", " ", facts.filter(Boolean).join(", ")),
    message && element(repeated ? "span.gist.repeated" : "span.gist", message),
  ];
  return folded("details.verdict", heading, () => verdictBody(verdict), open);
}
