"""Turn the labs and their solutions into Jupyter notebooks."""

import argparse
import doctest
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

LABS = Path(__file__).parent
_CODE = re.compile(r"^```pycon\n(.*?)^```\n", re.DOTALL | re.MULTILINE)
_EXERCISE = re.compile(r"^(?=\*\*Exercise )", re.MULTILINE)
_LAB_LINK = re.compile(r"(\]\((?:\.\./|solutions/)?\d[\w-]*)\.md\)")
# The manual's other pages do not travel with the notebooks.
_MANUAL_LINK = re.compile(r"\[([^]]*)\]\((?:\.\./)+[a-z][^)]*\)")
_COMMENT = re.compile(r"<!--.*?-->\n")
_SOLUTIONS_LINE = re.compile(r"^.*\]\(solutions/.*\n", re.MULTILINE)


def for_notebook(page: str, solutions: bool) -> str:
    """Return a page with only the links that will work among the notebooks."""
    if not solutions:
        page = _SOLUTIONS_LINE.sub("", page)
    return _LAB_LINK.sub(r"\1.ipynb)", _MANUAL_LINK.sub(r"\1", _COMMENT.sub("", page)))


def cells(page: str) -> Iterator[Any]:
    """Yield a page's prose and examples as cells, and an empty cell under each open exercise."""
    from nbformat.v4 import new_code_cell, new_markdown_cell

    for number, part in enumerate(_CODE.split(page)):
        if number % 2 == 0:
            for prose in filter(None, map(str.strip, _EXERCISE.split(part))):
                yield new_markdown_cell(prose)
                if _EXERCISE.match(prose):
                    yield new_code_cell()
            continue
        source = ""
        examples = doctest.DocTestParser().get_examples(part)
        for example in examples:
            source += example.source
            # A notebook shows only the last value of a cell.
            if example.want or example is examples[-1]:
                yield new_code_cell(source.rstrip())
                source = ""


def convert(page: str, target: Path, run: bool) -> None:
    """Write the notebook of one page."""
    import nbformat

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=list(cells(page)), metadata={"kernelspec": kernel})
    if run:
        from nbclient import execute

        with tempfile.TemporaryDirectory() as scratch:  # a lab may write files
            execute(notebook, cwd=scratch)
    target.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(notebook, target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where to write the notebooks")
    parser.add_argument("--run", action="store_true", help="execute them, and save their output")
    parser.add_argument(
        "--no-solutions", action="store_true", help="leave out the solutions, and links to them"
    )
    args = parser.parse_args()
    if args.no_solutions and (args.folder / "solutions").exists():
        parser.exit(1, f"{args.folder} already holds the solutions; name another folder\n")
    pages = LABS.glob("[0-9]*.md") if args.no_solutions else LABS.rglob("[0-9]*.md")
    for page in sorted(pages):
        target = args.folder / page.relative_to(LABS).with_suffix(".ipynb")
        if target.exists():
            print(f"kept {target}; delete it to have it written again")
            continue
        text = for_notebook(page.read_text(encoding="utf-8"), solutions=not args.no_solutions)
        try:
            convert(text, target, args.run)
        except ImportError as error:
            parser.exit(1, f'{error}; install it with: pip install ".[labs]"\n')
        print(f"wrote {target}")


if __name__ == "__main__":
    main()
