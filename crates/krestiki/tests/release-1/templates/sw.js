// Keeps the site for reading offline. The build puts the constant BUILD before this.
const SCOPE = registration.scope;
// Caches are shared by every site on the origin. A URL has no space, so no other site's name starts like this.
const FAMILY = `krestiki ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const HASHED_ASSET = /\/assets\/\w+\.[0-9a-f]{10}\.(css|js)$/;
const PATIENCE_MS = 2500;
const FILES = new Set(BUILD.files.map((path) => keyOf(SCOPE + path)));

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));

addEventListener("activate", (event) => {
  const removeOld = olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(removeOld.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE) || request.headers.has("range")) return;
  const key = keyOf(request.url);
  // Other things may live under the same path. A large site does not list its pages, or their images.
  const mayBeUnlisted = !BUILD.isWhole && (request.mode === "navigate" || request.destination === "image");
  if (FILES.has(key) || FILES.has(key + ".html") || HASHED_ASSET.test(key) || mayBeUnlisted) {
    event.respondWith(respond(event, key));
  }
});

async function install() {
  const keys = [...new Set([...FILES, ...(BUILD.isWhole ? [] : await visited())])];
  // Assets first, so that the pages which need them do not each fetch them.
  await Promise.all(keys.filter((key) => HASHED_ASSET.test(key)).map((key) => refresh(key, true)));
  await Promise.all(keys.filter((key) => !HASHED_ASSET.test(key)).map((key) => refresh(key, FILES.has(key))));
  // In the middle of an upload the older worker must stay, with its whole cache.
  const older = await olderCaches();
  for (const key of FILES) {
    if (await find(key)) continue;
    const copies = await Promise.all(older.map((cacheName) => caches.match(key, { cacheName })));
    if (HASHED_ASSET.test(key) || copies.some(Boolean)) throw new Error(`${key} is missing`);
  }
}

// The pages that are open now, and what older builds kept.
async function visited() {
  const urls = (await clients.matchAll({ includeUncontrolled: true })).map((client) => client.url);
  for (const name of await olderCaches()) {
    urls.push(...(await (await caches.open(name)).keys()).map((request) => request.url));
  }
  return urls.filter((url) => url.startsWith(SCOPE) && !HASHED_ASSET.test(url)).map(keyOf);
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

// Network first. The kept copy serves if the host is gone, failing or slow.
async function respond(event, key) {
  const { request } = event;
  // Some hosts serve `a.html` as `a`.
  const kept = (await find(key)) || (await find(key + ".html"));
  if (HASHED_ASSET.test(key)) return kept || fetch(request);

  // "no-cache" asks the host even when it has allowed the browser not to.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  event.waitUntil(fresh.then((response) => keep(key, response.clone(), Boolean(kept) || FILES.has(key))).catch(() => {}));
  if (!kept) return fresh;
  const timeOut = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([timeOut, fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept)]);
}

function find(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

// Throws if the host is gone or failing, which leaves the older worker and its cache in place.
async function refresh(key, isOurs) {
  const response = await fetch(key, { cache: HASHED_ASSET.test(key) ? "default" : "no-cache" });
  if (response.status >= 500) throw new Error(`${key}: ${response.status}`);
  await keep(key, response, isOurs);
}

// What is not known to be ours is kept only if it is a page that loads this site's assets.
async function keep(key, response, isOurs) {
  const cache = await caches.open(CACHE);
  if (response.status === 404) return cache.delete(key);
  const isPage = /^text\/html/.test(response.headers.get("content-type"));
  if (response.status !== 200 || !(isOurs || isPage)) return response.body && response.body.cancel();
  const body = await response.blob();
  if (isPage) {
    const parts = partsOf(key, await new Response(body).text());
    if (!isOurs && !parts.some((part) => part.startsWith(SCOPE + "assets/") && HASHED_ASSET.test(part))) return;
    // A page is kept only after its own styles and scripts, so it is never left without them.
    for (const part of parts) {
      if (!(await find(part))) await refresh(part, true);
      if (HASHED_ASSET.test(part) && !(await find(part))) return;
    }
  }
  // A fresh response, since a browser refuses to show a page that was reached by a redirect.
  const headers = new Headers(response.headers);
  ["content-encoding", "content-length", "vary"].forEach((name) => headers.delete(name));
  return cache.put(key, new Response(body, { headers }));
}

function partsOf(page, html) {
  const tags = html.match(/<(?:script|img|link rel="stylesheet")[^>]*? (?:src|href)="[^":]+"/g) || [];
  const urls = tags.map((tag) => new URL(/"([^"]+)"$/.exec(tag)[1], page).href);
  return urls.filter((url) => url.startsWith(SCOPE)).map(keyOf).filter((key) => /\.(?!html?$)\w+$/.test(key));
}

// One key for every spelling of an address.
function keyOf(url) {
  const { origin, pathname } = new URL(url);
  const plain = pathname.replace(/%[0-9a-f]{2}/gi, (code) => {
    const sign = unescape(code);
    return /[!$&'()*+,:;=@[\]~]/.test(sign) ? sign : code.toUpperCase();
  });
  return origin + plain.replace(/\/$/, "/index.html");
}

addEventListener("message", (event) => event.source.postMessage("own worker"));
