"""One clause of a policy, made ready for the grammar: quotations set aside, and polarity read."""

import re
from dataclasses import dataclass

from merit.judges.local.policy.rules.grammar import LISTS, any_of, pattern

# In a clause each quotation is one private-use character, so that no pattern can match inside it.
_FIRST_QUOTE = 0xE000
QUOTE = "[\ue000-\uf8ff]"

_QUOTATION = re.compile(
    r"""(?<!\w)(?:'"'|"'"|["“”][^"“”\n]{1,400}["“”]|`[^`\n]{1,400}`|«[^»\n]{1,400}»"""
    r"""|['‘](?:[^'‘’\n]|(?<=\w)['’](?=\w)){1,200}['’](?!\w))"""
)
_BRACKETED = re.compile(r"\([^()\n]{0,300}\)|\[[^\[\]\n]{0,300}\]|\{[^{}]{0,300}\}|<<[^<>\n]{0,100}>>")
EXAMPLES = pattern(
    r",? \(?(?:such as|e\.g\.?,?|i\.e\.?,?|for (?:example|instance)[,:]?|(?<=, )like|(?<=s )like"
    r"|(?<=\()like) "
)
_IDIOMS = [(pattern(idiom), plain) for idiom, plain in LISTS["idioms"]]
_NEGATOR = pattern(any_of("negators"))
_REFUSED_AFTER = pattern(
    rf"^ ?(?:\w+ ){{0,4}}?(?:(?:is|are|be) (?:\w+ly )?|to be )?{any_of('refused')}"
    rf"|^ ?(?:\w+ ){{0,3}}?(?:not|never|\w+n't|cannot) (?:ever )?(?:be |to be )?"
    rf"(?:{any_of('permitted')}|appear|occur|show up|used|present|included|mentioned|given|made|shared"
    r"|offered)"
    r"|^-free\b"
)


def masked(text: str) -> str:
    """The text at the same length, with the inside of quotations and brackets blanked."""

    def blank(match: re.Match[str]) -> str:
        return match[0][0] + "_" * (len(match[0]) - 2) + match[0][-1]

    return _BRACKETED.sub(blank, _QUOTATION.sub(blank, text))


def negates(words: str) -> bool:
    """Whether the words before a thing forbid it. Two negators cancel: "do not forget to"."""
    return (
        len(_NEGATOR.findall(re.sub(r"(?i)\b(?:under no circumstances|at no (?:time|point))", "not", words)))
        % 2
        == 1
    )


def refuses(words: str) -> bool:
    """Whether the words after a thing forbid it: "... are not allowed"."""
    return bool(_REFUSED_AFTER.search(words))


@dataclass(frozen=True, slots=True)
class Wording:
    """`text` has a placeholder for each of `quotes`. `examples` is what followed "such as"."""

    text: str
    examples: str
    quotes: tuple[str, ...]

    @classmethod
    def of(cls, clause: str) -> "Wording":
        quotes: list[str] = []

        def set_aside(match: re.Match[str]) -> str:
            quotes.append(match[0][1:-1])
            return chr(_FIRST_QUOTE + len(quotes) - 1)

        text = _QUOTATION.sub(set_aside, re.sub(QUOTE, " ", clause))
        text = " ".join(text.replace("’", "'").split())
        for idiom, plain in _IDIOMS:
            text = idiom.sub(plain, text)
        text, *examples = EXAMPLES.split(text, maxsplit=1)
        if examples and text.count("(") == text.count(")") and ")" in examples[0]:
            examples[0], _, rest = examples[0].partition(")")
            text += rest
        return cls(text, "".join(examples), tuple(quotes))

    def quoted(self, part: str) -> list[str]:
        return [self.quotes[ord(mark) - _FIRST_QUOTE] for mark in re.findall(QUOTE, part)]

    def restored(self, part: str) -> str:
        return re.sub(QUOTE, lambda mark: f'"{self.quoted(mark[0])[0]}"', part)
