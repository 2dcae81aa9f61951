"""Every lesson, in a browser with native WebMCP. A new lesson's folder is picked up by itself."""

import pytest

from tests.workshop.learner import LESSONS, alternative, mistakes


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_right_answers_pass_and_wrong_ones_get_advice(learner, lesson):
    learner.open(lesson.slug)
    for code in (lesson.solution, alternative(lesson)):
        assert (learner.check(code), learner.told()) == ("passed", "")

    assert learner.check(lesson.starter) == "failed"
    assert "could not finish" not in learner.told()
    for name, code, says in mistakes(lesson):
        assert learner.check(code) == "failed", name
        assert says in learner.told(), name
