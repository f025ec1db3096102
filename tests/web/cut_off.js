// Lists the words on show that cannot all be read: those past the edge of the screen or of a box that
// clips them, those that spill from their button or cell, and those broken in two for want of room.
// A menu must be wide enough for each of its choices.
() => {
  const SLACK = 1.5;
  const faults = new Set();
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.add("the page scrolls sideways");

  function findFault(parent, rect) {
    for (let box = parent; box !== page; box = box.parentElement) {
      const { overflowX, display, position } = getComputedStyle(box);
      if (["auto", "scroll"].includes(overflowX) && !box.matches("dialog")) return null;
      const holds = overflowX !== "visible" || box.matches("button, .button, td, th");
      if (holds && display !== "contents") {
        const { left, right } = box.getBoundingClientRect();
        if (rect.left < left - SLACK || rect.right > right + SLACK) return "cut off";
      }
      if (position === "fixed") break;
    }
    return rect.left < -SLACK || rect.right > page.clientWidth + SLACK ? "off the screen" : null;
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (!parent.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (parent.closest("svg, code") || isForScreenReaders(parent)) continue;
    for (const word of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const isBroken = range.getClientRects().length > 1;
      const fault = isBroken ? "broken" : findFault(parent, range.getBoundingClientRect());
      if (fault && !(isBroken && getComputedStyle(parent).hyphens === "auto")) {
        faults.add(`${fault}: ${text.data.trim().slice(0, 60)}`);
      }
    }
  }
  for (const select of document.querySelectorAll("select")) {
    if (!select.checkVisibility()) continue;
    const loose = document.body.appendChild(select.cloneNode(true));
    loose.style.cssText = `position: fixed; width: auto; font: ${getComputedStyle(select).font}`;
    if (loose.offsetWidth > select.offsetWidth + SLACK)
      faults.add(`narrow: ${select.textContent.slice(0, 60)}`);
    loose.remove();
  }
  return [...faults];

  function isForScreenReaders(element) {
    if (element === page) return false;
    return (
      getComputedStyle(element).clipPath === "inset(50%)" ||
      isForScreenReaders(element.parentElement)
    );
  }
};
