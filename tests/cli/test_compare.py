import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt

from merit.cli.main import _merit
from merit.core.records.runs import Failure
from merit.reports.json_file import write_json
from tests.scoring.runs import outcomes, result, run


@pytest.fixture
def compare(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def compare(base, new, *flags):
        write_json(run(base, "first"), tmp_path / "base.json")
        write_json(run(new, "second"), tmp_path / "new.json")
        return CliRunner().invoke(_merit, ["compare", "base.json", "new.json", *flags])

    return compare


def test_a_regression_exits_1_and_names_what_broke(compare, tmp_path):
    outcome = compare(outcomes("p" * 10), outcomes("f" * 7 + "epp"))
    assert outcome.exit_code == 1
    assert "t7: passed, now error" in outcome.output
    assert "pass rate 10 100.0% 20.0% -80.0 pts -100.0 to -31.4 0.008 worse" in " ".join(
        outcome.output.split()
    )
    assert outcome.output.splitlines()[-1].startswith(
        "Significantly worse: `pass rate`. 10 tests in common, 8 regressed"
    )
    assert not (tmp_path / ".merit").exists()


@pytest.mark.parametrize(
    ("base", "new", "conclusion"),
    [
        ("f" * 10, "p" * 10, "Significantly better"),
        ("pppppppf", "fppppppp", "No significant change"),
        ("pp", "ff", "Too few cases to tell"),
    ],
)
def test_anything_else_exits_0(compare, base, new, conclusion):
    outcome = compare(outcomes(base), outcomes(new))
    assert outcome.exit_code == 0
    assert outcome.output.splitlines()[-1].startswith(conclusion)


def test_runs_with_no_test_in_common_exit_2(compare):
    assert compare([result("a")], [result("b")]).exit_code == 2


def test_a_long_list_is_cut_unless_verbose(compare):
    runs = outcomes("p" * 60), outcomes("f" * 60)
    assert "and 10 more" in compare(*runs).output
    assert "t59:" in compare(*runs, "-v").output


@pytest.mark.parametrize("text", ["<img src=x>", "a|b", "`[x](http://a.test)`", "`` <b>\n# x", "\x1b[31m"])
def test_users_text_stays_text(compare, text):
    base = [result(f"{text}{n}", **{text: True}) for n in range(8)]
    new = [result(f"{text}{n}", failures=(Failure("measured", text),), **{text: False}) for n in range(8)]
    assert "\x1b" not in compare(base, new).output
    outcome = compare(base, new, "--markdown")
    page = MarkdownIt("commonmark").enable("table").render(outcome.output)
    assert outcome.exit_code == 1
    assert page.count("<td") == 16
    assert "<strong>worse</strong></td>" in page
    assert not any(tag in page for tag in ("<img", "<a ", "<b>", "<h1"))


def test_real_variants_are_compared_apart_and_each_runs_labels_are_shown(project):
    suite = """
        import os
        from merit import parametrize, variants

        @variants("prompt", ["a", "b"])
        @parametrize("n", range(10))
        def merit_it(prompt, n):
            assert prompt == os.environ["GOOD"]
    """
    for good in "ab":
        ran = project.test(suite, "--label", f"good={good}", env={"GOOD": good})
    assert "`prompt=b` is significantly better than `prompt=a` in `pass rate`." in ran.out
    outcome = project.merit("compare", "latest~1", "latest")
    base, new, *_ = outcome.out.splitlines()
    assert (outcome.code, base.endswith(", good=a"), new.endswith(", good=b")) == (1, True, True)
    assert "Significantly worse: `pass rate [prompt=a]`. 20 tests in common, 10 regressed" in outcome.out
