// The service worker, which keeps the site for when there is no network. It serves one build's
// files together. `scripts/site` puts their names and checksum in front, so this file changes with
// each build; the browser then fetches the new one, which serves from the next visit on.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const [family, own] = [`carcassonne ${scope} `, `carcassonne ${scope} ${BUILD}`];

async function keepFiles() {
  const requests = FILES.map((name) => new Request(scope + name, { cache: "no-cache" }));
  await (await caches.open(own)).addAll(requests);
  await service.skipWaiting();
}

async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== own);
  await Promise.all(older.map((name) => caches.delete(name)));
  await service.clients.claim();
}

service.addEventListener("install", (event) => event.waitUntil(keepFiles()));
service.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds()));
service.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (event.request.method !== "GET" || !FILES.some((name) => scope + name === address)) return;
  const kept = caches.match(address, { cacheName: own }).catch(() => undefined);
  event.respondWith(kept.then((response) => response ?? fetch(event.request)));
});
