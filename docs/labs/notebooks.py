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


def cells(page: str) -> Iterator[Any]:
    """Yield a page's prose and examples as cells, and an empty cell under each open exercise."""
    from nbformat.v4 import new_code_cell, new_markdown_cell

    for number, part in enumerate(_CODE.split(_LAB_LINK.sub(r"\1.ipynb)", page))):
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


def convert(page: Path, target: Path, run: bool) -> None:
    """Write the notebook of one page."""
    import nbformat

    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=list(cells(page.read_text(encoding="utf-8"))), metadata={"kernelspec": kernel}
    )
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
    args = parser.parse_args()
    for page in sorted(LABS.rglob("[0-9]*.md")):
        target = args.folder / page.relative_to(LABS).with_suffix(".ipynb")
        if target.exists():
            print(f"kept {target}; delete it to have it written again")
            continue
        try:
            convert(page, target, args.run)
        except ImportError as error:
            parser.exit(1, f'{error}; install it with: pip install ".[labs]"\n')
        print(f"wrote {target}")


if __name__ == "__main__":
    main()
