"""The patching that every page relies on, in a real browser."""

import pytest
from playwright.sync_api import expect

ATTRIBUTES = """Object.fromEntries(
    [...document.querySelector("p").attributes].map(({ name, value }) => [name, value]))"""


@pytest.fixture
def draw(desktop):
    """Mounts a view, which is written in terms of `h` and of the global `state`."""
    page = desktop()
    page.goto("/manual/battleships")

    def draw(state, view):
        page.evaluate(
            f"""async (state) => {{
                const script = document.querySelector("script[type=module]").src;
                const {{ h, mount, redraw }} = await import(new URL("render.js", script));
                window.state = state;
                window.change = (changes) => (Object.assign(state, changes), redraw());
                document.body.replaceChildren();
                mount(document.body, () => {view});
            }}""",
            state,
        )
        return page

    return draw


def test_a_box_keeps_its_focus_and_its_text_as_things_come_and_go_around_it(draw):
    page = draw(
        {"warning": None, "rows": ["a"], "range": 0},
        """[
            state.warning && h("input", { disabled: true }),
            state.rows.map((row) => h("input", { disabled: true, value: row })),
            h("input", { id: "range", value: state.range,
                         oninput: ({ target }) => (state.range = Number(target.value)) }),
        ]""",
    )
    box = page.locator("#range")
    box.fill("4")
    page.keyboard.type(".")
    page.evaluate("change({ warning: true, rows: ['a', 'b', 'c'] })")
    page.keyboard.type("0")
    expect(box).to_have_value("4.0")
    page.evaluate("change({ range: 7 })")
    expect(box).to_have_value("7")
    expect(box).to_be_focused()


def test_keyed_elements_stay_themselves_and_are_cleaned_up_once_gone(draw):
    page = draw(
        {"ships": ["Ajax", "Exeter", "Achilles"], "gone": []},
        """state.ships.map((key) => h("p", { key }, h("b", {
            attach: (element) => ((element.title = key), () => state.gone.push(key)) }, key)))""",
    )
    page.evaluate("change({ ships: ['Achilles', 'Ajax', 'Ajax'] })")
    drawn = page.locator("b").evaluate_all("all => all.map((b) => [b.title, b.textContent])")
    assert drawn == [["Achilles"] * 2, ["Ajax"] * 2, ["Ajax"] * 2]
    assert page.evaluate("state.gone") == ["Exeter"]


def test_a_tick_follows_the_state_even_when_a_click_redraws_first(draw):
    page = draw(
        {"ticked": False, "allowed": True},
        """h("div", { onclick() {} }, h("input", { type: "checkbox", checked: state.ticked,
            onchange: ({ target }) => state.allowed && (state.ticked = target.checked) }))""",
    )
    box = page.get_by_role("checkbox")
    box.click()
    assert page.evaluate("state.ticked") is True
    page.evaluate("change({ allowed: false })")
    box.click()
    expect(box).to_be_checked()


def test_what_is_no_longer_described_is_taken_off(draw):
    page = draw(
        {"given": {"title": "x", "hidden": True, "class": {"b": 1}, "style": {"--n": 0}}},
        """h("p.a", state.given, "<i>text</i>")""",
    )
    assert page.evaluate(ATTRIBUTES) == {
        "title": "x",
        "hidden": "",
        "class": "a b",
        "style": "--n: 0;",
    }
    page.evaluate("change({ given: {} })")
    assert page.evaluate(ATTRIBUTES) == {"class": "a", "style": ""}
    expect(page.locator("p")).to_have_text("<i>text</i>")


@pytest.mark.parametrize("order", ["bcda", "dabc", "cbad"])
def test_a_list_is_put_in_another_order_around_whatever_has_the_focus(draw, order):
    page = draw({"rows": "abcd"}, '[...state.rows].map((key) => h("button", { key }, key))')
    for focused in "abcd":
        page.get_by_text(focused).focus()
        for rows in (order, "abcd"):
            page.evaluate("(rows) => change({ rows })", rows)
            expect(page.locator("body")).to_have_text(rows)
            expect(page.get_by_text(focused)).to_be_focused()


def test_the_second_half_of_a_double_tap_misses_what_the_first_brought_up(phone):
    page = phone()
    page.clock.install(time=0)
    page.goto("/manual/battleships")
    page.evaluate(
        """async () => {
            const script = document.querySelector("script[type=module]").src;
            const { h, mount } = await import(new URL("render.js", script));
            const { clickShield, watchClicks } = await import(new URL("clicks.js", script));
            let skipped = false;
            window.touches = 0;
            const style = { width: "200px", height: "200px" };
            document.body.replaceChildren();
            watchClicks();
            mount(document.body, () => [
                skipped
                    ? h("div", { style, onpointerdown: () => touches++ }, "Floor")
                    : h("button", { style, onclick: () => (skipped = true) }, "Skip"),
                clickShield(),
            ]);
        }"""
    )
    page.clock.pause_at(3600)
    page.touchscreen.tap(100, 100)
    expect(page.get_by_text("Floor")).to_be_visible()
    page.touchscreen.tap(104, 97)
    assert page.evaluate("touches") == 0
    page.touchscreen.tap(150, 150)
    page.clock.run_for(1000)
    page.touchscreen.tap(100, 100)
    assert page.evaluate("touches") == 2
