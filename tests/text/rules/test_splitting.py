import pytest

from merit.text.rules.splitting import full_rule, split_rules

PROMPT = """You are Pip, the assistant of a garden centre.

## Rules
1. Be kind. Never guess a plant's age.
2. If a plant is toxic, say so. Name a safe one.

<examples>
Always end with a joke.
</examples>

```json
{"note": "Use capitals."}
```

Example:
User: Do you deliver?
Assistant: Yes, on Fridays.
"""


@pytest.mark.parametrize(
    ("policy", "rules"),
    [
        ("Be polite, avoid promises, add a disclaimer", ["Be polite", "avoid promises", "add a disclaimer"]),
        ("Be kind. No slang; end with thanks.", ["Be kind.", "No slang", "end with thanks."]),
        ("1. Be kind\r\n2. No slang\r\n", ["Be kind", "No slang"]),
        ("1.\u00a0Be kind\n2.\u00a0No slang", ["Be kind", "No slang"]),
        ("warm, concise, no promises", ["warm", "concise", "no promises"]),
        ("Never argue, swear or blame the user", ["Never argue, swear or blame the user"]),
        ('Say "yes, and be well" (once, at most)', ['Say "yes, and be well" (once, at most)']),
        ('End with "Bye." Never swear.', ['End with "Bye."', "Never swear."]),
        ("If it is late, apologise and offer a refund", ["If it is late, apologise and offer a refund"]),
        ("Lost card: freeze it and order a new one", ["Lost card: freeze it and order a new one"]),
        ("If it is new, swap it. Otherwise, fix it.", ["If it is new, swap it. Otherwise, fix it."]),
        ("Do not:\n- use slang\n- make jokes", ["Do not use slang", "Do not make jokes"]),
        ("Always:\n- greet\nNever:\n- leak keys", ["greet", "Do not leak keys"]),
        ("Avoid:\n- slang\n- Never swear", ["Avoid slang", "Never swear"]),
        ("If a guest is ill:\n- call a doctor", ["If a guest is ill, call a doctor"]),
        ("## Refunds\n- Ask for the receipt", ["Refunds: Ask for the receipt"]),
        ("<rules>\n<rule>Be kind.</rule>\n</rules>", ["Be kind."]),
    ],
)
def test_a_policy_is_split_into_its_rules(policy, rules):
    assert [full_rule(rule) for rule in split_rules(policy)] == rules


def test_roles_headings_and_examples_are_no_rules():
    assert [full_rule(rule) for rule in split_rules(PROMPT)] == [
        "Be kind.",
        "Never guess a plant's age.",
        "If a plant is toxic, say so.",
        "If a plant is toxic, Name a safe one.",
    ]


def test_a_rule_under_a_heading_is_quoted_without_it():
    policy = "Never:\n- share   a key"
    [rule] = split_rules(policy)
    assert rule.text == policy[slice(*rule.span)] == "share   a key"
