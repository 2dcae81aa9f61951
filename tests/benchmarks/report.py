"""Prints figures as Markdown tables."""

import os


def table(title, rows):
    """Each row is a dict from a column's heading to its cell."""
    lines = [list(rows[0]), *([_text(cell) for cell in row.values()] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n## {title} (load average {os.getloadavg()[0]:.1f})\n")
    for line in lines:
        print("|", " | ".join(map(str.ljust, line, widths)), "|", flush=True)


def against(value, baseline):
    """The value, and how many times the baseline it is."""
    return f"{_text(value)} ({value / baseline:.2f}x)" if value and baseline else value


def _text(cell):
    if isinstance(cell, int | float):
        return f"{cell:,.0f}" if isinstance(cell, int) or cell >= 100 else f"{cell:.1f}"
    return cell or "-"
