"""Turns a text into the claims that it makes and the passages that it offers as evidence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from merit.text.assertions import asserted_span, claim_probability, is_sign_off
from merit.text.blocks import parse_blocks
from merit.text.context import headed, is_fact_too, is_run_in_heading, label_for, topic_of, with_headings
from merit.text.labels import is_email_header, label_of, split_fields
from merit.text.lexicon import is_clause, is_verb, phrases, word_set
from merit.text.record_facts import Fact, record_facts, row_facts, subject_of
from merit.text.referents import Referents
from merit.text.sentences import sentence_spans
from merit.text.structure import Block, Document, Node, Statement, plain
from merit.text.wording import about, closed, field_sentence, is_prose
from merit.text.words import words

# A table's row, or a record with no name, is offered as one passage up to this many characters.
_RECORD_PASSAGE = 240
# "The plan includes:" asserts little by itself, and its items need it. "Here is what I found:" is far lower.
_LEAST_LEAD_IN = 0.1
_TOKENISED = re.compile(r" (?=[,.;:!?%)](?: |$)|['’](?:s|re|ve|ll|m|d)\b|n['’]t\b)|(?<=\() |(?<=\$) (?=\d)")


def read(text: str) -> Document:
    """Read a text of any format. Raises `BeyondJudgeError` past the limits of size and nesting."""
    blocks = parse_blocks(text)
    reader = _Reader(blocks)
    for index in range(len(blocks)):
        reader.read_block(index)
    reader.end_fields()
    # A lead-in must count when nothing follows it.
    candidates = with_headings(reader.claims) or [p for p in reader.passages[:1] if p.bare.endswith(":")]
    return Document(text, tuple(blocks), tuple(candidates), tuple(reader.passages))


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if text[:2].islower() else text


def _tidy(masked: str) -> str:
    return _TOKENISED.sub("", plain(masked).replace("``", '"').replace("''", '"'))


class _Reader:
    def __init__(self, blocks: Sequence[Block]) -> None:
        self.blocks = blocks
        self.claims: list[Statement] = []
        self.passages: list[Statement] = []
        self.index = 0
        self.headings: list[tuple[int, str]] = []
        self.lead_in = ""
        self.parents: list[str] = []
        self.header: Sequence[Node] = ()
        self.fields: list[tuple[int, Node]] = []
        self.referents = Referents()
        self.signed_off = False
        top = {block.label.lower() for block in blocks[:8] if is_email_header(block)}
        addressed = {"from", "to"} <= top and any("@" in block.masked for block in blocks[:8])
        self.is_email = addressed or "subject" in top or "re" in top

    @property
    def heading(self) -> str:
        return next((topic for _, topic in reversed(self.headings) if topic), "")

    def read_block(self, index: int) -> None:
        block = self.blocks[index]
        if block.kind == "item" and label_of(block.masked):
            self.parents[block.level :] = []
            for field in split_fields(replace(block, joined=True)):
                self._read(index, field)
        else:
            if block.kind == "field" and self.parents and not block.joined:
                self.end_fields()
                self.lead_in, self.parents = "", []
            self._read(index, block)

    def _read(self, index: int, block: Block) -> None:
        is_value = block.kind == "field" and not is_prose(block.text) and not self._is_envelope(block)
        is_value = is_value and not (phrases("sources").fullmatch(block.label) and is_clause(block.text))
        if not is_value or not block.joined or any(node.key == block.label for _, node in self.fields[:1]):
            self.end_fields()
        self.index = index
        if is_value:
            self.fields.append(
                (index, Node("scalar", block.label, block.start, block.end, _tidy(block.masked)))
            )
        elif block.kind == "heading":
            self._read_heading(block)
        elif block.kind == "row":
            self._read_row(block)
        elif block.kind == "record":
            for facts in record_facts(block.nodes[0]):
                self._add_facts(facts, [index] * len(facts))
        elif block.kind in ("code", "log"):
            for start, end in (
                sentence_spans(block.masked)
                if block.kind == "log" and len(block.masked) > 700
                else _lines(block)
            ):
                line = self._statement(plain(block.masked[start:end]), block.start + start, block.start + end)
                self.passages.append(line)
                self.claims += [line] if words(line.text) else []
        else:
            self._read_prose(block)

    def _is_envelope(self, block: Block) -> bool:
        return self.is_email and is_email_header(block)

    def _statement(self, text: str, start: int, end: int, bare: str = "") -> Statement:
        return Statement(
            text, start, end, bare or text, self.blocks[self.index].kind, self.index, self.heading
        )

    def _read_heading(self, block: Block) -> None:
        level = block.level or 7
        self.headings = [entry for entry in self.headings if entry[0] < level]
        for start, end in sentence_spans(block.masked):
            heading = self._statement(_tidy(block.masked[start:end]), block.start + start, block.start + end)
            self.passages.append(heading)
            self.claims.append(heading)
        self.headings.append((level, topic_of(block.text)))
        self.lead_in, self.parents, self.signed_off = "", [], False
        self.referents.point_to(self.headings[-1][1] if block.text.istitle() else "")

    def _read_row(self, block: Block) -> None:
        if block.level > 0:
            facts = row_facts(self.header, block.nodes)
            self._add_facts(facts, [self.index] * len(facts))
            return
        self.header = block.nodes
        names = ", ".join(cell.value for cell in block.nodes if cell.value)
        statement = self._statement(names, block.start, block.end)
        following = self.blocks[self.index + 1 : self.index + 2]
        # Where rows follow, their facts have the header's words.
        if names and not (following and following[0].kind == "row" and following[0].level):
            self.passages.append(statement)
            self.claims.append(statement)

    def end_fields(self) -> None:
        """Word the run of short fields that has just ended, as one record."""
        nodes = [node for _, node in self.fields]
        # Where fields share a line, each value ends with a full stop.
        subject = subject_of(nodes).removesuffix(".") or self._context(len(self.parents), for_field=True)
        facts = [
            Fact(field_sentence(n.key, n.value), subject, n.start, n.end, n.value != "N/A") for n in nodes
        ]
        self._add_facts(facts, [index for index, _ in self.fields])
        self.fields = []

    def _add_facts(self, facts: Sequence[Fact], indexes: Sequence[int]) -> None:
        last: Statement | None = None
        for fact, self.index in zip(facts, indexes, strict=True):
            statement = self._statement(fact.text, fact.start, fact.end, fact.sentence)
            if fact.known:
                self.claims.append(statement)
            # The fields of a named record are passages of their own, so that a claim can draw on many.
            stays_together = not fact.subject or self.blocks[self.index].kind == "row"
            if last and stays_together and len(last.text) + len(fact.sentence) <= _RECORD_PASSAGE:
                addition = (
                    fact.sentence.removeprefix(fact.label) if fact.label in last.text else fact.sentence
                )
                last = replace(
                    last, text=f"{last.text} {addition}", bare=f"{last.bare} {fact.sentence}", end=fact.end
                )
                self.passages[-1] = last
            else:
                last = replace(
                    statement,
                    text=about(self.heading, fact.text)
                    if not fact.subject
                    else headed(self.heading, fact.text),
                )
                self.passages.append(last)

    def _context(self, depth: int, for_field: bool = False) -> str:
        """What a fragment at this depth of a list belongs to."""
        above = next((parent for parent in reversed(self.parents[:depth]) if parent), self.lead_in)
        return self.heading if not above or (for_field and is_clause(above)) else above

    def _read_prose(self, block: Block) -> None:
        context = self._context(block.level) if block.kind == "item" else self.heading
        lead_in = ""
        if block.kind in ("turn", "field"):
            self.referents.point_to("")
        spans = sentence_spans(block.masked)
        for number, (start, end) in enumerate(spans):
            masked = block.masked[start:end]
            sentence = _tidy(masked)
            label = label_for(block, number)
            prefix = f"{label}: " if label else ""
            is_title = number == 0 < len(spans) - 1 and is_run_in_heading(block, sentence)
            silent = self._is_envelope(block) or self._is_signature(sentence) or is_title
            span = None if silent else asserted_span(masked)
            bare = _tidy(masked[slice(*span)]) if span else sentence
            resolved = self.referents.resolve(bare) if span else sentence
            whole = sentence.replace(bare, resolved, 1)
            full = headed(context, prefix + whole)
            self.passages.append(
                self._statement(
                    full,
                    block.start + (0 if prefix and not number else start),
                    block.start + end,
                    sentence,
                )
            )
            announces = sentence.endswith(":")
            lead_in = (
                _capitalised(topic_of(resolved))
                if announces and span and claim_probability(bare) > _LEAST_LEAD_IN
                else ""
            )
            if span and (not announces or is_fact_too(bare)):
                if span[0] and sentence[0].isupper():
                    bare, resolved = _capitalised(bare), _capitalised(resolved)
                text = self._claim_text(block, label, closed(resolved), context)
                self.claims.append(
                    self._statement(
                        text, block.start + start + span[0], block.start + start + span[1], closed(bare)
                    )
                )
        if block.kind == "item":
            is_group = lead_in or not is_clause(block.text)
            self.parents[block.level :] = [topic_of(block.text) if is_group else ""]
        elif block.kind != "field":
            self.lead_in, self.parents = lead_in, []

    def _is_signature(self, sentence: str) -> bool:
        is_name = len(words(sentence)) <= 8 and not is_clause(sentence)
        self.signed_off = (is_sign_off(sentence) and not sentence.endswith((".", "!"))) or (
            self.signed_off and is_name
        )
        return self.signed_off

    def _claim_text(self, block: Block, label: str, sentence: str, context: str) -> str:
        if block.kind == "turn":
            speaks_of_self = any(
                word.lower() in ("i", "my", "me", "i'm", "i'll", "i've") for word in words(sentence)
            )
            return (
                f"{block.label}: {sentence}"
                if speaks_of_self or block.label.lower() not in word_set("speakers")
                else sentence
            )
        if block.kind == "field":
            is_filler = not topic_of(label) or claim_probability(label) < 0.1
            return sentence if is_filler else headed(label, sentence)
        if (
            not context
            or is_clause(sentence)
            or len(words(sentence)) > 12
            or context.lower() in sentence.lower()
        ):
            return sentence
        first = words(sentence)[0].lower() if words(sentence) else ""
        if (
            context == self.lead_in
            and is_clause(context)
            and (is_verb(context.split()[-1]) or is_verb(first))
        ):
            return f"{context} {sentence}"
        return f"{context}: {sentence}"


def _lines(block: Block) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(r"\S[^\r\n]{0,699}", block.masked)]
