"""Reads the user's side of a conversation: what is asked, and what is told."""

from collections.abc import Sequence

from merit.core.records.question import Message
from merit.text.assertions import clause_spans
from merit.text.sentences import split_sentences
from merit.text.wording import closed
from merit.text.words import WORD, words

# Of a longer message, the end is read as the question.
_LONGEST_QUESTION = 300
# A message this short leans on the one before it, as "And for Pro?" does.
_FOLLOW_UP_WORDS = 6
_SECOND_PERSON = {
    "i": "you",
    "me": "you",
    "my": "your",
    "mine": "yours",
    "myself": "yourself",
    "i'm": "you're",
    "im": "you're",
    "i've": "you've",
    "i'd": "you'd",
    "i'll": "you'll",
    "am": "are",
    "we": "you",
    "we're": "you're",
    "we've": "you've",
    "our": "your",
}


def asked_text(conversation: Sequence[Message]) -> str:
    """The user's last message or, for a follow-up, that message after the one before."""
    said = [" ".join(message.content.split()) for message in conversation if message.role == "user"]
    if not said:
        return ""
    text = said[-1]
    if len(said) > 1 and len(words(text)) <= _FOLLOW_UP_WORDS:
        text = f"{closed(said[-2])} {text}"
    if len(text) > _LONGEST_QUESTION:
        end = text.rfind("?") + 1 or len(text)
        text = text[max(end - _LONGEST_QUESTION, 0) : end]
    return text


def clauses_told(conversation: Sequence[Message]) -> list[str]:
    """The clauses of the user's messages, but for the last of each question, which is what is asked."""
    told = []
    for message in conversation:
        for sentence in split_sentences(message.content) if message.role == "user" else ():
            clauses = [sentence[start:end] for start, end in clause_spans(sentence)]
            told += clauses[:-1] if sentence.endswith(("?", "？")) else clauses
    return [clause for clause in told if words(clause)]


def said_back(clause: str) -> str:
    """A user's words in English, as the assistant would repeat them: "You bought it 45 days ago."."""
    turned = WORD.sub(lambda word: _SECOND_PERSON.get(word[0].lower().replace("’", "'"), word[0]), clause)
    return closed(turned[:1].upper() + turned[1:])
