"""The table with no finger and no mouse."""

import pytest
from playwright.sync_api import expect

from tests.support import screens

# A hidden radio button or checkbox shows its focus on its label.
FOCUS_SHOWS = """() => {
    const focused = document.querySelector("#screen :focus-visible, dialog :focus-visible");
    return [focused, ...(focused?.labels ?? [])].some((shown) => {
        const style = shown && getComputedStyle(shown);
        return style && style.outlineStyle === "solid" && style.opacity !== "0";
    });
}"""


@pytest.fixture
def desk(new_phone):
    return new_phone(is_mobile=False, has_touch=False)


def tab_to(desk, selector):
    for _ in range(80):
        if desk.page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            assert desk.page.evaluate(FOCUS_SHOWS)
            return
        desk.page.keyboard.press("Tab")
    pytest.fail(f"Tab never reached {selector}")


def use(desk, selector, key="Enter"):
    tab_to(desk, selector)
    desk.ready()
    desk.page.keyboard.press(key)
    expect(desk.page.locator("#screen[data-waiting]")).to_have_count(0)
    assert desk.page.evaluate(FOCUS_SHOWS), f"focus was lost after {selector}"


def test_a_round_its_hands_and_an_undo(desk):
    desk.load(screens.head("block", 3, "hand=2"))
    use(desk, ".who [value='0']")
    expect(desk.page.locator("#lead")).to_be_visible()
    use(desk, "#lead [value='6-6']")
    use(desk, ".pad [value^='6-5']", "Space")
    use(desk, ".pad [value^='5-1']")
    use(desk, ".undo")
    expect(desk.page.locator(".undo")).to_be_focused()
    use(desk, ".pad [value^='5-4']")
    use(desk, ".pad [value^='4-3']")

    use(desk, "#hand [value='2-1']", "Space")
    use(desk, "[form=hand]")
    use(desk, "#typed", "Space")
    tab_to(desk, "[name=points]")
    desk.page.keyboard.type("5+2")
    use(desk, "[name=points]")
    desk.expect_totals(3 + 7, 0, 0)
    use(desk, "[formaction=next-round]")
    expect(desk.page.locator("#ruling")).to_have_text("Block, round 2")


def test_focus_stays_on_its_tile_when_another_phone_logs(desk, new_phone):
    other = new_phone().join(desk.load(screens.head("block") + "Ana: 6-6\nBo: 6-3"))
    tab_to(desk, ".pad [value^='6-1']")
    other.tap(".pad [value^='3-2']")
    desk.catch_up(other)
    expect(desk.page.locator(".pad [value^='6-1']")).to_be_focused()
    other.tap(".pad [value^='6-1']")
    desk.catch_up(other)
    expect(desk.page.locator(".turn h2")).to_be_focused()
    assert desk.page.evaluate(FOCUS_SHOWS)


@pytest.mark.parametrize(
    ("record", "opener"),
    [(screens.TWO_FIVES, ".pad [value^='5-3']"), (screens.DOUBLES, "[hx-get=doubles]")],
    ids=["which end", "another double"],
)
def test_the_second_tap_holds_the_keyboard_until_escape_or_an_answer(desk, record, opener):
    page, before = desk.load(record).page, desk.revision
    use(desk, opener)
    expect(page.locator(".choice :focus")).to_have_count(1)
    for _ in range(8):
        page.keyboard.press("Tab")
        assert page.locator("#screen :focus:not(.choice *)").count() == 0
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(opener)).to_be_focused()
    assert desk.revision == before

    use(desk, opener)
    use(desk, ".choice [name=tile]")
    assert desk.revision == before + 1
    tab_to(desk, "#menu")


def test_escape_closes_the_menu_and_goes_back_to_its_button(desk):
    with desk.load(screens.LEAD).delaying("**/menu"):
        use(desk, "#menu")
        tab_to(desk, "#ruling")
    expect(desk.page.locator(".menu")).to_be_visible()
    tab_to(desk, ".menu a")
    desk.page.keyboard.press("Escape")
    expect(desk.page.locator("#menu")).to_be_focused()
