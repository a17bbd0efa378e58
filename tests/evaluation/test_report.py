import os
import shutil
import subprocess
from base64 import b64decode

import lxml.html
import pytest

from nltk_senseval3_es import Instance, cross_validate, score
from nltk_senseval3_es.errors import MissingResourceError
from nltk_senseval3_es.evaluation import plots

MARKUP = "<img src=x onerror=alert(1)><script>document.title=1</script>"
WORD = r"$\bad{$<b>.n"


@pytest.fixture(scope="module")
def result():
    pytest.importorskip("matplotlib")
    pytest.importorskip("jinja2")
    pairs = ("toca", "<i>m"), ("roba", "c&amp;")
    cues = [(f"{cue} {n}", sense) for n in range(12) for cue, sense in pairs]
    cues.append(("toca mal", "c&amp;"))
    sentences = [(f"{MARKUP} la <head>banda</head> {cue}", sense) for cue, sense in cues]
    return cross_validate(
        [Instance.from_sentence(WORD, *s) for s in sentences], "sensefinder", folds=3
    )


@pytest.fixture(scope="module")
def report(result, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    result.write_report(path)
    return path


def test_the_page_holds_all_that_it_shows(report):
    page = lxml.html.parse(report).getroot()
    assert all(link.startswith(("data:", "#")) for _, _, link, _ in page.iterlinks())
    assert [image.get("alt") for image in page.iter("img")] == [
        *("Each word against its baseline", "Accuracy by round", "Accuracy by training size"),
        *("Precision against coverage", "Calibration"),
    ]
    pdfs = [b64decode(href.partition(",")[2]) for href in page.xpath("//a[@download]/@href")]
    assert [pdf[:4] for pdf in pdfs] == [b"%PDF"] * 5


def test_chromium_draws_the_plots_and_shows_corpus_text_as_text(report, tmp_path):
    chromium = shutil.which("chromium") or pytest.skip("needs Chromium on the PATH")
    # The page allows no script, so a frame around it reports what the browser made of it.
    probe = report.with_name("probe.html")
    probe.write_text(
        """<iframe src="report.html" width="1000" height="800" onload="
        const page = this.contentDocument, root = page.documentElement;
        document.getElementById('seen').textContent = [
          [...page.images].filter(image => image.naturalWidth > 100).length,
          page.images.length, page.scripts.length, root.scrollWidth <= root.clientWidth,
          page.querySelector('.line').textContent,
          page.querySelector('.matrix tbody').innerText.replace(/\\s+/g, ' ').trim(),
        ].join('|')"></iframe><pre id="seen"></pre>"""
    )
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync --dump-dom"
    flags += " --disable-background-networking --disable-component-update"
    flags += " --allow-file-access-from-files"
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += " --no-sandbox"
    command = [chromium, *flags.split(), f"--user-data-dir={tmp_path}", probe.as_uri()]
    dom = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout.decode()
    assert lxml.html.fromstring(dom).get_element_by_id("seen").text.split("|") == [
        *("5", "5", "0", "true"),
        f"{MARKUP} la banda toca mal",
        "c&amp; 12 1 <i>m 12",
    ]


def test_the_plot_shows_the_results_own_figures(result):
    recalls, baselines = plots.words_against_baseline([result]).axes[0].lines
    assert list(recalls.get_ydata()) == [100 * result.recall]
    assert list(baselines.get_ydata()) == [100 * result.baseline.recall]


def test_an_answer_file_gets_the_plots_that_it_can_and_the_same_bytes_again(result, tmp_path):
    (tmp_path / "key").write_text("w 1 a\nw 2 b\n")
    (tmp_path / "_answers").write_text("w 1 a/1\nw 2 a/1\n")
    for name in ("first.html", "second.html"):
        score(tmp_path / "_answers", tmp_path / "key").write_report(tmp_path / name)
    assert len(lxml.html.parse(tmp_path / "first.html").findall(".//img")) == 1
    assert (tmp_path / "first.html").read_bytes() == (tmp_path / "second.html").read_bytes()


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(plots, "find_spec", lambda name: None)
    with pytest.raises(MissingResourceError, match=r"pip install .*\[report\]"):
        plots.require_extra()
