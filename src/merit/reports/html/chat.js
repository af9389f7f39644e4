// A test's conversations as chats, with tool calls folded in and each verdict at its turn.

const MOST_CHATS_OPENED = 3;

function toolCallView(call) {
  const outcome = "error" in call ? element("span.bad", "error") : !("result" in call) && element("span.warn", "no answer");
  const heading = [element("code", `${call.name}(${(data.texts[call.arguments] ?? "").slice(0, 200)})`), " ", outcome];
  const parts = ["arguments", "result", "error"].filter((part) => part in call).map((part) => [part, call[part]]);
  return folded("details.tool", heading, () => messagesView(parts));
}

function turnView(test, turn, index) {
  const failed = new Set(test.failures?.flatMap((failure) => failure.verdicts ?? []));
  const facts = [turn.seconds && duration(turn.seconds), turn.usage && spent(turn.usage)].filter(Boolean);
  const heading = [`Turn ${index + 1} `, turn.at_fault && element("span.badge.bad", "at fault"), ` ${facts.join(", ")}`];
  return element(
    turn.at_fault ? "li.turn.at-fault" : "li.turn",
    element("p.label", heading),
    bubble("user", data.texts[turn.user]),
    turn.tool_calls?.map(toolCallView),
    bubble("assistant", "reply" in turn ? markedAnswer(test, turn.reply) : element("i.bad", "No reply")),
    turn.verdicts?.map((each) => verdictView(test, test.verdicts[each], { open: failed.has(each), inChat: true })),
  );
}

function bubble(role, content) {
  return element(`div.bubble.${role}`, element("span.label", role), written("div.message", content));
}

function chatView(test, conversation, title) {
  const { turns, ending, ended_by, goal, persona, greeting } = conversation;
  const heading = [
    element("b", title),
    element(ended_by === "user" ? "span.muted" : "span.warn", ` ${ending} `),
    turns.some((turn) => turn.at_fault) && element("span.badge.bad", "at fault"),
  ];
  return folded("details.chat", heading, () => [
    goal && element("p.message", element("span.muted", "The user's goal: "), written("bdi", goal)),
    persona && element("p.message", element("span.muted", "The user's persona: "), written("bdi", persona)),
    greeting && bubble("assistant", greeting),
    element("ol.plain", turns.map((turn, index) => turnView(test, turn, index))),
  ]);
}

/** The chats, and for each verdict in them a function that makes a button to its turn. */
function chatsView(test) {
  const conversations = test.conversations ?? [];
  const turnButtons = new Map();
  const chats = conversations.map((conversation, place) => {
    const title = conversations.length > 1 ? `Conversation ${place + 1}` : "Conversation";
    const chat = chatView(test, conversation, title);
    for (const [index, turn] of conversation.turns.entries()) {
      for (const each of turn.verdicts ?? []) turnButtons.set(test.verdicts[each], () => turnButton(chat, title, index));
    }
    return chat;
  });
  const atFault = chats.filter((_, place) => conversations[place].turns.some((turn) => turn.at_fault));
  (atFault.length ? atFault.slice(0, MOST_CHATS_OPENED) : chats.slice(-1)).forEach(unfold);
  return { chats, turnButtons };
}

function turnButton(chat, title, index) {
  const button = element("button", `Go to ${title.toLowerCase()}, turn ${index + 1}`);
  button.addEventListener("click", () => {
    unfold(chat);
    chat.querySelectorAll(".turn")[index].scrollIntoView();
  });
  return button;
}
