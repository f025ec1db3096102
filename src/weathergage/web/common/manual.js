/** The manual's pages come written from the server, and need only the bar. */

import { siteHeader } from "./header.js";
import { startPage } from "./page.js";
import { find } from "./render.js";

startPage(siteHeader);

const contents = find(".contents");
const here = [...contents.querySelectorAll("a")].find(
  ({ pathname }) => pathname === location.pathname.replace(/\.md$/, ""),
);
here?.setAttribute("aria-current", "page");
// On a phone the contents are one line, which scrolls.
if (here) contents.scrollLeft = here.offsetLeft - contents.clientWidth / 3;

// What scrolls sideways must be within the keyboard's reach.
for (const wide of document.querySelectorAll("pre, table")) wide.setAttribute("tabindex", "0");
