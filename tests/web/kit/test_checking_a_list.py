"""A ship list looked over and corrected before it is taken, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.kit.support import upload
from tests.web.support import assert_accessible

LISTED = """Ship,Displacement,Speed,Armament,Belt,Bunkers
Marten,800,28,"3 × 4 in guns, 2 × 18 in torpedo tubes",,150
Highflyer,9000,22,10x6,3–6 in,900
Cedar,tbd,30,,,
Alder,6000,31,9x6,76,1200
"""
WEB_PAGE = """<style>td { color: red }</style><table style="width: 100%">
<tr><th rowspan=2>Ship<th rowspan=2>Armament<th colspan=2>Armour (in)<th rowspan=2>Tons
    <th rowspan=2>Speed
<tr><th>Belt<th>Deck
<tr><td><a href=#>Alder</a><sup><a>[1]</a></sup>
    <td rowspan=2><ul><li>9 × 6<sup>2</sup><li>6 × 21 in torpedo tubes</ul>
    <td>2<sup>1</sup>⁄<sub>4</sub><td>1
    <td><span style="display:none">0006</span>6,000<td>31
<tr><td>&lt;b&gt;Birch<td colspan=2>2 in<td>6,100<td>30
</table>"""


@pytest.fixture
def checking(tmp_path):
    def checking(page, listed=LISTED):
        (file := tmp_path / "fleet.csv").write_text(listed, encoding="utf-8")
        page.goto("/kit")
        upload(page, file)
        expect(page.get_by_role("dialog", name="Check fleet.csv")).to_be_visible()
        return page

    return checking


def button(page, name):
    return page.get_by_role("button", name=name)


def correct(page, place, text):
    button(page, place).click()
    page.get_by_role("textbox", name=place).fill(text)
    page.keyboard.press("Enter")


def paste(page, contents):
    """Through the real clipboard, which treats HTML in ways of its own."""
    page.evaluate(
        """(contents) => addEventListener("copy", (event) => {
          event.preventDefault();
          for (const type in contents) event.clipboardData.setData(type, contents[type]);
        }, { once: true })""",
        contents,
    )
    page.get_by_label("Paste a table").focus()
    page.keyboard.press("Control+C")
    page.keyboard.press("Control+V")


def test_doubts_are_marked_on_their_cells_and_the_good_rows_can_be_taken(phone, checking):
    page = checking(phone())
    expect(page.get_by_label("What Displacement holds")).to_have_value("tons")
    expect(page.get_by_label("What Bunkers holds")).to_have_value("")
    expect(page.get_by_label("Unit of Belt")).to_contain_text("inches, unless written")
    expect(button(page, "Row 3, Belt")).to_have_accessible_description(
        "The greatest of a range is taken."
    )
    expect(page.get_by_text("Marten · 2,432 points")).to_contain_text("3 × 4″ · 2 tubes")
    for place in ("Row 4, Displacement", "Row 5, Belt", "Row 4, Displacement"):
        button(page, "Next fault").click()
        expect(button(page, place)).to_be_focused()
        expect(button(page, place)).to_be_in_viewport()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.get_by_text("0 ships · 0 points")).to_be_attached()
    button(page, "Take the 2 good ships").dblclick()
    expect(page.get_by_text("2 ships · 26,552 points")).to_be_visible()
    expect(page.get_by_text("2 rows were left out.")).to_be_visible()

    button(page, "Correct the rest").tap()
    button(page, "Row 4, Displacement").tap()
    page.keyboard.type("1200")
    button(page, "Take").tap()
    expect(page.get_by_text("3 ships · 27,752 points")).to_be_visible()
    expect(page.get_by_text("1 row was left out.")).to_be_visible()


def test_cells_are_edited_as_in_a_spreadsheet(desktop, checking):
    page = checking(desktop())
    button(page, "Row 2, Ship").dblclick()
    expect(page.get_by_role("textbox", name="Row 2, Ship")).to_be_focused()
    button(page, "Row 5, Belt").click()
    page.keyboard.type("3\n")
    page.keyboard.press("ArrowUp")
    page.keyboard.type("1.5\n")
    expect(button(page, "Row 4, Belt: 1.5")).to_be_focused()
    expect(page.get_by_text("Alder ·")).to_contain_text("belt 3″")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("Ignored: Bunkers.")


def test_an_edit_that_does_not_mend_its_row_is_shown_and_not_passed_by(desktop, checking):
    page = checking(desktop())
    held = []
    page.route("**/preview/upload", lambda route: held.append(route))
    button(page, "Row 4, Displacement").click()
    page.keyboard.type("lots")
    button(page, "Take").click()
    expect(page.locator(".list-review")).to_have_attribute("inert", "")
    while not held:
        page.wait_for_timeout(10)
    held[0].fallback()
    expect(page.get_by_text("'lots' is not a number.")).to_be_visible()
    expect(page.get_by_text("0 ships · 0 points")).to_be_attached()


def test_a_list_for_a_tally_outlasts_its_dialog(phone, tmp_path):
    (file := tmp_path / "fleet.csv").write_text(LISTED, encoding="utf-8")
    page = phone()
    page.goto("/tally")
    button(page, "Add ships to Blue").click()
    page.get_by_label("Your ship list").check()
    upload(page, file)
    correct(page, "Row 4, Displacement", "1200")
    expect(button(page, "Take the 3 good ships")).to_be_visible()
    page.keyboard.press("Escape")
    button(page, "Done").click()
    button(page, "Add ships to Red").click()
    page.get_by_label("Your ship list").check()
    button(page.get_by_role("dialog"), "Check it again").click()
    button(page, "Take the 3 good ships").click()
    expect(button(page, "Add all 3")).to_be_in_viewport()
    button(page, "Add all 3").click()
    expect(page.locator(".strength")).to_contain_text(["0 ships", "3 ships", "0 ships"])


def test_a_cell_and_a_column_are_corrected_and_outlast_closing_and_a_reload(desktop, checking):
    page = checking(desktop())
    correct(page, "Row 4, Displacement", "1,200")
    expect(page.get_by_text("Cedar · 1,200 points")).to_be_visible()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    page.keyboard.type("99")
    page.keyboard.press("Escape")
    expect(button(page, "Row 4, Speed: 30")).to_be_focused()
    page.keyboard.press("Escape")
    button(page, "Check it again").click()
    page.get_by_label("Unit of Belt").select_option("mm")
    page.reload()
    button(page, "Check it again").click()
    page.get_by_label("What Bunkers holds").select_option("mines")
    expect(page.get_by_text("Alder ·")).to_contain_text("belt 2.99″ · 1,200 mines")
    expect(page.get_by_text("Highflyer ·")).to_contain_text("belt 6″")
    button(page, "Take 4 ships").click()
    expect(page.get_by_label("Name of Cedar")).to_be_visible()


def test_a_correction_outlasts_a_lost_network(desktop, checking, lost_requests):
    page = checking(desktop())
    page.context.set_offline(True)
    correct(page, "Row 4, Displacement", "1200")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(button(page, "Take")).to_be_disabled()
    page.context.set_offline(False)
    button(page, "Try again").click()
    expect(button(page, "Take the 3 good ships")).to_be_enabled()
    page.context.set_offline(True)
    button(page, "Take").click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    button(page, "Take").click()
    expect(page.get_by_text("3 ships · 27,752 points")).to_be_visible()


def test_a_long_list_is_shown_by_pages_or_by_its_marked_rows(desktop, checking):
    rows = [f"S{number},{'many' if number == 110 else 900},30" for number in range(2, 130)]
    page = checking(desktop(), "\n".join(["Name,Tons,Speed", *rows]))
    expect(page.locator("tbody")).to_have_count(50)
    button(page, "Next fault").click()
    expect(button(page, "Row 110, Tons")).to_be_focused()
    expect(page.get_by_text("3 of 3")).to_be_visible()
    page.get_by_label("Only marked rows").check()
    correct(page, "Row 110, Tons", "950")
    expect(button(page, "Take 128 ships")).to_be_enabled()
    expect(page.locator("tbody")).to_have_count(1)


def test_cells_pasted_from_a_spreadsheet_with_no_headings(desktop):
    page = desktop()
    page.goto("/kit")
    paste(page, {"text/plain": "Möwe\t4,400\t27.5\r\nAlder\t6,000\t31\r\n"})
    expect(button(page, "Take 0 ships")).to_be_disabled()
    for number, meaning in enumerate(["name", "tons", "speed"], 1):
        page.get_by_label(f"What Column {number} holds").select_option(meaning)
    button(page, "Take 2 ships").click()
    expect(page.get_by_label("Name of Möwe")).to_be_visible()


def test_a_table_pasted_from_a_web_page(desktop):
    page = desktop()
    page.goto("/kit")
    other = "<table><tr><th>Ship<th>Crew<th>Year<tr><td>Cedar<td>650<td>39</table>"
    paste(page, {"text/html": WEB_PAGE + other, "text/plain": "Ship Armament"})
    expect(button(page, "Take 2 ships")).to_be_visible()
    expect(page.get_by_text("has no column for Tons or Speed")).to_be_visible()
    expect(page.get_by_text("Alder ·")).to_contain_text(
        "6,000 tons · 31 knots · 9 × 6″ · 6 tubes · belt 2.25″ · deck 1″"
    )
    expect(page.get_by_text("<b>Birch ·")).to_contain_text("9 × 6″ · 6 tubes · belt 2″ · deck 2″")
