/** A table on the clipboard, from a spreadsheet or a web page, as text with tabs between its cells. */

export const DITTO = "〃";
const BETWEEN_TABLES = "\x1d";
const ONE_FIGURE = /^[\d.,]+(?:\s\d{3})* ?\D{0,2}$/;
const MOST_COLUMNS = 256;
const UNSEEN =
  'script, comment, [hidden], [data-style*="display:none"], [data-style*="display: none"]';
// The browser would complain of each style, since the page allows none but its own.
const STYLE_SHEET = /<style\b[^]*?<\/style>/gi;

/** @param {DataTransfer} clipboard */
export function pastedText(clipboard) {
  // Its HTML is better than its plain text, which loses merged cells and the lines within a cell.
  const html = clipboard.getData("text/html").replace(STYLE_SHEET, "");
  const page = new DOMParser().parseFromString(
    html.replace(/\sstyle=/gi, " data-style="),
    "text/html",
  );
  for (const unseen of page.querySelectorAll(UNSEEN)) unseen.remove();
  const tables = [...page.querySelectorAll("table")].filter(holdsData);
  const outermost = tables.filter((one) => !tables.some((two) => two !== one && two.contains(one)));
  const texts = outermost.map((table) =>
    cellsOf(table)
      .map((cells) => Array.from(cells, quoted).join("\t"))
      .join("\n"),
  );
  return texts.join(BETWEEN_TABLES) || clipboard.getData("text/plain");
}

/** One with a longer table inside it only lays out the page. @param {HTMLTableElement} table */
function holdsData(table) {
  const inner = [...table.querySelectorAll("table")].map(({ rows }) => rows.length);
  return table.rows.length > 1 && table.rows.length >= Math.max(0, ...inner);
}

/**
 * As in a workbook, what is merged downwards holds for each row. Sideways, only a figure does.
 * @param {HTMLTableElement} table
 */
function cellsOf({ rows }) {
  /** @type {string[][]} */
  const grid = Array.from(rows, () => []);
  for (const [top, { cells }] of [...rows].entries()) {
    let column = 0;
    for (const cell of cells) {
      while (grid[top][column] !== undefined) column++;
      const text = textOf(cell)
        .replace(/\s*\n\s*/g, "\n")
        .trim();
      const [left, right] = [column, Math.min(column + cell.colSpan, MOST_COLUMNS)];
      for (; column < right; column++) {
        const own = column === left || ONE_FIGURE.test(text) ? text : "";
        for (const below of grid.slice(top, top + (cell.rowSpan || rows.length)))
          below[column] = below === grid[top] ? own : own && DITTO;
      }
    }
  }
  return grid;
}

/**
 * @param {Node} node
 * @returns {string}
 */
function textOf(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data.replace(/\s+/g, " ") : "";
  const inside = [...node.childNodes].map(textOf).join("");
  if (node.matches("br, p, div, li, tr")) return `\n${inside}${inside && "\n"}`;
  if (!node.matches("sup") || !/^\d+$/.test(inside)) return inside;
  // A raised figure would run into the one before it. It begins a fraction, or marks a footnote.
  return /^[/⁄]/.test(node.nextSibling?.textContent ?? "") ? ` ${inside}` : `[${inside}]`;
}

function quoted(text = "") {
  return `"${text.replaceAll('"', '""')}"`;
}
