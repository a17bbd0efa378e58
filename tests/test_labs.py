import doctest
import re
import subprocess
import sys
from pathlib import Path

import pytest

LABS = Path(__file__).parents[1] / "docs" / "labs"
PAGES = sorted(page.relative_to(LABS) for page in LABS.rglob("[0-9]*.md"))


def convert(folder, *flags):
    subprocess.run([sys.executable, LABS / "notebooks.py", folder, *flags], check=True)


@pytest.fixture(scope="module")
def notebooks(tmp_path_factory):
    pytest.importorskip("nbformat")
    convert(folder := tmp_path_factory.mktemp("notebooks"))
    return folder


def test_every_exercise_has_a_solution():
    labs = sorted(LABS.glob("[0-9]*.md"))
    assert labs
    for lab in labs:
        exercises = re.findall(r"\*\*Exercise (\d)", lab.read_text(encoding="utf-8"))
        solutions = (LABS / "solutions" / lab.name).read_text(encoding="utf-8")
        assert exercises == re.findall(r"## (\d)\.", solutions) != []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_a_notebook_holds_all_the_code_of_its_page(notebooks, page):
    import nbformat

    path, text = notebooks / page.with_suffix(".ipynb"), (LABS / page).read_text(encoding="utf-8")
    cells = nbformat.read(path, 4).cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    examples = doctest.DocTestParser().get_examples(text)
    assert "\n".join(filter(None, code)) == "".join(e.source for e in examples).rstrip()
    assert code.count("") == text.count("**Exercise ")
    prose = "".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert all((path.parent / link).exists() for link in re.findall(r"\]\((.*?)\)", prose))


def test_a_students_notebook_is_not_overwritten(notebooks, tmp_path):
    (tmp_path / "1-corpus.ipynb").write_text("my answers")
    convert(tmp_path)
    assert (tmp_path / "1-corpus.ipynb").read_text() == "my answers"
    assert (tmp_path / "2-adaboost.ipynb").exists()


def test_notebooks_for_students_hold_no_trace_of_the_solutions(notebooks, tmp_path):
    convert(tmp_path, "--no-solutions")
    written = sorted(tmp_path.rglob("*"))
    assert [path.stem for path in written] == [lab.stem for lab in sorted(LABS.glob("[0-9]*.md"))]
    assert not [path for path in written if "solutions" in path.read_text(encoding="utf-8")]
    with pytest.raises(subprocess.CalledProcessError):
        convert(notebooks, "--no-solutions")
