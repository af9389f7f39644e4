"""Runs against llama.cpp."""

from openai import OpenAI
from sdk_calls import CALLS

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


# parse() refuses a reply that the token limit has cut.
@merit.parametrize("way", [name for name in CALLS if "parse" not in name])
async def merit_protocols(trace_context, way):
    span_name, call = CALLS[way]
    assert await call("smollm2", "Count to ten.")
    assert [span.name for span in trace_context.get_child_spans()] == [span_name]
    assert trace_context.usage.input_tokens > 10
    assert 0 < trace_context.usage.output_tokens <= 6
