/**
 * The service worker. When a page cannot be fetched it shows ours that says why, and it brings up
 * a game when a notification is tapped. It keeps that one page's files, and nothing else.
 *
 * It is not a module, since not every browser takes one as a worker. The server adds the call.
 */

/**
 * @typedef {object} OfflineKit
 * @property {string} edition Changes with the release and with the reader's language.
 * @property {string} page
 * @property {string[]} files All that the page needs. Their addresses name the release.
 */

/** A proxy's or a tunnel's, when the server behind it is silent. Those from 520 are Cloudflare's. */
const GATEWAY_ERROR = /^(502|504|52\d|530)$/;
const CACHE_PREFIX = "weathergage-";

/**
 * @param {any} worker Its global scope, whose types cannot be loaded beside those of a page.
 * @param {OfflineKit} kit
 */
function startWorker(worker, { edition, page, files }) {
  const cacheName = CACHE_PREFIX + edition;
  const kept = (/** @type {string} */ path) => caches.match(path, { cacheName, ignoreVary: true });

  /** @param {string} type @param {(event: any) => unknown} listener */
  const on = (type, listener) => worker.addEventListener(type, listener);
  on("install", (event) => event.waitUntil(install(event)));
  on("activate", (event) => event.waitUntil(activate()));
  on("notificationclick", (event) => event.waitUntil(bringUp(event.notification)));
  on("fetch", (event) => {
    const { mode, method, url } = event.request;
    const { pathname } = new URL(url);
    if (method !== "GET" || pathname.startsWith("/api/")) return;
    if (mode === "navigate") event.respondWith(navigate(event));
    else if (files.includes(pathname)) event.respondWith(fetchFile(pathname, event.request));
  });

  /** @param {any} event */
  async function install(event) {
    // Where a browser takes such rules, other requests do not even wait for the worker to wake.
    const routed = event.addRoutes?.([
      { condition: { urlPattern: "/api/*" }, source: "network" },
      { condition: { requestMode: "navigate" }, source: "fetch-event" },
      ...files.map((urlPattern) => ({ condition: { urlPattern }, source: { cacheName } })),
      { condition: { urlPattern: "/*" }, source: "network" },
    ]);
    await Promise.all([routed?.catch(() => {}), keepKit()]);
    await worker.skipWaiting();
  }

  /** If any of it fails, the worker before this one stays, and the next page tries again. */
  async function keepKit() {
    const paths = [page, ...files];
    const answers = await Promise.all(paths.map(fetchToKeep));
    const cache = await caches.open(cacheName);
    await Promise.all(answers.map((answer, index) => cache.put(paths[index], answer)));
  }

  async function activate() {
    // The request for a page then sets out while the worker is still waking.
    await worker.registration.navigationPreload?.enable();
    const old = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
    await Promise.all(old.map((name) => name !== cacheName && caches.delete(name)));
    await worker.clients.claim();
  }

  /** @param {{request: Request, preloadResponse?: Promise<Response | undefined>}} event */
  async function navigate({ request, preloadResponse }) {
    const answer = await Promise.resolve(preloadResponse)
      .then((preloaded) => preloaded ?? fetch(request))
      .catch(() => Response.error());
    // Firefox answers a failed preload with such an error, where others throw.
    if (answer.type === "error") return (await explain("network")) ?? answer;
    if (GATEWAY_ERROR.test(String(answer.status))) return (await explain("gateway")) ?? answer;
    if (isAnotherProgram(answer)) worker.registration.unregister();
    return answer;
  }

  /**
   * Our page, with its headers, at the address that was asked for.
   * @param {"network" | "gateway"} failure
   */
  async function explain(failure) {
    const answer = await kept(page);
    const html = (await answer?.text())?.replace("<html", `<html data-failure="${failure}"`);
    return answer && new Response(html, { headers: answer.headers });
  }

  /** @param {string} path @param {Request} request */
  async function fetchFile(path, request) {
    return (await kept(path).catch(() => undefined)) ?? fetch(request);
  }

  /** @param {Notification} notification Its data is the path of its page. */
  async function bringUp(notification) {
    notification.close();
    /** @type {{url: string, focus: () => Promise<unknown>}[]} */
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => new URL(url).pathname === notification.data);
    await (tab ? tab.focus() : worker.clients.openWindow(notification.data));
  }
}

/** @param {string} path */
async function fetchToKeep(path) {
  const answer = await fetch(path);
  // A server of another release answers for a script with one that only reloads the page.
  if (!answer.ok || answer.headers.get("Cache-Control")?.includes("no-store")) {
    throw new Error(`The server no longer has ${path}.`);
  }
  // Read now: answers that wait unread can use up the connections that the rest need.
  return new Response(await answer.blob(), answer);
}

/**
 * A port on the player's own computer may serve something else tomorrow.
 * @param {Response} answer
 */
function isAnotherProgram({ ok, headers }) {
  const isPage = ok && headers.get("Content-Type")?.startsWith("text/html");
  return location.protocol === "http:" && isPage && !headers.has("Content-Security-Policy");
}
