"""From a club's list to a PDF, in Chromium."""

import pdfplumber
from playwright.sync_api import expect

from tests.paperwork.support import CASES, read
from tests.web.kit.support import choose_book, downloaded, take_list, upload
from tests.web.support import assert_accessible

CLUB_BOOK = '[scale]\nknot = "10 mm"\n[guns]\n"20" = { damage = 21000, range = 90 }\n'


def test_a_list_is_read_printed_and_exported(phone):
    page = phone(locale="en-US")
    page.goto("/kit")
    upload(page, CASES / "german_excel.csv")
    expect(page.get_by_label("The list")).to_contain_text("Single mounts assumed")
    expect(page.get_by_label("The list")).to_contain_text("check accented names")
    page.get_by_role("button", name="Take 2 ships").click()
    expect(page.get_by_text("2 ships · 38,283 points")).to_be_visible()
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    page.get_by_label("Name of Möwe").fill("=金")
    with pdfplumber.open(downloaded(page, "Make the PDF")) as pdf:
        assert (pdf.pages[0].width, pdf.pages[0].height) == (612, 792)
        assert "La Argentina 23,034" in pdf.pages[0].extract_text()
        assert "Measuring sticks" in pdf.pages[2].extract_text()
    expect(page.get_by_text("金 (U+91D1)")).to_be_visible()
    exported = read(downloaded(page, "Export XLSX").read_bytes()).ships
    assert [ship.name for ship in exported] == ["La Argentina", "=金"]


def test_a_clubs_book_reaches_its_list_and_its_cards_and_is_remembered(desktop, tmp_path):
    (book := tmp_path / "club.toml").write_text(CLUB_BOOK)
    (wrong := tmp_path / "wrong.toml").write_text("[scale]\nknott = 1\n")
    (listed := tmp_path / "fleet.csv").write_text("Name,Tons,Speed,Guns\nTitan,90000,27,4x2 20in")
    page = desktop()
    page.goto("/kit")
    for name in ("Add ships", "Add Hood", "Done"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_label("Name of Hood")).to_be_visible()
    choose_book(page, wrong)
    expect(page.get_by_role("alert")).to_contain_text("scale.knott")
    choose_book(page, book)
    expect(page.get_by_label("Rule book")).to_have_value("club.toml")
    take_list(page, listed)
    expect(page.get_by_label("Name of Titan")).to_be_visible()

    page.reload()
    expect(page.get_by_label("Name of Titan")).to_be_visible()
    with pdfplumber.open(downloaded(page, "Make the PDF")) as pdf:
        assert '8 × 20" 90 in 21,000' in pdf.pages[0].extract_text()
        assert "A knot is 10 mm" in pdf.pages[1].extract_text()


def test_a_list_can_be_dropped(desktop):
    page = desktop()
    page.goto("/kit")
    carried = page.evaluate_handle(
        """(text) => {
          const carried = new DataTransfer();
          carried.items.add(new File([text], "ours.csv"));
          return carried;
        }""",
        "Name,Tons,Speed,Guns\nTitan,9000,27,4x2 6in",
    )
    zone = page.locator(".drop")
    zone.dispatch_event("dragover", {"dataTransfer": carried})
    expect(zone).to_have_class("drop over")
    zone.dispatch_event("drop", {"dataTransfer": carried})
    page.get_by_role("button", name="Take 1 ship").click()
    expect(page.get_by_text("1 ship read from ours.csv.")).to_be_visible()
    expect(page.get_by_label("Name of Titan")).to_be_visible()
    expect(zone).to_have_class("drop")
