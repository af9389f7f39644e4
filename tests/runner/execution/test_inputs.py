import json

SUITE = """
    from merit import Case, iter_cases, parametrize
    KEY = "sk-" + "a1" * 20
    @parametrize("tone", ["dry"])
    @iter_cases(Case(sut_input_values={"system": "x" * 50_000, "question": f"Is {KEY} valid?", "ids": [1]}))
    def merit_case(case, tone): ...
"""


def inputs_after(project, **options):
    assert project.test(SUITE, "--json", "run.json", **options).code == 0
    return json.loads(project.read("run.json"))["results"][0]["inputs"]


def test_a_result_keeps_its_inputs_masked_and_bounded(project):
    inputs = inputs_after(project)
    assert 20_000 < len(inputs.pop("system")) < 20_100
    assert inputs == {"tone": "dry", "question": f"Is {'*' * 43} valid?", "ids": "[1]"}


def test_it_keeps_none_when_content_is_off(project):
    assert inputs_after(project, env={"MERIT_TRACE_CONTENT": "false"}) == {}
