"""Records as editors save them."""

import pytest

from referee import judge


def record(first, second):
    return f"Game: muggins\nPlayers: {first}, {second}\nRound\n{first}: 5–5\n"


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_unicode_with_or_without_a_mark(encoding, mark):
    verdict = judge((mark + "Пятница\n" + record("Вера", "李")).encode(encoding))
    assert (verdict.setup.players, verdict.match.totals) == (("Вера", "李"), (2, 0))
    assert verdict.code_page is None


@pytest.mark.parametrize(
    ("code_page", "names"),
    [
        ("windows-1252", ("Ivy", "Max")),
        ("windows-1252", ("Iñaki", "Mª Ángeles")),
        ("windows-1251", ("Лёша", "Max")),
        ("windows-1251", ("Ян", "Б")),
        ("windows-1250", ("Łukasz", "Małgorzata")),
    ],
)
def test_a_windows_code_page_is_told_from_the_words(code_page, names):
    verdict = judge(record(*names).encode(code_page))
    assert (verdict.setup.players, verdict.match.totals) == (names, (2, 0))
    assert verdict.code_page == code_page


@pytest.mark.parametrize(
    "names", ["Вера, Ян".encode("koi8-r"), "René, Max".encode("cp850"), "Вера, ".encode() + b"\xd0"]
)
def test_other_encodings_are_refused_at_their_line(names):
    problem = judge(b"Game: block\nPlayers: " + names).problem
    assert (problem.line, problem.code) == (2, "unknown-encoding")


def test_damage_in_a_title_or_comment_does_no_harm():
    verdict = judge(b"\x98\x81\n" + record("Вера", "Max").encode() + b"# \xff")
    assert (verdict.problem, verdict.setup.players) == (None, ("Вера", "Max"))


def test_utf_16_that_is_cut_short_is_judged_up_to_the_cut():
    verdict = judge((record("Ivy", "Max") + "Max: 5-0").encode("utf-16")[:-1])
    assert (verdict.problem.line, verdict.problem.code) == (5, "unknown-encoding")
    assert verdict.match.totals == (2, 0)
