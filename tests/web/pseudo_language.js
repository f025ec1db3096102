// Runs in every page of the walk in the pseudo-language. It tells `noteText` of all that is ever
// written for a player, and offers a way to try every control.

const SPOKEN = [
  "alt",
  "aria-description",
  "aria-label",
  "aria-roledescription",
  "aria-valuetext",
  "label",
  "placeholder",
  "title",
];
const NOT_OURS = "script, style, noscript, code, kbd, textarea, :is(article, article *)[lang=en], button[lang]";
const CONTROLS = "button, summary, [role=tab], input[type=checkbox], input[type=radio]";

const noted = new Set();

function note(text) {
  if (text && !noted.has(text)) noteText(text);
  noted.add(text);
}

function read(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.parentElement && !node.parentElement.closest(NOT_OURS)) note(node.data);
  } else if (node.nodeType === Node.ELEMENT_NODE && !node.closest(NOT_OURS)) {
    SPOKEN.forEach((name) => note(node.getAttribute(name)));
    node.childNodes.forEach(read);
  }
}

new MutationObserver((changes) => {
  for (const { type, target, addedNodes } of changes) {
    (type === "childList" ? addedNodes : [target]).forEach(read);
  }
}).observe(document, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: SPOKEN,
});

const { fillText } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
  note(text);
  fillText.call(this, text, ...rest);
};

/** Presses one control of each kind, also those that pressing brings up, but none in a dialog. */
window.tryControls = async () => {
  // For good, since a game that was asked for may be answered later, as the page is closed.
  const stay = (event) => event.destination.sameDocument || event.preventDefault();
  navigation.addEventListener("navigate", stay);
  const tried = new Set();
  const kindOf = (control) =>
    (control.ariaLabel ?? control.labels?.[0]?.textContent ?? control.textContent)
      .replace(/[A-Za-z\d]+/g, "")
      .trim();
  const next = () =>
    [...document.querySelectorAll(CONTROLS)].find(
      (control) => control.checkVisibility() && !control.disabled && !tried.has(kindOf(control)),
    );
  for (let control; (control = next());) {
    tried.add(kindOf(control));
    control.click();
    await new Promise(requestAnimationFrame);
    document.querySelectorAll("dialog[open]").forEach((dialog) => dialog.close());
  }
};
