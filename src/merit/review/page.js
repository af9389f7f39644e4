// Shows one verdict's input at a time, keeps the person's answers in the browser, and saves them as labelled rows.

// `answers` has [key, "yes" | "no" | "skip"] in the order given. `firstAnswers` has those given before the
// judge's verdict was shown. A key stands for an input, so a larger sample of the same run keeps the progress.
let progress = { answers: [], firstAnswers: {}, notes: {} };
const itemOf = new Map(data.items.map((item) => [item.key, item]));

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    byId("no-storage").hidden = false;
  }
}

const load = () => withStorage((storage) => Object.assign(progress, JSON.parse(storage.getItem(data.storageKey))));
const keep = () => withStorage((storage) => storage.setItem(data.storageKey, JSON.stringify(progress)));

/** The answers on this page, the latest last. */
const answers = () => progress.answers.filter(([key]) => itemOf.has(key));
const labels = () => answers().filter(([, answer]) => answer !== "skip");
const agrees = ([key, answer]) => itemOf.get(key).judge.passed === (answer === "yes");

function currentItem() {
  const answered = new Map(progress.answers);
  return data.items.find((item) => !answered.has(item.key));
}

function answer(choice) {
  const item = currentItem();
  if (!item) return;
  progress.answers.push([item.key, choice]);
  if (choice !== "skip") progress.firstAnswers[item.key] ??= choice;
  moveOn();
}

function undo() {
  const latest = answers().at(-1);
  progress.answers = progress.answers.filter((each) => each !== latest);
  moveOn();
}

function revisitSkipped() {
  progress.answers = progress.answers.filter(([, choice]) => choice !== "skip");
  moveOn();
}

function moveOn() {
  keep();
  show();
  // So that the arrow keys scroll the texts, and a space presses no button again.
  byId("texts").focus();
  byId("texts").scrollTop = 0;
}

/** The row stays text, since JavaScript would round a chunk's 64-bit id. */
function labelledRow([key, choice]) {
  const added = { expected: choice === "yes" };
  if (progress.notes[key]?.trim()) added.note = progress.notes[key].trim();
  if (progress.firstAnswers[key] !== choice) added.revised = true;
  return `${itemOf.get(key).row.slice(0, -1)},${JSON.stringify(added).slice(1)}\n`;
}

function save() {
  const link = element("a");
  link.href = URL.createObjectURL(new Blob(labels().map(labelledRow), { type: "application/jsonl" }));
  link.download = data.fileName;
  link.click();
}

const part = (label, text) => element("div.part", label && element("div.muted", label), element("div.text", text));
const card = (name, title, ...parts) => element(name, element("h2", title), parts);

/** The start of a long conversation is folded, so that the answer stays in view. */
function questionCard(messages) {
  if (messages.length === 1) return card("section.card", "Question", part("", messages[0].content));
  const turns = messages.map(({ role, content }) => part(role === "user" ? "User" : "Assistant", content));
  const earlier = turns.splice(0, turns.length - 3);
  const summary = element("summary", counted(earlier.length, "earlier message"));
  return card("section.card", "Conversation", earlier.length > 0 && element("details.part", summary, earlier), turns);
}

function itemColumns(item) {
  const row = JSON.parse(item.row);
  const sources = [row.reference].flat().map((text, index) => part(item.chunkLabels[index], text));
  const exchange = [row.question && questionCard(row.question), card("section.card.answer", "Answer", part("", row.actual))];
  const standards = [
    row.rubric && card("section.card", "Criterion", part("", row.rubric)),
    item.referenceTitle && card("section.card", item.referenceTitle, sources),
  ];
  return [exchange, standards].filter((cards) => cards.some(Boolean)).map((cards) => element("div.column", cards));
}

/** The judge's verdict on the input that was just answered. That on a skipped one stays hidden. */
function showPrevious() {
  const latest = answers().at(-1);
  byId("previous").replaceChildren();
  if (!latest || latest[1] === "skip") return;
  const { judge } = itemOf.get(latest[0]);
  const theirs = agrees(latest) ? "so did the judge" : `the judge said ${judge.passed ? "yes" : "no"}`;
  byId("previous").classList.toggle("differs", !agrees(latest));
  byId("previous").append(
    element("p", `On the last one you said ${latest[1]}, and ${theirs}.`),
    element("p.muted", !agrees(latest) && judge.message && sentence(judge.message)),
  );
}

function show() {
  const item = currentItem();
  const done = answers().length;
  const labelled = labels();
  const skipped = done - labelled.length;
  Object.assign(byId("bar"), { max: data.items.length, value: done });
  byId("count").textContent = `${item ? done + 1 : done} of ${data.items.length}`;
  byId("introduction").hidden = done > 0;
  byId("undo").disabled = done === 0;
  for (const id of ["save", "save-finished"]) byId(id).disabled = labelled.length === 0;
  for (const id of ["asking", "yes", "no", "skip", "note"]) byId(id).hidden = !item;
  showPrevious();

  byId("item").replaceChildren(...(item ? itemColumns(item) : []));
  byId("asks").textContent = item?.asks ?? "";
  // "Yes" is good news under one question and bad news under another, so a change of question stands out.
  const before = itemOf.get(answers().at(-1)?.[0]);
  byId("asks").classList.toggle("changed", Boolean(before) && before.asks !== item?.asks);
  byId("strictly").textContent = item?.strictly ?? "";
  byId("note").value = progress.notes[item?.key] ?? "";

  byId("finished").hidden = Boolean(item);
  byId("revisit").hidden = skipped === 0;
  byId("tally").textContent =
    `You labelled ${labelled.length} and skipped ${skipped}. The judge agreed with you on ${labelled.filter(agrees).length}.`;
}

const ACTIONS = {
  yes: () => answer("yes"),
  no: () => answer("no"),
  skip: () => answer("skip"),
  undo,
  save,
  "save-finished": save,
  revisit: revisitSkipped,
};
const KEYS = { y: ACTIONS.yes, n: ACTIONS.no, s: ACTIONS.skip, u: undo };

for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);

byId("note").addEventListener("input", (event) => {
  progress.notes[currentItem().key] = event.target.value;
  keep();
});

document.addEventListener("keydown", (event) => {
  if (event.target === byId("note")) {
    if (["Enter", "Escape"].includes(event.key) && !event.isComposing) byId("texts").focus();
  } else if (!(event.repeat || event.ctrlKey || event.metaKey || event.altKey)) {
    KEYS[event.key.toLowerCase()]?.();
  }
});

// The same page in a second tab would otherwise overwrite this one's answers.
addEventListener("storage", () => {
  load();
  show();
});

byId("command").append(printable(data.command));
load();
show();
