import json

import pytest

from merit import variants

SUITE = """
    from merit import Case, Metric, iter_cases, metric, metrics, resource, sut, variants

    @metric
    def accuracy():
        rate = Metric()
        yield rate
        assert rate.mean >= 0.5

    @resource(scope="session")
    def client(model):
        with open("built", "a") as log:
            print(model, file=log)
        return model

    @sut(method="ask")
    class Bot:
        def __init__(self, client): self.client = client
        def ask(self, number): return self.client == "good" or number == 0

    CASES = [Case(id=str(n), sut_input_values={"number": n}) for n in range(4)]

    @iter_cases(CASES)
    @variants("model", ["good", "poor"])
    def merit_measured(case, bot, accuracy):
        with metrics(accuracy, required=False):
            assert bot.ask(**case.sut_input_values)

    @variants("model", ["good", "poor"])
    @iter_cases(CASES, min_passes=3)
    def merit_quorum(case, bot):
        assert bot.ask(**case.sut_input_values)
"""


def run_of(project):
    return json.loads(project.read("run.json"))


def gates_of(project):
    return {m["variant"]: (m["estimate"]["mean"], m["gates"][0]["held"]) for m in run_of(project)["metrics"]}


@pytest.mark.parametrize("flags", [[], ["--workers", "2"]], ids=["here", "workers"])
def test_a_good_variant_does_not_hide_a_poor_one(project, flags):
    assert project.test(SUITE, "--json", "run.json", *flags).code == 1
    assert gates_of(project) == {"model=good": (1, True), "model=poor": (0.25, False)}
    assert [(each["group"]["id"], each["state"]) for each in run_of(project)["groups"]] == [
        ("merit_it.py::merit_quorum[model=good]", "held"),
        ("merit_it.py::merit_quorum[model=poor]", "failed"),
    ]
    spec = run_of(project)["results"][5]["spec"]
    assert (spec["id"], spec["shared_id"]) == (
        "merit_it.py::merit_measured[model=poor-1]",
        "merit_it.py::merit_measured[1]",
    )


def test_one_variant_can_be_selected_and_its_gate_is_judged(project):
    assert project.test(SUITE, "-k", "model=good", "--json", "run.json").code == 0
    assert gates_of(project) == {"model=good": (1, True)}
    assert project.read("built") == "good\n"


def test_a_resumed_run_keeps_the_variants_apart(project):
    project.test(SUITE, "-x")
    assert project.merit("test", "--resume", "--json", "run.json").code == 1
    assert gates_of(project) == {"model=good": (1, True), "model=poor": (0.25, False)}


def test_equal_names_with_other_values_share_no_resource_and_a_function_gets_its_value(project):
    outcome = project.test(
        """
        import inspect
        from merit import resource, sut, variants
        @resource(scope="session")
        def system(prompt): return prompt
        @sut
        async def bot(question, prompt): return prompt + question
        @variants("prompt", {"short": "A"})
        def merit_first(system): assert system == "A"
        @variants("prompt", {"short": "B"})
        @variants("heat", [0.5])
        async def merit_second(system, bot, heat):
            assert (system, heat, await bot("?"), await bot("?", "C")) == ("B", 0.5, "B?", "C?")
            assert inspect.iscoroutinefunction(bot)
        @variants("prompt", ["x", "y"])
        def merit_unused(): pass
        """
    )
    assert outcome.totals == "2 passed, 2 errors"
    assert "PASSED merit_it.py::merit_second[heat=0.5-prompt=short]" in outcome.out
    assert "the variants would all be the same" in outcome.out


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("model", ["a", "a"], "2 variants have the name `model=a`"),
        ("model", [1, "1"], "2 variants have the name `model=1`"),
        ("model", [], "no values"),
        ("model", {}, "no values"),
        ("model", "ab", "a list of values"),
        ("model", {1: "a"}, "must be text"),
        ("a,b", [(1, 2)], "one parameter name"),
    ],
)
def test_bad_variants_are_refused(name, values, message):
    with pytest.raises((TypeError, ValueError), match=message):
        variants(name, values)
