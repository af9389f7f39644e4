"""Cuts a statement into clauses, where a comma or an "and" starts a new rule."""

import re
from dataclasses import replace

from merit.judges.local.policy.rules.bounds import BOUND, COMPARATOR, NUMBER
from merit.judges.local.policy.rules.grammar import any_of, pattern
from merit.judges.local.policy.rules.lists import JOINT, Clause
from merit.judges.local.policy.rules.wording import EXAMPLES, masked, negates

VERB_FIRST = pattern(
    rf"(?:{any_of('verbs')} ?\S|{any_of('noun_verbs')} (?:{any_of('after_verb')}|[\"“'])"
    rf"|{any_of('lone_verbs')})"
)
_OPENER = pattern(
    rf"{any_of('rule_openers', 'modals')}|(?:if|unless)\b|{COMPARATOR} ?{NUMBER}[ -]\w"
    rf"|{BOUND}[ -](?:\w+ )?(?:word|sentence|paragraph|bullet|line|char)|\w+(?: \w+)? {any_of('demanded')}$"
)
_SUBJECT_FIRST = pattern(
    rf"(?:\S+ ){{1,6}}?{any_of('modals')}|(?:the |your )?(?:{any_of('the_answer')}|tone) "
    r"(?:is|does|never|\w+s) "
    rf"|(?:\S+ ){{1,4}}(?:is|are) (?:not )?{any_of('permitted', 'refused', 'demanded')}"
)
_VIRTUE = pattern(rf"{any_of('virtues')}(?: tone| language| included| present)?$")
_INTRODUCTION = pattern(
    rf"{any_of('asides')}$|(?:in|at(?! most| least)|for|to|throughout|outside|after|before) (?!{BOUND})"
)
_WORD_LIST = pattern(rf"(?:the|these|those|following|banned|forbidden) (?:\w+ )?{any_of('literal_nouns')}")
# These go on with the rule before them: "three bullets, each under six words", "yes or no".
_CONTINUATION = pattern(
    rf"each (?!(?:\w+ )?{any_of('parts')})|(?:no(?: more| less| fewer)?|please|nothing (?:else|more)"
    rf"|{COMPARATOR} {NUMBER})$"
    r"|give$|take \d|no other languages?"
)
# "Explain it without blaming them" is two rules, but "never refuse without explaining" is a condition.
_WITHOUT = r" (?=without \w+ing )"
_CLAUSE_JOINT = pattern(rf"{JOINT.pattern}|{_WITHOUT}| (?=rather than |instead of )")
NEVER_WITHOUT = pattern(
    rf"(?:never|do not|don't|must not) (?P<act>.{{1,200}}?){_WITHOUT}without (?P<duty>.+)"
)
_BARE_VERB = pattern(
    rf"(?:(?:{any_of('negators', 'modals')}|do) )*(?!reply|respond|answer){any_of('verbs', 'noun_verbs')}"
    r"(?: with| to| on)?"
)
_SCOPE = pattern(rf"(?:each|every|all) \w+(?: \w+)? (?:{any_of('modals')} )")
# A clause is told by its first and last words, so a long list of words costs no more than its length.
_GLANCE = 120


def split_clauses(whole: Clause) -> list[tuple[list[Clause], bool]]:
    """The statement's clauses, grouped where "or" makes them alternatives, and whether it does."""
    mask = masked(whole.words)
    joints = list(_CLAUSE_JOINT.finditer(mask))
    start, cuts = 0, []
    for joint, following in zip(joints, [*joints[1:], None], strict=False):
        end = joint.start()
        current = mask[start : min(end, start + _GLANCE)] + mask[max(end - _GLANCE, start + _GLANCE) : end]
        piece = mask[joint.end() : following and following.start()][: 2 * _GLANCE]
        in_a_ban = (
            following and following["word"] in ("or", "nor") and _VIRTUE.match(piece) and negates(current)
        )
        if not in_a_ban and _starts_rule(current, piece):
            cuts.append((start, end, (joint["word"] or "").lower()))
            start = joint.end()
    cuts.append((start, len(mask), ""))

    groups = [([whole.part(*cuts[0][:2])], False)]
    for index, (start, end, _) in enumerate(cuts[1:]):
        clause, previous = whole.part(start, end), groups[-1][0][-1]
        # In "A, B or C" the first comma is an "or" too.
        word = next((word for _, _, word in cuts[index : index + _GLANCE] if word), "")
        continues = bool(VERB_FIRST.match(clause.words)) and not negates(clause.words.split()[0])
        scope = _SCOPE.match(previous.text)
        follows_a_ban = negates(" ".join(previous.text.split()[:6]))
        if word in ("or", "nor") and follows_a_ban and not _OPENER.match(clause.words):
            groups.append(([replace(clause, lead="do not ")], False))
        elif cuts[index][2] == "or":
            groups[-1] = ([*groups[-1][0], replace(clause, lead="")], True)
        else:
            groups.append(([replace(clause, lead=scope[0] if scope and continues else "")], False))
    return _share_object(groups)


def _share_object(groups: list[tuple[list[Clause], bool]]) -> list[tuple[list[Clause], bool]]:
    """In "never name or recommend rivals", the first clause is "never name rivals"."""
    shared = ""
    for options, _ in reversed(groups):
        if shared and _BARE_VERB.fullmatch(options[-1].words):
            options[-1] = replace(options[-1], tail=f" {shared}")
        else:
            shared = (
                options[0].words.partition(" ")[2].rstrip(". ") if VERB_FIRST.match(options[0].words) else ""
            )
    return groups


def _starts_rule(current: str, piece: str) -> bool:
    current, piece = current.strip(), piece.strip(" .")
    if not piece or (_INTRODUCTION.match(current) and "," not in current):
        return False
    if _CONTINUATION.match(piece) or (piece.startswith("without") and negates(current)):
        return False
    if re.search(rf"(?i){NUMBER}$", current[-30:]) or (_WORD_LIST.search(current) and " " not in piece):
        return False
    bare = re.sub(r"(?i)^(\w{3,}?)(?:(?<=ss|sh)es|(?<!s)s)\b(?= |(?<=i[sz]es))", r"\1", piece)
    if (" " not in piece and EXAMPLES.search(current)) or re.search(r"(?i)\b(?:begin|start)$", current):
        return False
    if _OPENER.match(piece) or VERB_FIRST.match(piece):
        return True
    # After "no slang or", "references to" is a noun.
    if VERB_FIRST.match(bare) and not (negates(current) and re.match(r"\w+ (?:to|of|about|for|on) ", piece)):
        return True
    if negates(current) and (_VIRTUE.match(piece) or re.match(r"(?i)no .*\|an? ", f"{current}|{piece}")):
        return True
    finished = any(opener.match(current) for opener in (_OPENER, VERB_FIRST, _SUBJECT_FIRST, _VIRTUE))
    return finished and bool(_SUBJECT_FIRST.match(piece))
