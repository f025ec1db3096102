/** The record: its chief figures, results against each kind of opponent, and past games. */

import { gameInfo } from "../common/games.js";
import { t, tn } from "../common/messages.js";
import { attempt } from "../common/notices.js";
import { sum } from "../common/numbers.js";
import { h } from "../common/render.js";
import { tenths } from "../pratt/words.js";
import { ratingText } from "../strangers/words.js";
import { rangeChart } from "./range-chart.js";
import { section } from "./section.js";
import { dateOf, opponentName, resultName } from "./words.js";

/** @import { ServerInfo } from "../common/api.js" */
/** @import { Count, PastGame, PlayerRecord, Totals } from "./record.js" */

const NOTHING_YET = "–";

/**
 * @param {PlayerRecord} record
 * @param {ServerInfo} server
 */
export function recordSections(record, server) {
  const { totals } = record;
  const isRated = server.strangers || totals.ratings.battleships;
  const games = Object.keys(server.levels);
  const played = games.filter((game) => countGames(totals.results, { game }) > 0);
  return [
    h("dl.figures", wins(totals), shots(totals), isRated && rating(totals)),
    totals.unreckoned > 0 &&
      h(
        "p.soft",
        { role: "status" },
        tn(
          "Working out the figures of {count} more game…",
          "Working out the figures of {count} more games…",
          totals.unreckoned,
        ),
      ),
    h(
      "div.pair",
      section(
        "results",
        t("Results"),
        (played.length ? played : games).map((game) => resultsTable(game, totals.results, server)),
      ),
      section("range-error", t("Range error in Pratt’s wargame"), rangeChart(totals.battles)),
    ),
  ];
}

/**
 * @param {Count[]} counts
 * @param {Partial<Count>} which
 */
function countGames(counts, which) {
  const wanted = /** @type {[keyof Count, unknown][]} */ (Object.entries(which));
  const matching = counts.filter((count) => wanted.every(([key, value]) => count[key] === value));
  return sum(matching, ({ games }) => games);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {string[]} notes
 */
function figure(name, value, ...notes) {
  return h("div.card", h("dt.eyebrow", name), h("dd.value", value), h("dd.soft", notes.join(" ")));
}

/** @param {Totals} totals */
function wins({ results }) {
  const [won, all] = [countGames(results, { result: "won" }), countGames(results, {})];
  return figure(
    t("Games won"),
    t("{won} of {all}", { won, all }),
    t("Hot-seat games and tallies are not counted."),
  );
}

/** @param {Totals} totals */
function shots({ shots, results, games_in_figures }) {
  if (!shots) {
    const hint = t("Sink a whole fleet in classic Battleships.");
    return figure(t("Mean shots"), NOTHING_YET, hint);
  }
  const notes = [
    tn(
      "In the one game of classic Battleships in which you sank the whole fleet.",
      "In the {count} games of classic Battleships in which you sank the whole fleet.",
      shots.games,
    ),
    t("Your fewest: {fewest}.", { fewest: shots.fewest }),
  ];
  if (countGames(results, {}) > games_in_figures) {
    notes.push(
      tn(
        "Only your last {count} game counts.",
        "Only your last {count} games count.",
        games_in_figures,
      ),
    );
  }
  return figure(t("Mean shots"), tenths(shots.mean), ...notes);
}

/** @param {Totals} totals */
function rating({ ratings: { battleships } }) {
  if (!battleships) {
    return figure(
      t("Rating"),
      NOTHING_YET,
      t("Play a stranger at classic Battleships to earn one."),
    );
  }
  return figure(
    t("Rating"),
    ratingText(battleships),
    tn("From {count} rated game.", "From {count} rated games.", battleships.games),
    battleships.provisional ? t("It is still settling.") : "",
  );
}

/**
 * @param {string} game
 * @param {Count[]} counts
 * @param {ServerInfo} server
 */
function resultsTable(game, counts, { levels, strangers }) {
  const opponents = [...levels[game].map((level) => `computer:${level}`), "friend"];
  if (strangers || countGames(counts, { game, against: "stranger" })) opponents.push("stranger");
  const columns = /** @type {const} */ ([
    ["won", t("Won")],
    ["lost", t("Lost")],
    ["drawn", t("Drawn")],
  ]);
  const row = (/** @type {string} */ against) =>
    h(
      "tr",
      h("th", { scope: "row" }, opponentName(against)),
      columns.map(([result]) => {
        const games = countGames(counts, { game, against, result });
        return h("td.numeric", { class: { soft: !games } }, games);
      }),
    );
  return h(
    "table",
    { "data-game": game },
    h(
      "thead",
      h(
        "tr",
        h("th", { scope: "col" }, gameInfo(game).title),
        columns.map(([, name]) => h("th.numeric", { scope: "col" }, name)),
      ),
    ),
    h("tbody", opponents.map(row)),
  );
}

/** @param {PlayerRecord} record */
export function pastGames(record) {
  if (!record.past.games.length) return undefined;
  const onclick = () => attempt(() => record.showMore());
  return section(
    "past-games",
    t("Past games"),
    h("ul", record.past.games.map(pastGame)),
    record.past.more && h("div.row", h("button.small", { onclick }, t("Show older games"))),
  );
}

/** @param {PastGame} game */
function pastGame({ id, game, against, result, ended_at, figures, kept }) {
  const details = [
    opponentName(against),
    figures.shots && tn("{count} shot", "{count} shots", figures.shots),
    figures.gunnery && t("{inches}″ out on average", { inches: tenths(figures.gunnery.error) }),
    !kept && t("No longer stored"),
  ];
  return h(
    "li",
    { key: id },
    h(
      kept ? "a" : "div",
      { href: kept ? `/games/${id}` : undefined },
      h("b", gameInfo(game).title),
      h("span.result", { "data-result": result }, resultName(result)),
      h("span.soft", details.filter(Boolean).join(" · ")),
      h("span.soft", dateOf(ended_at)),
    ),
  );
}
