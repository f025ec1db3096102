"""Fitting a battle to a club's room and its players, on the set-up page."""

import re

from playwright.sync_api import expect


def test_a_battle_is_fitted_to_the_room_and_the_players(phone):
    page = phone()
    page.goto("/kit?scenario=arctic-convoy")
    evening = page.locator("#evening")
    figures, alert = evening.locator(".room-figures"), evening.get_by_role("alert")
    length, width = (page.get_by_label(f"{each} of the room") for each in ("Length", "Width"))

    evening.get_by_text("Your room, models and tape").click()
    page.get_by_label("Your tape").select_option("cm")
    page.get_by_label("Scale of the models").select_option("600")
    length.fill("3,500")
    width.fill("2,2")
    width.press("Enter")
    expect(length).to_be_focused()
    expect(length).to_have_accessible_description(re.compile("could be read in two ways"))
    length.fill("3,5")
    length.press("Enter")
    expect(alert).to_contain_text("It would fit with 1:1200 models.")
    page.get_by_label("Scale of the models").select_option("")
    page.get_by_label("Their scale").fill("1/2000")
    page.get_by_role("button", name="Fit the room").dblclick()
    expect(figures).to_contain_text("2.2 m west to east, by 3.5 m")
    expect(figures).to_contain_text("A knot0.325 cm")

    evening.get_by_text("How many have come").click()
    evening.get_by_text("How the sides balance").click()
    share = page.get_by_role("button", name="Share out the ships")
    page.get_by_label("Who came").fill("Ann, Bo\n<b>Cy</b>")
    share.click()
    expect(evening).to_contain_text("Stood down to the reserve")
    expect(evening.get_by_role("row", name="Captains")).to_have_text("Captains21")
    page.get_by_label("Players", exact=True).fill("8")
    share.click()
    expect(evening).to_contain_text("The fleets are as they were.")
    expect(evening.get_by_role("row", name="ships arriving later")).to_contain_text("80")

    page.reload()
    evening.get_by_text("Your room, models and tape").click()
    expect(length).to_have_value("3.5 m")
    expect(page.get_by_label("Their scale")).to_have_value("1:2000")
