"""Somebody at a browser that selenium drives, who clicks, types and looks."""

import json

from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.servers import PATIENCE

NOT_YET = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
)
FIND = """const [selector, name] = arguments;
const isLabel = (element) => element.localName === "label";
const namesOf = (element) =>
  [element.ariaLabel, element.textContent, isLabel(element) && element.firstChild.textContent];
return [...document.querySelectorAll(selector)].find((element) =>
  element.getClientRects().length && !element.matches(":disabled, [aria-disabled=true]") &&
  (!name || namesOf(element).some((each) => each && each.trim() === name)));"""


class Visitor:
    def __init__(self, browser, url):
        self.driver, self._photograph = browser
        self.url = url

    def open(self, path):
        self.driver.get(self.url + path)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, PATIENCE, 0.1, NOT_YET)
        return waiting.until(lambda _: condition(), f"Gave up waiting for {what}")

    def find(self, selector, name=""):
        """The first that is shown and enabled, once there is one."""
        return self.until(lambda: self.run(FIND, selector, name), f"{selector} {name}")

    def wait_until_gone(self, selector):
        self.until(lambda: not self.run(FIND, selector, ""), f"{selector} to go")

    def read(self, selector, words):
        self.until(lambda: words in self.find(selector).get_property("textContent"), words)

    def click(self, selector, name=""):
        def click():
            element = self.find(selector, name)
            self.run("arguments[0].scrollIntoView({block: 'center'})", element)
            element.click()
            return True

        self.until(click, f"a click on {selector} {name}")

    def press(self, *names, within=""):
        for name in names:
            self.click(f"{within} :is(button, a)", name)

    def field(self, label):
        named = self.find("label, input, select", label)
        return self.run("return arguments[0].control ?? arguments[0]", named)

    def fill(self, label, text):
        field = self.field(label)
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(str(text), Keys.TAB)

    def choose(self, label, option):
        Select(self.field(label)).select_by_visible_text(option)

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def click_at(self, x, y):
        actions = ActionChains(self.driver)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def drop_file(self, name, text):
        drop = """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[1]], arguments[0]));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));"""
        self.run(drop, name, text)

    def attributes(self, selector, name):
        self.find(selector)
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return [element.get_dom_attribute(name) for element in found]

    def look_at(self, selector):
        """Its pixels, as they are on the screen."""
        box = self.run("return arguments[0].getBoundingClientRect().toJSON()", self.find(selector))
        window = self._photograph().convert("RGB")
        return window.crop([round(box[edge]) for edge in ("left", "top", "right", "bottom")])

    def take_errors(self):
        """What scripts have thrown, and the policy has blocked, since this was last asked."""
        take = "const {errors} = sessionStorage; delete sessionStorage.errors; return errors"
        return json.loads(self.run(take) or "[]")
