from dataclasses import replace
from xml.etree import ElementTree

import pytest
from junitparser import JUnitXml

from merit.core.errors import MeritError
from merit.core.records.runs import Estimate, Failure, Group, GroupResult, MetricResult, Status
from merit.reports import junit_size
from merit.reports.junit import write_junit
from merit.store.database import Store
from tests.reports.samples import CHAT, FROM_CHUNKS, failed_on, with_unchecked
from tests.scoring.runs import variant
from tests.store.sample import HOSTILE, RUN, result, run_of


@pytest.fixture
def suite_of(tmp_path):
    def read(record):
        write_junit(record, tmp_path / "new" / "junit.xml")
        (suite,) = JUnitXml.fromfile(str(tmp_path / "new" / "junit.xml"))
        return suite

    return read


def outcomes(suite):
    return {
        f"{case.classname} {case.name}": "".join(type(each).__name__ for each in case.result)
        for case in suite
    }


def test_tests_gates_and_import_errors_are_entries(suite_of):
    suite = suite_of(RUN)
    assert outcomes(suite) == {
        "merit_shop merit_answer[hours]": "",
        "merit_shop merit_answer[refund]": "Failure",
        "merit_shop.MeritCart merit_add": "Error",
        "merit_shop merit_slow": "Error",
        "merit_shop merit_later": "Skipped",
        "merit_shop merit_known": "Skipped",
        "merit_shop merit_lucky": "",
        "merit_shop merit_flaky[1]": "",
        "merit_shop merit_flaky[2]": "Skipped",
        "merit_shop merit_last": "Skipped",
        "merit merit_broken.py": "Error",
        "merit.gates grounded: assert m.mean >= 0.9": "Failure",
        "merit.gates grounded: assert m.len > 0": "",
    }
    assert (suite.tests, suite.failures, suite.errors, suite.skipped, suite.time) == (13, 2, 3, 4, 3.5)


def test_a_failure_has_its_line_and_the_sentence_at_fault(suite_of):
    case = list(suite_of(RUN))[1]
    assert case.result[0].message == "wrong days"
    assert "merit_shop.py:9" in case.result[0].text
    assert "contradicted: Refunds take 30 days." in case.result[0].text
    assert case.system_out == "asked the bot\n"


def test_a_group_that_fell_short_is_a_failure(suite_of):
    record = run_of(result("a"), groups=(GroupResult(Group("f.py::g", "cases", 3, 2), 1, 3, "failed"),))
    assert outcomes(suite_of(record))["f g (group of cases)"] == "Failure"


@pytest.mark.parametrize("exit_code", [None, 1, 5, 130])
def test_a_run_that_did_not_succeed_never_looks_green(suite_of, exit_code):
    assert suite_of(run_of(result("a"), exit_code=exit_code)).errors == 1
    assert suite_of(run_of(result("a"))).errors == 0


def test_markup_and_control_characters_stay_text_in_valid_xml(suite_of):
    failure = Failure("assert", HOSTILE, HOSTILE, 1, HOSTILE, HOSTILE)
    record = run_of(result(f"a[{HOSTILE}]", Status.FAILED, failures=(failure,), output=HOSTILE))
    (case,) = suite_of(replace(record, info=replace(record.info, judge=HOSTILE)))
    for text in (case.name, case.system_out, case.result[0].message, case.result[0].text):
        assert "<script>window.hit=1</script>" in text
        assert r"\x00\x1b[2J\ud83d" in text


def test_huge_output_keeps_its_ends_and_says_what_is_left_out(suite_of):
    (case,) = suite_of(run_of(result("a", output="start" + "x" * 1_000_000 + "end")))
    assert (case.system_out[:5], case.system_out[-3:]) == ("start", "end")
    assert "[800,008 characters left out]" in case.system_out


def test_a_report_is_never_written_over_a_database(tmp_path):
    Store.open(tmp_path / "merit.db").close()
    before = (tmp_path / "merit.db").read_bytes()
    with pytest.raises(MeritError, match="is a database"):
        write_junit(RUN, tmp_path / "merit.db")
    assert (tmp_path / "merit.db").read_bytes() == before


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(MeritError, match=f"cannot write the report .*{tmp_path.name}"):
        write_junit(RUN, tmp_path)


def test_a_failure_has_its_question_chunk_and_transcript(suite_of):
    judged, chat = (case.result[0] for case in suite_of(run_of(failed_on("a", FROM_CHUNKS), CHAT)))
    assert judged.message == "has_conflicting_facts: contradicted: A service costs £40."
    assert "question: What does a service cost?" in judged.text
    assert "reference['prices']" in judged.text
    assert "hit max_turns (3)" in chat.text
    assert "> 2 user:" in chat.text


def test_variants_labels_and_unjudged_gates_are_there(tmp_path):
    tests = [*variant("model=a", [result("t")]), *variant("model=b", [result("t")])]
    gated = MetricResult("f.py::m@model=b", "m", Estimate(0), partial=True, gated=True, variant="model=b")
    record = run_of(*tests, with_unchecked("u", "Be wise."), metrics=(gated,))
    write_junit(replace(record, info=replace(record.info, labels={"prompt": "v2"})), tmp_path / "junit.xml")
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    assert suite.find("properties/property[@name='label.prompt']").get("value") == "v2"
    assert [each.get("value") for each in suite.findall("testcase/properties/property[@name='variant']")] == [
        "model=a",
        "model=b",
        "model=b",
    ]
    assert "gate not judged" in suite.find("testcase[@classname='merit.gates']/skipped").get("message")
    assert suite.findtext("system-err") == "unchecked in 1 test: Be wise."


def test_the_file_stays_under_30_mb_and_a_failure_keeps_its_text(suite_of, tmp_path):
    noisy = [result(f"a[{number}]", output="<é\n" * 30_000) for number in range(200)]
    failure = Failure("assert", "wrong", details="d" * 150_000)
    *passed, failed = suite_of(
        run_of(*noisy, result("b", Status.FAILED, failures=(failure,), output="o" * 150_000))
    )
    assert (tmp_path / "new" / "junit.xml").stat().st_size < 30_000_000
    assert failed.result[0].text.endswith("d" * 150_000)
    assert failed.system_out == "o" * 150_000
    assert all(case.system_out.startswith("<é") for case in passed)
    assert "characters left out]" in passed[0].system_out


@pytest.mark.parametrize("limit", [5_000, 12_000, 40_000, 400_000])
def test_however_little_room_there_is_failures_come_first(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(junit_size, "LARGEST_SUITE", limit)
    failure = Failure("assert", "wrong", details="&\x00😀" * 3000)
    passed = [result(f"a[{number}]", output="&" * 5000) for number in range(60)]
    failed = [
        result(f"b[{number}]", Status.FAILED, failures=(failure,), output="&" * 5000) for number in range(5)
    ]
    write_junit(run_of(*passed, *failed), tmp_path / "junit.xml")
    suite = ElementTree.parse(tmp_path / "junit.xml").find("testsuite")
    # The margin stands for the file's head, which the real limit leaves 2 MB for.
    assert (tmp_path / "junit.xml").stat().st_size < limit + 600
    assert (suite.get("tests"), len(suite.findall("testcase/failure"))) == ("65", 5)
    assert all("wrong" in failure.text for failure in suite.findall("testcase/failure"))
    dropped = suite.find("properties/property[@name='entries_left_out']")
    assert len(suite.findall("testcase")) + (0 if dropped is None else int(dropped.get("value"))) == 65
