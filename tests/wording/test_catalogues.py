"""Every catalogue is a whole translation of the source as it is. `scripts/translations` mends."""

import ast
import re
import runpy
import shutil
import subprocess
import sys
from io import StringIO
from pathlib import Path

import pytest
from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po

from referee.wording.catalogues import LANGUAGES, catalogue

ROOT = Path(__file__).parents[2]
TOOL = runpy.run_path(str(ROOT / "scripts" / "translations"))


@pytest.fixture(scope="module")
def template():
    return TOOL["extract"]()


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_catalogue_is_whole_and_up_to_date(language, template):
    faults = list(TOOL["faults"](TOOL["read"](language), template))
    assert not faults, "Run scripts/translations, then mend:\n" + "\n".join(faults)


def test_extraction_finds_every_message_in_the_python_source(template):
    """It can miss one, such as a call inside an f-string."""
    extracted = {one.id[0] if one.pluralizable else one.id for one in template}
    place = {"_": 0, "N_": 0, "ngettext": 0, "NP_": 1, "pgettext": 1}
    texts = [
        node.args[place[node.func.id]]
        for path in (ROOT / "referee").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in place
    ]
    assert not [text for text in texts if isinstance(text, ast.JoinedStr | ast.BinOp)]
    assert {text.value for text in texts if isinstance(text, ast.Constant)} <= extracted


SOUND = r"""
msgid ""
msgstr "Language: es\nPlural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "%(name)s passed"
msgstr "%(name)s pasó"

msgid "%(num)d tile"
msgid_plural "%(num)d tiles"
msgstr[0] "%(num)d ficha"
msgstr[1] "%(num)d fichas"
"""


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        ("%(name)s pasó", "", ["missing"]),
        ("passed", "has passed", ["missing", "stale"]),
        (" tiles", " dominoes", ["missing", "stale"]),
        ('msgid "%(name)', '#, fuzzy\nmsgid "%(name)', ["fuzzy"]),
        ('fichas"', 'fichas"\n\n#~ msgid "Gone"\n#~ msgstr "Ido"', ["obsolete"]),
        ('msgstr[1] "%(num)d fichas"', "", ["wrong plural forms"]),
        ("n != 1", "n > 1", ["wrong plural rule"]),
        ("%(name)s pasó", "%(nombre)s pasó", ["placeholders differ"]),
        ("%(name)s pasó", "%(name)d pasó", ["placeholders differ"]),
        ("%(num)d fichas", "%(num)d fichas, 100%", ["placeholders differ"]),
        ("pasó", "<b>pasó</b>", ["markup"]),
    ],
)
def test_each_kind_of_fault_is_found(old, new, found):
    source = Catalog()
    source.add("%(name)s passed")
    source.add(("%(num)d tile", "%(num)d tiles"))
    faults = TOOL["faults"](read_po(StringIO(SOUND.replace(old, new))), source)
    assert [fault.partition(":")[0] for fault in faults] == found


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("ru", {1: "кость", 2: "кости", 5: "костей", 11: "костей", 21: "кость", 24: "кости"}),
        ("es", {1: "ficha", 2: "fichas", 21: "fichas"}),
    ],
)
def test_plurals_follow_the_language(language, words):
    english = "Each player takes %(num)d tile.", "Each player takes %(num)d tiles."
    for number, word in words.items():
        assert catalogue(language).ngettext(*english, number).endswith(f" {word}.")


def test_russian_never_guesses_a_players_gender():
    past_tense = re.compile(r"%\((?:name|turn|next)\)s (?:не |уже )?\w+л[аи]?\b")
    assert not past_tense.findall((ROOT / "referee/translations/ru.po").read_text("utf-8"))


def test_the_script_starts_a_language_and_keeps_a_reworded_translation(tmp_path):
    for folder in ("scripts", "templates", "referee/translations"):
        (tmp_path / folder).mkdir(parents=True)
    script = shutil.copy(ROOT / "scripts" / "translations", tmp_path / "scripts")
    spanish = tmp_path / "referee/translations/es.po"
    spanish.write_text(SOUND, "utf-8")
    (tmp_path / "templates/page.html").write_text(
        "{% trans %}\n  {{ name }} has\n  passed\n{% endtrans %}"
    )
    done = subprocess.run([sys.executable, script, "pt"], capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "es.po: fuzzy: %(name)s has passed",
        "pt.po: missing: %(name)s has passed",
    ]
    assert "pasó" in spanish.read_text("utf-8")
    assert "ficha" not in spanish.read_text("utf-8")
