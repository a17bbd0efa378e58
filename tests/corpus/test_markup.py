"""The habits of the tasks' XML, the ways people save it, and the files that are refused."""

import gzip
import unicodedata

import pytest

from nltk_senseval3_es import files
from nltk_senseval3_es.corpus import open_corpus, read_dictionary
from nltk_senseval3_es.errors import InputError

HEAD = "la <head>banda</head>"


@pytest.fixture
def read(write, xml):
    def read(context, **options):
        (instance,) = open_corpus(write("a.xml", xml(context, **options))).instances()
        return instance

    return read


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a &mdash; &ntilde; &lt; &amp;", "a — ñ < &"),
        ("&bquo;sí&equo;", "&bquo;sí&equo;"),
        ("AT&T y R & B &frac12 ;", "AT&T y R & B &frac12 ;"),
        ("&#241; &#xF1; n&#771; &#147;", "ñ ñ ñ “"),
        ("&amp;mdash; &#xD800;", "&mdash; &#xD800;"),
        ("to\x08có\x0cayer&#1;", "tocó ayer"),
        ("<![CDATA[a &amp; <b>]]>", "a &amp; <b>"),
        ("mú<!-- R&B -->sica <i>en</i> vivo", "música en vivo"),
        ("uno<s/>dos", "uno dos"),
    ],
)
def test_text_is_read_exactly(read, written, meant):
    assert read(f"{HEAD} {written}").text == f"la banda {meant}"


def test_a_head_is_always_one_token(read):
    instance = read("super<head> a cambio </head>zo")
    assert [form for form, _ in instance.context] == ["super", "a cambio", "zo"]
    assert instance.tokens[instance.position].span == (6, 14)


def test_satellites_and_further_heads(read):
    instance = read('<sat id="s">se</sat> <head sats="s">dio</head> y <head>dio</head> cuenta')
    assert (instance.text, instance.position) == ("se dio y dio cuenta", 1)
    assert instance.passage.marks == (("sat", 0, 2), ("head", 9, 12))


def test_parts_may_be_empty_and_bound_sentences(read):
    instance = read(f"<previous>sin punto</previous><target>{HEAD}</target><following/>")
    assert instance.parts == ("sin punto", "la banda", "")
    assert instance.sentence == range(2, 4)


@pytest.mark.parametrize(
    ("senseid", "senses"),
    [("", ()), ("1/3", ("1", "3")), ("de música", ("de música",)), ("y/o", ("y/o",))],
)
def test_senses(read, senseid, senses):
    assert read(HEAD, sense=senseid).senses == senses


@pytest.mark.parametrize(("word", "pos"), [("bien.r", "r"), ("bien-j", "j"), ("bien", None)])
def test_other_suffixes(read, word, pos):
    instance = read("<head>bien</head>", word=word)
    assert (instance.lemma, instance.pos) == ("bien", pos)


def test_the_attributes_of_the_dtd(write, xml):
    text = xml(HEAD, word="banda").replace('.1"', '.1" docsrc="efe" topic="ocio"')
    (instance,) = open_corpus(write("a.xml", text.replace(" item", ' pos="n" item'))).instances()
    assert (instance.pos, instance.docsrc, instance.categories) == (
        "n",
        "efe",
        (("topic", "ocio"),),
    )


def test_a_language_that_no_lemmatiser_knows(write, xml):
    corpus = open_corpus(write("a.xml", xml("<head>Kanalean</head> zehar", lang="Basque")))
    assert (corpus.lang, corpus.instances()[0].tokens.lemmas) == ("eu", ["kanal", "zehar"])
    assert any("prefixes" in note for note in corpus.notes)


def test_the_language_given_wins(write, xml):
    assert open_corpus(write("a.xml", xml(HEAD)), lang="Catalan").lang == "ca"


def test_a_language_not_stated_is_guessed_aloud(write, xml):
    text = xml("the <head>band</head> played until midnight").replace(' lang="Spanish"', "")
    corpus = open_corpus(write("a.xml", text))
    assert corpus.lang == "en" and "--lang" in corpus.notes[0]


LA = '<w frm="La" lem="el" pos="DA0FS0"/>'
BANDA = '<w frm="banda" lem="banda" pos="NCFS000" head="yes"/>'
RAW = "La <head>banda</head>"


@pytest.mark.parametrize(
    "context",
    [
        LA + BANDA,
        f"<previous>{LA}</previous><target>{BANDA}</target><following/>",
        f"{RAW}\n{LA}{BANDA}",
        f"<target>{RAW}{LA}{BANDA}</target>",
        f"<previous>La</previous><target><head>banda</head></target>{LA}{BANDA}",
        f"{RAW}<target>{LA}{BANDA}</target>",
        LA + '<head><w frm="banda" lem="banda" pos="NCFS000"/></head>',
    ],
)
def test_tagged_layouts(read, context):
    instance = read(context)
    assert instance.context == [("La", "DA0FS0"), ("banda", "NCFS000")]
    assert (instance.position, instance.tokens.lemmas) == (1, ["el", "banda"])
    assert (instance.analysis, instance.tokens[1].span) == ("file", (3, 8))


def test_a_part_without_tokens_is_kept(read):
    instance = read(f"<previous>Sonó.</previous><target>{LA}{BANDA}</target>")
    assert instance.context[:3] == [("Sonó", None), (".", None), ("La", "DA0FS0")]


def test_a_files_own_tags_win_over_a_named_analysis(write, xml):
    corpus = open_corpus(write("a.xml", xml(LA + BANDA)), analysis="eagles")
    assert corpus.tagged_words() == [("La", "DA0FS0"), ("banda", "NCFS000")]


SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "windows": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: f"\n\n{text}\n\n".encode(),
    "gzip": lambda text: gzip.compress(text.encode()),
}


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_however_it_was_saved(write, xml, save):
    context = "“Su” <head>corazón</head>\ncostó 5 €, ¿no?"
    text = '<?xml version="1.0" encoding="ISO-8859-1"?>\n' + xml(context, word="corazón.n")
    corpus = open_corpus(
        write("a.xml", save(text)),
        key=write("gold", save("corazón.n\tcorazón.n.1\tórgano \n")),
        dictionary=write("senses", save("corazón#NCMS#órgano#Víscera: late#SIN:?#?#\n")),
    )
    (instance,) = corpus.instances()
    assert (instance.word, instance.senses) == ("corazón.n", ("órgano",))
    assert instance.text == "“Su” corazón\ncostó 5 €, ¿no?"
    assert corpus.senses("corazón.n")[0].definition == "Víscera"


def test_a_dtd_is_never_opened(write, xml):
    dtd = write("sample.dtd", '<!ENTITY secret "leaked"> not even a DTD')
    text = f'<!DOCTYPE corpus SYSTEM "{dtd}">\n' + xml(f"{HEAD} &secret;")
    assert open_corpus(write("a.xml", text)).instances()[0].text == "la banda &secret;"


@pytest.mark.parametrize("value", ['"ja ja"', 'SYSTEM "other.txt"'])
def test_entities_are_never_expanded(write, xml, value):
    text = f"<!DOCTYPE corpus [\n<!ENTITY e {value}>\n]>\n" + xml(f"{HEAD} &e;")
    with pytest.raises(InputError, match=r"a\.xml, line 2: entities are never expanded"):
        open_corpus(write("a.xml", text))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("</lexelt>\n</corpus>\n", "", "line 4: .*truncated"),
        ("dos</head>", "dos</haed>", "line 4: malformed XML"),
        ("<head>dos</head>", "dos", "line 4: instance 'banda.n.2' has no <head>"),
        ("<head>dos</head>", "dos <head> </head>", "line 4: .*has no <head>"),
        ("<head>dos</head>", '<w lem="dos" head="yes"/>', "line 4: .*without a form"),
        ("banda.n.2", "banda.n.1", "line 4: the id 'banda.n.1' was already used on line 3"),
        (' id="banda.n.2"', "", "line 4: <instance> has no id"),
        ("</lexelt>", "<instanse><context/></instanse></lexelt>", "line 5: a <context> outside"),
        (' item="banda.n"', "", "line 2: <lexelt> has no item"),
        ("<context><head>dos</head></context>", "", "line 4: .*has 0 <context>"),
        ("dos</head>", "dos</head>" + " a" * 100_000, "line 4: .*over 100,000 tokens"),
        ("dos</head>", "dos</head>" + ",a" * 50_000, "line 4: .*over 100,000 tokens"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals_name_the_file_and_the_line(write, xml, old, new, message):
    path = write("a.xml", xml(HEAD, "<head>dos</head>").replace(old, new))
    with pytest.raises(InputError, match=rf"a\.xml, {message}"):
        open_corpus(path)


def test_a_context_at_the_limit_is_read(read):
    assert len(read("<head>a</head>" + " a" * 99_999).context) == 100_000


@pytest.mark.parametrize("megabytes", [12, 40])
def test_a_huge_context_is_refused(write, xml, megabytes):
    text = xml(HEAD + " a" * (megabytes * 2**19))
    with pytest.raises(InputError, match=r"a\.xml\.gz, line \d+: .*100,000 tokens"):
        open_corpus(write("a.xml.gz", gzip.compress(text.encode(), 1)))


@pytest.mark.parametrize(
    "content",
    ["", "banda.n banda.n.1 1\n", "<html><p>hola</p></html>", '<lexelt><sense id="a.1"/></lexelt>'],
)
def test_the_wrong_kind_of_file(write, content):
    with pytest.raises(InputError, match=r"a\.xml, line 1: "):
        open_corpus(write("a.xml", content))


def test_a_corpus_is_no_dictionary_and_no_key(write, xml):
    path = write("a.xml", xml(HEAD))
    with pytest.raises(InputError, match="line 1: no senses"):
        read_dictionary(path)
    with pytest.raises(InputError, match="line 1: this is XML"):
        open_corpus(path, key=path)


def test_a_missing_file_and_a_cut_gzip(write, xml, tmp_path):
    with pytest.raises(InputError, match=r"absent\.xml: No such file"):
        open_corpus(tmp_path / "absent.xml")
    with pytest.raises(InputError, match="cut short"):
        open_corpus(write("a.xml.gz", gzip.compress(xml(HEAD).encode())[:-20]))


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_limit_on_size_counts_bytes_after_decompression(write, monkeypatch, pack):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    assert files.read_text(write("fits", pack(b"a" * 1000))) == "a" * 1000
    with pytest.raises(InputError, match="large: over 2 GiB"):
        files.read_text(write("large", pack(b"a" * 1001)))
