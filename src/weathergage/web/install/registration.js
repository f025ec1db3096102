/** Installing the service worker. Browsers allow one only over HTTPS, or on the server's computer. */

/** Milliseconds. What the page itself still has to fetch goes first. */
const HEAD_START = 1000;

export function registerWorkerLater() {
  const register = () => registerWorker().catch(() => {}); // The next page will try again.
  if (isSecureContext) addEventListener("load", () => setTimeout(register, HEAD_START));
}

/** It fails in a browser that has no workers, or that will store nothing for this site. */
export async function registerWorker() {
  // With the language in its address, the page that follows a choice replaces it at once.
  await navigator.serviceWorker.register(`/service-worker.js?tag=${document.documentElement.lang}`);
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} Unlike `ready`, it never hangs. */
export async function activeRegistration() {
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.active ? registration : undefined;
}
