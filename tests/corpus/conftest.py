import pytest


@pytest.fixture
def write(tmp_path):
    """Write text or bytes to a scratch file, and return its path."""

    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def xml():
    """Return a corpus of one word, with an instance for each context, from line 3 on."""

    def xml(*contexts, word="banda.n", lang="Spanish", sense=None):
        answer = "" if sense is None else f'<answer senseid="{sense}"/>'
        instances = "".join(
            f'<instance id="{word}.{number}">{answer}<context>{context}</context></instance>\n'
            for number, context in enumerate(contexts, 1)
        )
        return f'<corpus lang="{lang}">\n<lexelt item="{word}">\n{instances}</lexelt>\n</corpus>\n'

    return xml
