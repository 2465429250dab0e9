// The service worker. It keeps one whole version of the game, and never touches the save.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// The build fills these two in.
const VERSION = "{{app}}";
const FILES = "{{files}}".split(" ");

// Other sites on the same host share the caches.
const FAMILY = `mastermind ${worker.registration.scope} `;
const CACHE = FAMILY + VERSION;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

/** If any of it fails, the version before stays in use. */
async function install() {
  const index = await fetch("./", { cache: "no-cache" });
  if (!(await index.clone().text()).includes(VERSION)) throw new Error("The site is changing");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await cache.put("index.html", index.clone());
  await cache.put("./", index);
  await worker.skipWaiting(); // an open page has loaded all that it needs
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  const kept = await caches.match(request, options);
  if (kept) return kept;
  return request.mode === "navigate" ? fetch(request).catch(needsConnection) : fetch(request);
}

/** In place of the build guide and the downloads, which are too large to keep for everyone. */
function needsConnection() {
  const page = `<!doctype html><html lang="en"><title>Offline</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 2em; font: 18px/1.5 system-ui, sans-serif"><h1>This needs a connection</h1>
<p>Reload it when you are online. <a href="${worker.registration.scope}">The game</a> works offline.`;
  return new Response(page, { status: 503, headers: { "Content-Type": "text/html" } });
}
