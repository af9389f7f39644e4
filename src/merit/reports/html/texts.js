// Users' texts: with the judge's findings marked in them, or as a list of labelled messages.

/**
 * Cuts `text` wherever a finding begins or ends, so that findings may overlap. `side` is "actual" or "reference".
 * `onMark` is called with each mark and its findings, the most serious first.
 */
function markedText(text, side, findings, onMark = () => {}) {
  // Offsets count code points, as Python does, and JavaScript's indexes do not.
  const characters = Array.from(text);
  const spans = findings
    .map((finding) => ({ finding, span: finding[`${side}_span`] }))
    .filter(({ span }) => span && span[0] >= 0 && span[0] < span[1] && span[1] <= characters.length);
  const edges = [...new Set([0, characters.length, ...spans.flatMap(({ span }) => span)])].sort((a, b) => a - b);
  const KINDS = ["fault", "evidence", "unchecked", "sound"];
  function kindOf(finding) {
    if (finding.at_fault) return finding.source === side ? "fault" : "evidence";
    return finding.verdict === "unchecked" ? "unchecked" : "sound";
  }
  return edges.slice(1).map((end, index) => {
    const piece = characters.slice(edges[index], end).join("");
    const here = spans.filter(({ span }) => span[0] < end && end <= span[1]).map(({ finding }) => finding);
    if (!here.length) return piece;
    here.sort((a, b) => KINDS.indexOf(kindOf(a)) - KINDS.indexOf(kindOf(b)));
    const mark = element(`mark.${kindOf(here[0])}`, piece);
    onMark(mark, here);
    return mark;
  });
}

/** The answer with this place in `data.texts`, with the sentences marked that made the test's checks fail. */
function markedAnswer(test, answer) {
  const failed = (test.failures ?? []).flatMap((failure) => failure.verdicts ?? []).map((index) => test.verdicts[index]);
  const findings = failed.filter((verdict) => verdict.actual === answer).flatMap((verdict) => verdict.result.evidence);
  return markedText(data.texts[answer], "actual", findings.filter((finding) => finding.at_fault));
}

/** `pairs` are labels with places in `data.texts`. A long text scrolls in its own box, and hides no other. */
function messagesView(pairs) {
  const rows = pairs.map(([label, text]) => [element("dt", label), written("dd", data.texts[text])]);
  return rows.length && element("dl.messages", rows);
}
