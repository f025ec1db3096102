from playwright.sync_api import expect

from tests.paperwork.pdfs import pages_of, words_of


def test_grids_are_printed_for_the_variant_that_is_chosen(phone):
    page = phone()
    page.goto("/")
    card = page.locator("#battleships")
    button = card.get_by_role("button", name="Print grids")
    card.get_by_text("Options").tap()
    card.get_by_label("Variant").select_option("custom")
    card.get_by_label("Ships’ lengths").fill("4 x")
    button.tap()
    expect(page.get_by_text("“x” is not a ship’s length").first).to_be_visible()
    card.get_by_label("Variant").select_option("french")
    with page.expect_download() as download:
        button.press("Enter")
    assert "Porte-avions" in words_of(pages_of(download.value.path().read_bytes()))
