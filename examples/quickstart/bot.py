"""A question-answering bot for a camping shop. It quotes its documents, so it needs no model and no key."""

import re
from pathlib import Path

import merit

DOCUMENTS = {
    file.stem: file.read_text(encoding="utf-8") for file in (Path(__file__).parent / "documents").glob("*.md")
}


def shared_words(question: str, text: str) -> int:
    first, second = ({word[:5] for word in re.findall(r"\w{4,}", part.lower())} for part in (question, text))
    return len(first & second)


@merit.sut
def shop_bot(question: str, eager_to_please: bool = False) -> str:
    with merit.trace_step("retrieve") as span:
        name = max(sorted(DOCUMENTS), key=lambda name: shared_words(question, DOCUMENTS[name]))
        span.set_attribute("document", name)

    with merit.trace_step("write"):
        body = " ".join(DOCUMENTS[name].split("\n", 1)[1].replace("\n- ", "\n").split())
        answer = max(re.split(r"(?<=\.) ", body), key=lambda sentence: shared_words(question, sentence))
        # Stands in for a language model's urge to promise more than its sources do.
        return f"{answer} We also send a courier to collect it for free." if eager_to_please else answer
