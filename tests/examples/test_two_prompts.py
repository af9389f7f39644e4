import shutil

from tests.project import REPOSITORY


def test_the_prompts_are_compared_from_recordings_and_the_labels_correct_the_rates(project):
    ignored = shutil.ignore_patterns(".merit", "__pycache__")
    shutil.copytree(REPOSITORY / "examples/two_prompts", project.root, dirs_exist_ok=True, ignore=ignored)

    ran = project.merit("test", "--replay", "--run-id", "pool")
    assert (ran.code, ran.totals) == (0, "80 passed"), ran.text
    assert (
        "`prompt=brief` is significantly better than `prompt=friendly` in `complete`, `grounded`." in ran.out
    )

    reviewed = project.merit("review", "--labels", "labels-pool.jsonl")
    assert "True in prompt=friendly: 85.0% of 40 verdicts\n    corrected: 41.0%" in reviewed.out
    assert "not corrected" not in reviewed.out
    assert "set aside" not in reviewed.out
