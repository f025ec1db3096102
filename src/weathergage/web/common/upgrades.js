/**
 * Reloading a page that has outlived an upgrade of the server, or a change of language in another
 * tab. Drafts and the outbox are stored, but a lesson begins again and an opened record is closed.
 */

/** Check whenever the player comes back to this page: to its tab, or by Back or Forward. */
export function watchForUpgrades() {
  addEventListener("pageshow", ({ persisted }) => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (persisted || arrival?.type === "back_forward") reloadIfUpgraded();
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) reloadIfUpgraded();
  });
}

export async function reloadIfUpgraded() {
  const version = await servedVersion();
  if (version && !import.meta.url.includes(`/static/${version}/`)) location.reload();
}

/** Null if the server is away, or something else answers for it, such as a hotel's sign-in page. */
export async function servedVersion() {
  try {
    const answer = await (await fetch("/static/version")).text();
    return /^[0-9a-f]+(-[\w-]+)?$/.test(answer) ? answer : null;
  } catch {
    return null;
  }
}
