"""Run the examples of a release's README and manual on today's code.

What they print may have changed, and the changelog says where. They must run without an error.
"""

import argparse
import contextlib
import doctest
import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
import traceback
import warnings
from pathlib import Path

import nltk_senseval3_es
from nltk_senseval3_es import sample, write_corpus, write_key
from nltk_senseval3_es.cli import main as senseval3_es

SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
BLOCK = re.compile(r"^```(pycon|python|console|sh)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def write_named_files(source: Path, data: Path) -> None:
    """Fill the working folder with small files under the names that the examples use."""
    instances = sample.instances()[::3]
    training, test = instances[::2], instances[1::2]
    for name in "training.xml", "a.xml", "corpus.xml":
        write_corpus(training, name)
    for name in "test.xml", "b.xml", "c.xml":
        write_corpus(test, name, answers=False)
    for name in "key", "ours.answers", "theirs.answers":
        write_key(test, name)
    write_key(training, "corpus.key")

    official = source / "corpora_fixtures" / "official"
    for name in "corpus", "FOLDER":
        shutil.copytree(official, name)
    shutil.copy(official / "MiniDir.xml", ".")
    Path(shutil.make_archive("SpanishLS", "gztar", official)).rename("SpanishLS.tgz")
    for name in "my_words.csv", "gato.csv":
        shutil.copy(source / "corpora_fixtures" / "own_words.csv", name)
    Path("news.txt").write_text("La banda tocó anoche.\n", encoding="utf-8")
    subprocess.run(["gzip", "-c", "news.txt"], stdout=Path("big.txt.gz").open("wb"), check=True)  # noqa: SIM115
    Path("RESOURCES").symlink_to(data / "wordnet-maps")
    Path("docs/images").mkdir(parents=True)
    Path("STEM.names").write_text("yes, no.\nwords: text.\n")
    for name in "STEM.data", "STEM.test":
        Path(name).write_text("good day, yes.\nbad day, no.\n")


def with_small_inputs(code: str) -> str:
    """Swap in the small encoder, a word that the sample has, and a scratch nltk_data."""
    code = code.replace("FacebookAI/xlm-roberta-large", SMALL_ENCODER)
    code = code.replace("features/corona", "features/banda.n")
    return re.sub(r"senseval3-es install \S+", r"\g<0> --nltk-data nltk_data", code)


def run_python(code: str, names: dict) -> None:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        exec(code, names)


def run_command(line: str) -> None:
    if re.search(r"[|<]", line):
        result = subprocess.run(line, shell=True, capture_output=True, text=True, check=False)
        status, messages = result.returncode, result.stderr
    else:  # in this process, which is quicker
        errors = io.StringIO()
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(errors):
            status = senseval3_es(line.split()[1:])
        messages = errors.getvalue()
    if status:
        raise RuntimeError(f"status {status}: {messages}")


def examples_of(page: Path) -> list[tuple[str, str]]:
    """Return a page's examples in order, each as ("python" or "command", its text)."""
    found = []
    for language, block in BLOCK.findall(with_small_inputs(page.read_text(encoding="utf-8"))):
        if language == "pycon":
            found += [("python", e.source) for e in doctest.DocTestParser().get_examples(block)]
        elif language == "python":
            found.append(("python", block))
        else:
            lines = (re.sub(r"^\$ |.* && |\s+#.*", "", line) for line in block.splitlines())
            found += [("command", line) for line in lines if "senseval3-es " in line]
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", type=Path, help="the release's source tree")
    parser.add_argument("data", type=Path, help="the folder of real corpora")
    args = parser.parse_args()
    source, data = args.source.resolve(), args.data.resolve()
    warnings.simplefilter("ignore")

    ran = failed = 0
    for page in [source / "README.md", *sorted((source / "docs").rglob("*.md"))]:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            write_named_files(source, data)
            # Some examples take the package's names as imported.
            names = {name: getattr(nltk_senseval3_es, name) for name in nltk_senseval3_es.__all__}
            for kind, text in examples_of(page):
                ran += 1
                try:
                    run_python(text, names) if kind == "python" else run_command(text)
                except Exception:
                    failed += 1
                    print(f"{page.relative_to(source)}: {text}\n{traceback.format_exc(-2)}")
            os.chdir(source)
    print(f"{ran - failed} of {ran} examples run")
    return 1 if failed or not ran else 0


if __name__ == "__main__":
    sys.exit(main())
