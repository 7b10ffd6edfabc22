"""A whole evening: one phone starts, one joins by QR code and one watches."""

import random
import re

from playwright.sync_api import expect

from referee.engine.entries import Play
from tests.support.simulate import Table, usual_setup


def race(play, first, second):
    """Both phones tap the same play on the same revision. The second one's request is held up."""
    held = []
    second.page.route("**/lay?*", lambda route: held.append(route))
    second.ready()
    second.page.locator(f".pad [value^='{halves(play)}']").first.tap()
    expect(second.page.locator("#screen[data-waiting] .pressed")).to_be_visible()
    first.log(play)
    revision = first.revision
    held[0].continue_()
    second.page.unroute("**/lay?*")
    expect(second.page.locator("#notice")).to_contain_text("Already logged")
    assert second.revision == revision


def halves(play):
    (number,) = set(play.tile) & set(play.on)
    return f"{number}-{play.tile.other_half(number)}"


def undo_and_log_again(play, first, second):
    first.log(play)
    second.catch_up(first)
    second.tap(".undo")
    expect(first.page.locator("#ruling")).to_contain_text(re.compile(f"Undone: .* {play.tile}"))
    first.log(play)


def restart(server, phones):
    server.kill()
    for phone in phones:
        expect(phone.page.locator("#offline")).to_be_visible()
    server.start()
    for phone in phones:
        expect(phone.page.locator("#offline")).to_be_hidden()


def play_to_the_end(table, phones, server):
    """The two loggers take turns. The totals expected are the simulator's, not the engine's."""
    loggers, plays = list(phones[:2]), 0
    while not table.tally.winners:
        for entry in table.round():
            loggers.reverse()
            logger, other = loggers
            logger.catch_up(other)
            joins = isinstance(entry, Play) and entry.on is not None
            plays += joins
            if joins and plays == 2:
                race(entry, logger, other)
            elif joins and plays == 4:
                undo_and_log_again(entry, logger, other)
            else:
                logger.log(entry)
            if joins and plays == 6:
                restart(server, phones)
        logger.show_hands(table.hands)
        for phone in phones:
            phone.catch_up(logger)
            phone.expect_totals(*table.tally.totals)


def test_muggins_then_team_goat_to_the_end(new_phone, server):
    muggins, goat = usual_setup("muggins", 4, teams="yes"), usual_setup("team-goat")
    host = new_phone().start("muggins", muggins.players, teams="yes")
    phones = [host, new_phone().join(host, "Bo"), new_phone().join(host, watch=True)]
    assert host.page.evaluate("isSecureContext") is False
    for phone in phones:
        phone.page.evaluate("window.neverReloaded = true")

    play_to_the_end(Table(muggins, random.Random(1)), phones, server)
    for phone in phones:
        expect(phone.page.locator("#outcome")).to_contain_text("win!")

    host.press("Another game")
    host.page.locator("a[href$='/team-goat']").first.click()
    host.page.locator("#start").click()
    for phone in phones:
        expect(phone.page.locator("#ruling")).to_have_text("Team Goat, round 1")

    table = Table(goat, random.Random(2))
    play_to_the_end(table, phones, server)
    goats = "Bo + Di" if table.tally.totals[1] > table.tally.totals[0] else "Ana + Cy"
    for phone in phones:
        expect(phone.page.locator("#outcome")).to_contain_text(f"{goats} are the goats")
    assert all(phone.page.evaluate("window.neverReloaded") for phone in phones[1:])
