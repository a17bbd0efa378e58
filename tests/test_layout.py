import csv
import io
import json
import re
import shutil
import subprocess

import lxml.html
import pytest

from nltk_senseval3_es import compare, cross_validate, sample
from nltk_senseval3_es.layout import Column, Table, document, json_line, percent


def table_of(*texts):
    columns = [Column("text", "text"), Column("rate", "rate", percent)]
    return Table(texts[0], columns, [(text, -0.5) for text in texts])


def test_text_stays_text_in_csv():
    texts = "=1+1", " +a", "-a", "@a", 'a,"b"', "a\r\n=b"
    rows = list(csv.reader(io.StringIO(table_of(*texts).format("csv"))))[1:]
    assert [row[0] for row in rows] == ["'=1+1", "' +a", "'-a", "'@a", 'a,"b"', r"a\r\n=b"]
    assert rows[0][1] == "-50.00"


def test_text_stays_text_in_html():
    text = '<script>alert("&amp;")</script> $x$'
    page = lxml.html.fromstring(table_of(text).format("html"))
    assert page.find("caption").text_content() == page.find(".//td").text_content() == text
    assert not page.findall(".//script")


def test_text_stays_text_in_latex_and_markdown():
    assert (
        r"{[}1{]} \textbackslash{}input\{a\_b\} 5\% \& \$\#\textasciitilde{} & -50.00 \\"
        in table_of(r"[1] \input{a_b} 5% & $#~").format("latex").splitlines()
    )
    assert r"| \<b\>\|\*a\* \[b\](c) |" in table_of("<b>|*a* [b](c)").format("markdown")


def test_control_characters_do_not_reach_the_terminal():
    assert r"\x1b[2J1\x083" in str(table_of("\x1b[2J1\b3"))


def test_latex_makes_no_ligatures_or_commands_of_punctuation():
    assert r"a-{}-b !\textasciigrave{} \string" + '"a $\\emptyset$' in table_of(
        'a--b !` "a ∅'
    ).format("latex")


def test_json_holds_no_control_character_and_reads_back_the_same():
    text = "é\x1b[2J\x9b2J\u202e"
    assert json_line(text) == r'"é\u001b[2J\u009b2J\u202e"'
    assert json.loads(json_line(text)) == text


def test_latex_tables_that_would_leave_the_page_can_break():
    assert r"\begin{table}" in table_of(*["a"] * 40).format("latex")
    assert r"\begin{longtable}" in table_of(*["a"] * 41).format("latex")
    pages = document([table_of("a")] * 40, [], "latex").split(r"\clearpage")
    assert [page.count(r"\begin{table}") for page in pages] == [16, 16, 8]


def test_each_latex_table_has_a_label_of_its_own():
    text = document([table_of("Año {1}"), table_of("año 1"), table_of("%")], [], "latex")
    assert re.findall(r"\\label\{(.*?)\}", text) == ["tab:ano-1", "tab:ano-1:2", "tab:table"]


@pytest.mark.parametrize("points", [10, 11, 12])
def test_latex_tables_fit_an_article(points, tmp_path):
    pdflatex = shutil.which("pdflatex") or pytest.skip("needs pdflatex on the PATH")
    data = sample.instances()[::6]
    results = [cross_validate(data, "sensefinder", folds=2, rounds=n) for n in (1, 5)]
    names = "summary", "words", "overall", "pos", "bands", "extremes", "confusions", "errors"
    columns = [Column(str(n), f"specification-marks (run {n})", percent) for n in range(24)]
    hard = [Table("wide", columns, [[1.0] * 24]), table_of("x", "WM" * 90, "MW %" * 40, "_=" * 50)]
    (tmp_path / "paper.tex").write_text(
        rf"\documentclass[{points}pt]{{article}}\usepackage[T1]{{fontenc}}"
        r"\usepackage{lmodern,booktabs,longtable}\begin{document}"
        f"\n{compare(results).format('latex', names)}\n{document(hard, [], 'latex')}\n"
        r"\end{document}",
        "utf-8",
    )
    command = [pdflatex, "-interaction=nonstopmode", "-no-shell-escape", "-draftmode", "paper"]
    for _ in range(2):  # labels and the widths of a longtable settle in the second run
        log = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout
    assert not re.findall(rb"Overfull \\hbox.*|multiply.defined|too large", log)
