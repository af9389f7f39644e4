import pytest


@pytest.mark.parametrize("text", ["NO", "on", "007", "12:30", "2024-01-31", "1_000", "0x1F", "1e3", "a|b"])
def test_yaml_guesses_no_type_that_would_change_a_value(load, text):
    assert load("c.yaml", f"- value: {text}")[0].sut_input_values == {"value": text}


def test_plain_numbers_bools_and_nulls_have_their_types(load):
    (case,) = load("c.yml", "- {a: -3, b: 0.25, c: true, d: null, e: '1.10', f: [1, {g: 2}]}")
    assert case.sut_input_values == {
        "a": -3,
        "b": 0.25,
        "c": True,
        "d": None,
        "e": "1.10",
        "f": [1, {"g": 2}],
    }


@pytest.mark.parametrize(
    "content",
    [
        "- {q: a, lang: en}\n- {q: b, lang: en}",
        "\ufeffcases:\r\n  - q: a\r\n    lang: en\r\n  - q: b\r\n    lang: en\r\n",
        "---\nq: a\nlang: en\n---\nq: b\nlang: en\n---\n",
        "shared: &shared {lang: en, q: z}\ncases:\n- {<<: *shared, q: a}\n- {<<: *shared, q: b}",
    ],
)
def test_each_layout_gives_the_same_cases(load, content):
    inputs = [case.sut_input_values for case in load("c.yaml", content)]
    assert inputs == [{"q": "a", "lang": "en"}, {"q": "b", "lang": "en"}]


def test_yaml_runs_no_code(refusal, tmp_path):
    made = tmp_path / "made"
    assert "no code is run" in refusal("c.yaml", f"- q: !!python/object/apply:os.mkdir ['{made}']")
    assert not made.exists()


EXPANDING = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("- id: a\n  q: x\n  id: b\n", "line 3: the key `id` is repeated"),
        ("- id: a\n- id: a\n", "line 2: the id `a` is already used in line 1"),
        ("- id: 1.10\n", "line 1: an id must be text"),
        ("- q: a\n- q: b: c\n", "line 2: not valid YAML"),
        ("- q: a\n- plain\n", "record 2: a case must be"),
        ("- 1: a\n", "`1` is not text"),
        ("- q: *bold*\n", "line 1"),
        ("- ? [a]\n  : b\n", "not valid YAML"),
        ("- q: !!int x\n", "not valid YAML"),
        ("- q: \x07\n", "not valid YAML"),
        ("- &loop {q: *loop}", "no finished anchor"),
        ("# nothing\n", "no cases"),
        pytest.param(EXPANDING, "aliases expand the file past the limit", id="expanding"),
        pytest.param("[" * 70, "nested deeper", id="deep"),
        pytest.param("[" * 200_000, "nest", id="very deep"),
    ],
)
def test_a_fault_is_named_with_its_line(refusal, content, expected):
    assert expected in refusal("c.yaml", content)
