// The service worker. It shows pushes, and a plain page when the server cannot be reached. That page and its
// stylesheet are all that it stores.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const [PAGE, STYLE] = ["offline", `${ASSETS}offline.css`].map((path) => new URL(path, location.href).href);
const STORE = `offline ${worker.registration.scope}`;

worker.addEventListener("install", (event) => {
  const keep = async () => {
    await caches.delete(STORE);
    await (await caches.open(STORE)).addAll([PAGE, STYLE].map((url) => new Request(url, { credentials: "omit" })));
    await worker.skipWaiting();
  };
  event.waitUntil(keep());
});

// A page's request then need not wait for the worker to start.
worker.addEventListener("activate", (event) => event.waitUntil(worker.registration.navigationPreload?.enable()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const isPage = request.mode === "navigate" && request.method === "GET";
  if (!isPage && request.url !== STYLE) return;
  const live = async () => (await event.preloadResponse) ?? fetch(request);
  event.respondWith(live().catch(async () => (await caches.match(isPage ? PAGE : STYLE)) ?? Response.error()));
});

worker.addEventListener("push", (event) => {
  /** @type {{title: string, body: string, base?: string, page: string, topic: string}} */
  const { title, body, base, page, topic } = event.data?.json();
  const data = (base ?? worker.registration.scope.slice(0, -1)) + page;
  const options = { body, data, tag: topic, renotify: true, icon: `${ASSETS}img/icon-192.png` };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  const { notification } = event;
  notification.close();
  const show = async () => {
    const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const open = pages.find(({ url }) => notification.data.replace(/\/back$/, "") === url.replace(/[~?#].*/, ""));
    await (open?.focus() ?? worker.clients.openWindow(notification.data));
  };
  event.waitUntil(show());
});
