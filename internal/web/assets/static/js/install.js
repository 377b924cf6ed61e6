// The service worker, which makes Vigil installable. A browser allows one only over HTTPS, or on its own machine.

const manifest = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=manifest]"));

/** @type {Promise<ServiceWorkerRegistration | undefined>} */
export const worker = new Promise((loaded) => addEventListener("load", loaded))
  .then(() => navigator.serviceWorker.register(new URL("sw.js", manifest.href)))
  .then(() => navigator.serviceWorker.ready)
  .catch(() => undefined);
