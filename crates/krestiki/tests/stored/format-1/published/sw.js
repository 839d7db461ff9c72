const BUILD = {version: "105d859ef3256b8d", isWhole: true, files: ["assets/page.03a287297b.js","assets/play.0fbe044cbe.js","assets/style.f2dadaacbb.css","autumn/handout.txt","autumn/old%20lesson.html","index.html"]};
const SCOPE = registration.scope;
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
const mayBeUnlisted = !BUILD.isWhole && (request.mode === "navigate" || request.destination === "image");
if (FILES.has(key) || FILES.has(key + ".html") || HASHED_ASSET.test(key) || mayBeUnlisted) {
event.respondWith(respond(event, key));
}
});
async function install() {
const keys = [...new Set([...FILES, ...(BUILD.isWhole ? [] : await visited())])];
await Promise.all(keys.filter((key) => HASHED_ASSET.test(key)).map((key) => refresh(key, true)));
await Promise.all(keys.filter((key) => !HASHED_ASSET.test(key)).map((key) => refresh(key, FILES.has(key))));
const older = await olderCaches();
for (const key of FILES) {
if (await find(key)) continue;
const copies = await Promise.all(older.map((cacheName) => caches.match(key, { cacheName })));
if (HASHED_ASSET.test(key) || copies.some(Boolean)) throw new Error(`${key} is missing`);
}
}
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
async function respond(event, key) {
const { request } = event;
const kept = (await find(key)) || (await find(key + ".html"));
if (HASHED_ASSET.test(key)) return kept || fetch(request);
const fresh = fetch(request.url, { cache: "no-cache", redirect: request.redirect });
event.waitUntil(fresh.then((response) => keep(key, response.clone(), Boolean(kept) || FILES.has(key))).catch(() => {}));
if (!kept) return fresh;
const timeOut = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
return Promise.race([timeOut, fresh.then((response) => (response.status < 500 ? response : kept)).catch(() => kept)]);
}
function find(key) {
return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}
async function refresh(key, isOurs) {
const response = await fetch(key, { cache: HASHED_ASSET.test(key) ? "default" : "no-cache" });
if (response.status >= 500) throw new Error(`${key}: ${response.status}`);
await keep(key, response, isOurs);
}
async function keep(key, response, isOurs) {
const cache = await caches.open(CACHE);
if (response.status === 404) return cache.delete(key);
const isPage = /^text\/html/.test(response.headers.get("content-type"));
if (response.status !== 200 || !(isOurs || isPage)) return response.body && response.body.cancel();
const body = await response.blob();
if (isPage) {
const parts = partsOf(key, await new Response(body).text());
if (!isOurs && !parts.some((part) => part.startsWith(SCOPE + "assets/") && HASHED_ASSET.test(part))) return;
for (const part of parts) {
if (!(await find(part))) await refresh(part, true);
if (HASHED_ASSET.test(part) && !(await find(part))) return;
}
}
const headers = new Headers(response.headers);
["content-encoding", "content-length", "vary"].forEach((name) => headers.delete(name));
return cache.put(key, new Response(body, { headers }));
}
function partsOf(page, html) {
const tags = html.match(/<(?:script|img|link rel="stylesheet")[^>]*? (?:src|href)="[^":]+"/g) || [];
const urls = tags.map((tag) => new URL(/"([^"]+)"$/.exec(tag)[1], page).href);
return urls.filter((url) => url.startsWith(SCOPE)).map(keyOf).filter((key) => /\.(?!html?$)\w+$/.test(key));
}
function keyOf(url) {
const { origin, pathname } = new URL(url);
const plain = pathname.replace(/%[0-9a-f]{2}/gi, (code) => {
const sign = unescape(code);
return /[!$&'()*+,:;=@[\]~]/.test(sign) ? sign : code.toUpperCase();
});
return origin + plain.replace(/\/$/, "/index.html");
}
