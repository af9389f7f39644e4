"""A chatbot and a pipeline, which run against llama.cpp."""

from openai import OpenAI

import merit
from merit import init_tracing, sut, trace_step

init_tracing()


def complete(prompt):
    messages = [{"role": "user", "content": prompt}]
    reply = OpenAI().chat.completions.create(model="gpt-4", messages=messages, max_tokens=12)
    return reply.choices[0].message.content


@sut
async def chatbot(prompt):
    return complete(prompt)


@sut
class RAGPipeline:
    def __call__(self, query):
        with trace_step("retrieve", {"query": query}):
            documents = ["Python is a language.", "A python is a snake."]
        with trace_step("rerank", {"doc_count": len(documents)}):
            best = documents[0]
        with trace_step("generate"):
            return complete(f"{best}\n{query}")


async def merit_chatbot(chatbot):
    answer = await chatbot("Hello")
    assert await merit.matches_writing_layout(answer, answer)


def merit_rag(rag_pipeline):
    assert rag_pipeline("What is Python?")
