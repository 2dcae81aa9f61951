from ..core.inputs import Input
from ..core.results import Result, counted
from ..core.routes import Page, Routes
from ..core.visit import Visit
from . import prose
from .lessons import Lesson, all_lessons, find_lesson

routes = Routes()


class Named(Input):
    slug: str


@routes.get("/workshop")
def workshop_page(visit: Visit) -> Page[Result]:
    lessons = all_lessons()
    about = f"{counted(len(lessons), 'short lesson')} on WebMCP, checked by your own browser."
    course = {"@type": "Course", "name": "WebMCP workshop", "description": about}
    return Page(
        "workshop/index.html",
        Result(message=about),
        context={"lessons": lessons},
        jsonld={**course, "hasPart": [_resource(visit, lesson) for lesson in lessons]},
    )


@routes.get("/workshop/{slug}")
def lesson_page(visit: Visit, named: Named) -> Page[Result]:
    lesson = find_lesson(named.slug)
    return Page(
        "workshop/lesson.html",
        Result(message=lesson.about.summary),
        context={"lesson": lesson, "lessons": all_lessons(), "markdown": prose.render},
        jsonld=_resource(visit, lesson),
    )


def _resource(visit: Visit, lesson: Lesson) -> dict[str, str]:
    return {
        "@type": "LearningResource",
        "name": lesson.about.title,
        "description": lesson.about.summary,
        "timeRequired": f"PT{lesson.about.minutes}M",
        "url": visit.absolute(lesson.url),
    }
