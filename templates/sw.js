// Keeps the site for reading offline. The build puts the constant BUILD before this.
const SCOPE = registration.scope;
// Caches are shared by every site on the origin. A URL has no space, so no other site's name starts like this.
const FAMILY = `krestiki ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const HASHED_ASSET = /\/assets\/\w+\.[0-9a-f]{10}\.(css|js)$/;
const PATIENCE_MS = 2500;

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));

addEventListener("activate", (event) => {
  const removeOld = olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(removeOld.then(() => clients.claim()));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(SCOPE) && !request.headers.has("range")) {
    event.respondWith(respond(event));
  }
});

async function install() {
  const urls = BUILD.files.map((path) => SCOPE + path);
  if (!BUILD.isWhole) urls.push(...(await visited()));
  const keys = [...new Set(urls.map(keyOf))];
  // Assets first, so that the pages which need them do not each fetch them.
  const assets = keys.filter((key) => HASHED_ASSET.test(key));
  await Promise.all(assets.map(refresh));
  // In the middle of an upload the older worker must stay, with its whole cache.
  if (!(await Promise.all(assets.map(find))).every(Boolean)) throw new Error("an asset is missing");
  await Promise.all(keys.filter((key) => !HASHED_ASSET.test(key)).map(refresh));
}

// The pages that are open now, and what older builds kept.
async function visited() {
  const urls = (await clients.matchAll({ includeUncontrolled: true })).map((client) => client.url);
  for (const name of await olderCaches()) {
    urls.push(...(await (await caches.open(name)).keys()).map((request) => request.url));
  }
  return urls.filter((url) => url.startsWith(SCOPE) && !HASHED_ASSET.test(url));
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

// Network first. The kept copy serves if the host is gone, failing or slow.
async function respond(event) {
  const { request } = event;
  const key = keyOf(request.url);
  // Some hosts serve `a.html` as `a`.
  const kept = (await find(key)) || (await find(key + ".html"));
  if (kept && HASHED_ASSET.test(key)) return kept;

  // "no-cache" asks the host even when it has allowed the browser not to.
  const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  event.waitUntil(fresh.then((response) => keep(key, response.clone())).catch(() => {}));
  if (!kept) return fresh;
  const timeOut = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([timeOut, fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept)]);
}

function find(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

// Throws if the host is gone or failing, which leaves the older worker and its cache in place.
async function refresh(key) {
  const response = await fetch(key, { cache: HASHED_ASSET.test(key) ? "default" : "no-cache" });
  if (response.status >= 500) throw new Error(`${key}: ${response.status}`);
  await keep(key, response);
}

async function keep(key, response) {
  const cache = await caches.open(CACHE);
  if (response.status === 404) return cache.delete(key);
  if (response.status !== 200) return;
  const body = await response.blob();
  const type = response.headers.get("content-type") || "";
  if (type.startsWith("text/html")) {
    // A page is kept only after its own styles and scripts, so it is never left without them.
    for (const part of partsOf(key, await new Response(body).text())) {
      if (!(await find(part))) await refresh(part);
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
