"""Markdown to HTML. The libraries load with the first lesson, so that the server starts quickly."""

from functools import cache

from markupsafe import Markup


@cache
def render(markdown: str) -> Markup:
    from markdown_it import MarkdownIt

    parser = MarkdownIt("js-default", {"highlight": _highlight})
    return Markup(parser.render(markdown))


def _highlight(code: str, language: str, _attributes: str) -> str:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.util import ClassNotFound

    try:
        return highlight(code, get_lexer_by_name(language), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        return ""
