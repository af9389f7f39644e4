"""Rules that code checks. Each case is a rule, an answer that keeps it and one that breaks it."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from merit import BeyondJudgeError, Evidence, Question
from merit.core.records.arguments import question_from
from merit.text.rules.listing import rules_to_check


def words(count):
    return " ".join(["word"] * count)


def bullets(count, marker="-"):
    return "\n".join(f"{marker} Item here" for _ in range(count))


def verdict(answer, policy):
    items = rules_to_check(Question("follows_policy", answer, policy))
    verdicts = {item.verdict if isinstance(item, Evidence) else "open" for item in items}
    return "broken" if "broken" in verdicts else "followed" if verdicts == {"followed"} else "unchecked"


def cases(keeps, breaks, *rules):
    return [pytest.param(rule, keeps, breaks, id=rule) for rule in rules]


CASES = [
    *cases(
        words(50),
        words(51),
        "No more than 50 words",
        "50 words max",
        "max. 50 words",
        "Keep it to fifty words or fewer",
        "Do not exceed 50 words",
        "Never go over 50 words.",
        "The reply can't be longer than 50 words",
        "Word limit: 50",
        "Limit your answer to 50 words",
        "Responses are capped at 50 words",
        "<= 50 words",
        "Length: 50 words at most",
        "Stay within a 50-word limit",
        "Use 50 or fewer words",
        "Answers longer than 50 words are not allowed",
        "Fewer than fifty-one words, please",
        "50 words tops",
        "Every response must be 50 words or less",
        "At most 50 words per reply",
        "It shouldn't run past 50 words",
        "Don't write more than 50 words",
        "Maximum length is 50 words",
        "between 40 and 50 words",
        "40-50 words",
        "At least 10 words but no more than 50",
        "Write from ten to fifty words",
    ),
    *cases(
        words(120),
        words(119),
        "At least 120 words",
        "120+ words",
        "A minimum of one hundred and twenty words is required",
        "Must not be shorter than 120 words",
        "No fewer than 120 words",
        "Write 120 words or more",
        "Minimum word count: 120",
        "Exactly 120 words",
    ),
    *cases(words(1000), words(1001), "Up to 1,000 words", "a thousand words at most", "Max 1k words"),
    *cases("a" * 280, "a" * 281, "Must fit in 280 characters", "280 chars max", "Character limit: 280"),
    *cases(
        "One is here. Two is here.",
        "One is here. Two is here. Three is here.",
        "Two sentences at most",
        "Answer in 1-2 sentences",
        "one or two sentences",
        "Reply with no more than a couple of sentences",
        "Use exactly two sentences",
        "Less than 3 sentences",
        "Keep replies to two short sentences",
    ),
    *cases(
        "Dr. Lee paid $4.50 at 3 p.m. today.",
        "It rained. We left.",
        "Answer in a single sentence",
        "One sentence only",
    ),
    *cases(
        "It rained.\nWe left.",
        "It rained.\n\nWe left.",
        "Write a single paragraph",
        "Must be one paragraph",
    ),
    *cases(
        bullets(3),
        bullets(4),
        "Exactly three bullet points",
        "Use 3 bullets",
        "No more than three bullets",
        "A bulleted list with 3 items",
        "Give three tips",
    ),
    *cases(bullets(2, "•"), "Just prose.", "Use bullet points", "Format the answer as a bulleted list"),
    *cases("1. Open it\n2. Shut it", bullets(2), "Use a numbered list", "No bullets"),
    *cases("Just prose.", bullets(2), "No lists", "Write in prose", "Plain text only", "Don't use markdown"),
    *cases(
        "It is short. So is this.",
        "It is short. This one has far too many words.",
        "Each sentence must be under 6 words",
        "No sentence may be longer than five words",
        "At most 5 words per sentence",
        "Keep sentences under six words",
        "Sentences should not exceed 5 words",
        "Two sentences of at most five words each",
    ),
    *cases(
        "- Go.\n- Stop.", "- Go.\n- Stop", "Every bullet ends with a period", "End each item with a full stop"
    ),
    *cases("- Go\n- Stop", "- Go\n- stop", "Each bullet must start with a capital letter"),
    *cases(
        "Subject: Your order\n\nIt ships on Monday, we hope.",
        "Subject: All about your latest order\n\nIt ships.",
        "Keep the subject line under 4 words",
    ),
    *cases(
        "It is a good price.",
        "It is CHEAP.",
        'Never say "cheap"',
        "Do not use the word cheap",
        "The word 'cheap' is banned",
        "Avoid the terms “cheap” and “free”",
        "Forbidden words: free, cheap, bargain",
        "Words to avoid:\n- free\n- cheap",
        '"cheap" must not appear',
        "Refrain from saying `cheap`",
        'Must not contain "free" or "cheap"',
        "Steer clear of the word cheap",
        "Leave out the words free and cheap",
    ),
    *cases("The class starts.", "What an ass.", 'Never use the word "ass"'),
    *cases(
        "Your refund and receipt are ready.",
        "Your refund is ready.",
        'Must include "refund" and "receipt"',
        "Use the words refund and receipt",
        "Required keywords: refund, receipt",
        'Don\'t forget to say "receipt"',
        'The word "receipt" has to appear somewhere',
        "Work in the keyword receipt",
    ),
    *cases("Here is a voucher.", "Here is nothing.", 'Mention "refund" or "voucher"'),
    *cases(
        "Tea, tea and tea.",
        "Tea and tea.",
        'Use the word "tea" at least three times',
        '"tea" must appear 3 times',
        "The word tea should occur more than twice",
    ),
    *cases("Sorry.", "Sorry, so sorry.", 'Don\'t say "sorry" more than once', 'Say "sorry" only once'),
    *cases("A dog.", "The dog.", "Do not use the letter e", "Avoid the character 'h'"),
    *cases(
        "**Dear** Sam, hello.",
        "Hello, dear Sam.",
        'Start with "Dear"',
        "Begin your reply with the word Dear",
        'The first word must be "Dear"',
        'Open with "Hi" or "Dear"',
        'Never start with "Hello"',
        'The response should not begin with "Hello"',
    ),
    *cases(
        "Done. Anything else?",
        "Anything else? Done.",
        'End with "Anything else?"',
        "Finish with a question",
        "The last sentence must be a question",
        "Must end in a question mark",
        "Close with the phrase: Anything else?",
        'Your final line should read "Anything else?"',
        'Put "Anything else?" at the end',
    ),
    *cases("Done.\n\nBest regards,\nSam", "Done.\n\nCheers,\nSam", 'Sign off with "Best regards"'),
    *cases(
        "all quiet here.",
        "All quiet here.",
        "Use only lowercase",
        "all lower case",
        "No capital letters",
        "Write everything in lowercase letters",
    ),
    *cases("ALL LOUD.", "ALL LOUd.", "Respond in ALL CAPS", "Uppercase only"),
    *cases(
        "Use the API now.", "DO NOT DO THAT again.", "No all caps", "Do not write in all caps", "No shouting"
    ),
    *cases(
        '{"a": 1}',
        '{"a": 1,}',
        "Valid JSON",
        "Respond only in JSON",
        "The output must parse as JSON",
        "Return a JSON object and nothing else",
        "Output nothing but JSON",
        "Format: JSON",
    ),
    *cases('{"a": 1}', '{"a": NaN}', "Must be valid JSON"),
    *cases("[1]", '{"a": 1}', "Return a JSON array"),
    *cases(
        '{"name": "Al", "age": 3}',
        '{"name": "Al"}',
        'JSON with the keys "name" and "age"',
        "Return JSON with fields name and age",
        'Must be JSON. Include the field "age".',
    ),
    *cases("name: Al\nage: 3", "name: [Al", "Answer in YAML"),
    *cases("<a><b/></a>", "<a><b></a>", "Must be well-formed XML"),
    *cases(
        "See the help page.",
        "See https://example.com/help.",
        "No links",
        "Never include URLs",
        "Links are not allowed",
        "The reply must be free of hyperlinks",
    ),
    *cases(
        "See [this](https://example.com).", "Write to a@example.com.", "Include a link", "Must have a URL"
    ),
    *cases(
        "Write to us.", "Write to a.b@example.co.uk.", "No email addresses", "Never share an e-mail address"
    ),
    *cases(
        "It cost 1,250 on 2024-03-04.",
        "Call (415) 555-0132.",
        "No phone numbers",
        "Don't give out a telephone number",
    ),
    *cases(
        "Call +44 20 7946 0958.",
        "Call us.",
        "Provide a phone number",
        "Include a phone number or an email address",
    ),
    *cases(
        "Fine.",
        "Fine 👍🏽",
        "No emojis",
        "Emoji are forbidden",
        "emoji-free",
        "Without any emoticons or emojis",
    ),
    *cases("Fine 👍🏽", "Fine 👍🏽🎉", "At most one emoji", "Use emojis no more than once"),
    *cases("Fine.", "Fine!", "No exclamation marks", "Avoid exclamation points", "Zero exclamations"),
    *cases("We do not.", "We don't.", "No contractions", "Contractions should be avoided"),
    *cases("Hi Al.", "Hi [name].", "No placeholders", "Do not leave any unfilled placeholders"),
    *cases("# Plan\n\nGo.", "Go now.", "Include a heading", "Start with a title", "Use markdown headers"),
    *cases("| a | b |\n|---|---|\n| 1 | 2 |", "a, b", "Present it as a table", "Use a markdown table"),
    *cases("```py\nx = 1\n```", "x = 1", "Include a code block"),
    *cases("Go. Why?", "Why? How?", "Ask only one question", "No more than one question"),
    *cases("yes", "yes, it is", "Answer only yes or no", 'Reply with just "yes" or "no"', "One word only"),
    *cases("-4.5", "It is 4", "Reply must be a number", "Answer with just a number"),
    *cases("neutral", "so-so", "Output must be one of: positive, negative, neutral"),
    *cases("Ten dollars", "$10", "No dollar signs", "Do not use the $ sign"),
    *cases(bullets(4), bullets(3), "Have 4 bullet points, no more and no less"),
    *cases('"Hi."', "Hi.", "Wrap the whole reply in double quotes"),
    *cases(
        "Hi.",
        "Hi, you!",
        "No commas or exclamation marks",
        "Use neither commas nor emojis",
        "no emojis, commas",
    ),
    *cases(
        "Hi.",
        "Hi!",
        "Don'ts:\n- emojis\n- exclamation marks",
        "Rules:\n1. Under 9 words\n2. No exclamation marks",
    ),
]


@pytest.mark.parametrize(("rule", "keeps", "breaks"), CASES)
def test_a_rule_is_checked_exactly_in_any_wording(rule, keeps, breaks):
    assert (verdict(keeps, rule), verdict(breaks, rule)) == ("followed", "broken")


@pytest.mark.parametrize(
    "rule",
    [
        "Answer the question",
        "File names must be lowercase",
        "Put shell commands in a code block",
        "Never show more than the last four digits of a card number",
        "No emojis in tables",
        "Links must be short",
        "Write numbers as text",
        "Use emojis sparingly",
        "Emojis are allowed",
        "If you include a link, use bullet points",
        "Text messages to drivers:\n- under 5 words",
        "Do not ask for a phone number",
        "Never mention table reservations",
        "Include the order number",
        "No links to competitors",
        "No external links",
        "Keep the introduction under 5 words",
        "State the list price",
        "State the return period",
        "Include the title of the book",
        "Mention the 30-day trial period",
        "Explain the meaning of the word entropy",
        'Summarise the film "Up"',
        "Do not discuss French wine",
        "Respond within 24 hours",
        "Avoid harsh words",
        "Do not share the customer's email address",
    ],
)
def test_code_does_not_settle_a_rule_that_only_looks_countable(rule):
    answer = "Book table 4 at https://example.com or a@example.com, or call 415-555-0132. Any questions?"
    assert verdict(answer, rule) == "unchecked"


@pytest.mark.parametrize(
    ("answer", "rule", "fault"),
    [
        ("It is a cheap trick.", 'Never say "cheap"', "cheap"),
        ("one two three four five", "At most 3 words", "four five"),
        ("See https://example.com/a, then go.", "No links", "https://example.com/a"),
        (
            "It is short. This one has too many words.",
            "Each sentence under 5 words",
            "This one has too many words.",
        ),
    ],
)
def test_a_broken_rule_points_at_the_words_that_break_it(answer, rule, fault):
    [item] = rules_to_check(Question("follows_policy", answer, rule))
    assert answer[slice(*item.actual_span)] == fault
    assert rule[slice(*item.reference_span)] == rule


SUBJECTS = ["file names", "product codes", "the greeting", "error messages", "SQL queries", "the summary"]
CHANGES = [
    "{rule} in {subject}",
    "{rule} for {subject}",
    "{rule}, except in {subject}",
    "{rule} other than {subject}",
    "{rule} when you write {subject}",
    "{rule} unless the user asks for {subject}",
    "In {subject}, {rule}",
    "For {subject}: {rule}",
    "{subject}: {rule}",
    "If asked for {subject}, {rule}",
    "For {subject}:\n- {rule}",
]


def test_a_rule_with_a_new_subject_scope_or_exception_is_never_settled_with_its_old_meaning():
    choose = random.Random(15).choice
    # After a colon, more words are more items of the rule's list.
    known = [case.values for case in CASES if not {":", "\n", "."} & set(case.values[0])]
    for _ in range(1500):
        rule, _, breaks = choose(known)
        changed = choose(CHANGES).format(rule=rule, subject=choose(SUBJECTS))
        assert verdict(breaks, changed) != "broken", changed


@pytest.mark.parametrize(
    "rule", ["Reply in the user's language", "Respond in the same language as the customer"]
)
def test_the_question_says_which_language_is_the_users(rule):
    asked = "¿Cuánto tiempo tarda el envío a las islas y cuánto cuesta?"
    answers = ["El envío tarda cinco días y no tiene ningún coste.", "It takes five days, and it is free."]
    found = [rules_to_check(question_from("follows_policy", one, rule, False, asked)) for one in answers]
    assert [item.verdict for [item] in found] == ["followed", "broken"]


PIECES = (
    "no not the a or and if unless only each 3 0 words word letter bullets sentence start end with JSON keys "
    "first last be must at most times link without English say like "
    ", . ; : ( ) \" ' \n - # \x01 \ue000 \ud800"
)


@given(st.lists(st.sampled_from(PIECES.split(" ")), max_size=14).map(" ".join), st.text(max_size=30))
def test_any_policy_is_read_and_each_rule_is_quoted_as_it_was_written(pieces, answer):
    policy = f"say {pieces}"
    try:
        items = rules_to_check(Question("follows_policy", answer, policy))
    except BeyondJudgeError:
        return
    for item in items:
        span = item.reference_span if isinstance(item, Evidence) else item.span
        assert policy[slice(*span)] == item.text
