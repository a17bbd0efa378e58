import json
import os
import subprocess
import sys

from nltk_senseval3_es.cli import main


def test_a_new_process_loads_what_was_installed(fixtures, tmp_path, capsys):
    home = tmp_path / "nltk_data"
    assert main(["install", str(fixtures / "official"), "--nltk-data", str(home), "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out) == {"folder": str(home / "corpora" / "senseval3_es")}
    assert f"set NLTK_DATA={home}" in err
    code = "from nltk_senseval3_es import senseval3_es; print(len(senseval3_es.instances()))"
    environment = {**os.environ, "NLTK_DATA": str(home)}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"62"
