"""The help desk of a made-up swimming pool: a model answers from the notice that fits the question."""

import os

from openai import OpenAI

MODEL = os.environ.get("BOT_MODEL", "smollm2")

PROMPTS = {
    "friendly": "You work at a swimming pool. Here is a notice: {notice}\n\nHelp this visitor: {question}",
    "brief": "Notice: {notice}\n\nUsing only the notice, answer in one short sentence: {question}",
}


def answer(prompt, question, notice):
    message = {"role": "user", "content": prompt.format(notice=notice, question=question)}
    reply = OpenAI().chat.completions.create(model=MODEL, messages=[message], temperature=0, max_tokens=80)
    return reply.choices[0].message.content
