// Keeps the site for reading offline. The build puts the constant BUILD before this: docs/themes.md lists its fields.
const SCOPE = registration.scope;
// Caches are shared by every site on the origin. A URL has no space, so no other site's name starts like this.
const FAMILY = `krestiki ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const HASHED_ASSET = /\/assets\/[\w-]+\.[0-9a-f]{10}\.(css|js)$/;
const PATIENCE_MS = 2500;
const LARGEST_KEPT = 16 << 20;
const SIZES = new Map(BUILD.files.map((path, index) => [keyOf(SCOPE + path), BUILD.sizes[index]]));
const WHEN_USED = new Set(BUILD.whenUsed.map((path) => keyOf(SCOPE + path)));
const BY_LOWER_CASE = new Map([...SIZES.keys(), ...WHEN_USED].map((key) => [lowerCase(key), key]));
const underWay = new Set();
// What the cache holds, since whether to answer a request must be settled at once.
const held = new Set(SIZES.keys());
let isHeldKnown = BUILD.isWhole;
if (!isHeldKnown) {
  keptKeys().then((keys) => {
    keys.forEach((key) => held.add(key));
    isHeldKnown = true;
  });
}

addEventListener("install", (event) => event.waitUntil(install().then(() => skipWaiting())));

addEventListener("activate", (event) => {
  const removeOld = olderCaches().then((names) => Promise.all(names.map((name) => caches.delete(name))));
  event.waitUntil(removeOld.then(() => clients.claim()));
});

// The first page that a reader opens tells what it loaded before there was a worker.
addEventListener("message", (event) => {
  if (Array.isArray(event.data)) event.waitUntil(Promise.all(event.data.map(keyOf).map(asListed).filter(isOurs).map(keepOnce)));
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const key = asListed(keyOf(request.url));
  // A player asks for the parts that it needs. The worker steps in only where it may have a copy to fall back on.
  if (request.headers.has("range") && isHeldKnown && !held.has(key)) return;
  if (request.mode === "navigate" || isOurs(key)) event.respondWith(respond(event, key));
});

function isListed(key) {
  return SIZES.has(key) || WHEN_USED.has(key) || (key.startsWith(SCOPE + "assets/") && HASHED_ASSET.test(key));
}

// Other things may live under the same path, but a very large site cannot list all of its own.
function isOurs(key) {
  return isListed(key) || (BUILD.isListCut && key.startsWith(SCOPE));
}

async function install() {
  const listed = [...SIZES.keys()];
  // Until the whole edition is uploaded the older worker must stay, with its whole cache.
  await inTurns(listed.filter((key) => HASHED_ASSET.test(key)), async (key) => {
    await refresh(key);
    if (!(await find(key))) throw new Error(`${key} is missing`);
  });
  const older = await olderCopies();
  await inTurns(listed.filter((key) => !HASHED_ASSET.test(key)), async (key) => {
    if (!(await refresh(key)) && older.has(key)) throw new Error(`${key} is missing`);
  });
  if (BUILD.isWhole) return;
  const open = (await clients.matchAll({ includeUncontrolled: true })).map((client) => keyOf(client.url));
  const isWanted = (key) => key.startsWith(SCOPE) && !SIZES.has(key) && !HASHED_ASSET.test(key);
  await inTurns([...new Set([...open, ...older.keys()])].filter(isWanted), async (key) => {
    // A big file is not downloaded again until it is used again.
    const copy = WHEN_USED.has(key) && older.has(key) && (await caches.match(key, { cacheName: older.get(key) }));
    await (copy ? keep(key, copy) : refresh(key));
  });
}

// A few at a time, which leaves a slow line to the reader.
function inTurns(keys, work) {
  const next = async () => {
    while (keys.length) await work(keys.shift());
  };
  return Promise.all([next(), next(), next(), next()]);
}

async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
}

// Each key that an older edition kept, with its cache's name.
async function olderCopies() {
  const copies = new Map();
  for (const name of await olderCaches()) {
    for (const request of await (await caches.open(name)).keys()) copies.set(request.url, name);
  }
  return copies;
}

// Network first. The kept copy serves if the host is gone, failing or slow.
async function respond(event, key) {
  const { request } = event;
  const isVisit = request.mode === "navigate";
  const [file, page, folder] = await findInAnyCase(spellings(key));
  const kept = file || page;
  // Only an asset that came as the build wrote it is never asked for again.
  if (kept && HASHED_ASSET.test(key) && (await kept.clone().blob()).size === SIZES.get(key)) return kept;

  const range = request.headers.get("range");
  // "no-cache" asks the host even when it has allowed the browser not to. The request itself keeps the login prompt.
  // A player's request would lose its range with any option.
  let fresh = range ? fetch(request) : fetch(request, { cache: "no-cache" });
  if (!range) event.waitUntil(fresh.then((response) => keep(key, response.clone())).catch(() => {}));
  if (isVisit && key.endsWith("/index.html")) fresh = fresh.then((response) => withinFolder(request, response));
  if (!kept && !folder) return isVisit ? fresh.catch(() => notKept(key)) : fresh;

  // A visit shows what the host has to say, which may be a redirect, a login form or "not found".
  const isGood = (response) => (isVisit ? response.status < 500 : response.ok && isHtml(response) === isPage(key));
  const timeOut = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([timeOut, fresh.catch(() => {})]);
  if (answer && isGood(answer) && (kept || !answer.ok)) return answer;
  // A folder's page needs the last slash for its relative links.
  const { origin, pathname, search } = new URL(request.url);
  return kept ? inRange(kept, range) : Response.redirect(`${origin}${pathname}/${search}`);
}

// Some hosts send a folder's page to an address without the last slash. The reader must not follow them there.
async function withinFolder(request, response) {
  if (response.type !== "opaqueredirect") return response;
  const { origin, pathname, search } = new URL(request.url);
  const folder = origin + pathname.replace(/index\.html$/i, "");
  const end = await fetch(request.url, { cache: "no-cache", mode: "same-origin" }).catch(() => response);
  if (!end.ok || lowerCase(`${end.url.split("?")[0]}/`) !== lowerCase(folder)) return response;
  return pathname.endsWith("/") ? new Response(end.body, end) : Response.redirect(folder + search);
}

// Players ask for a part of a file, and Safari takes nothing else.
async function inRange(kept, range) {
  const [, from, to] = /^bytes=(\d*)-(\d*)$/.exec(range) || [];
  if (!from && !to) return kept;
  const body = await kept.blob();
  const start = from ? Number(from) : Math.max(body.size - to, 0);
  const end = from && to ? Math.min(Number(to) + 1, body.size) : body.size;
  if (start >= end) return new Response("", { status: 416, headers: { "content-range": `bytes */${body.size}` } });
  const headers = { "content-type": body.type, "content-range": `bytes ${start}-${end - 1}/${body.size}` };
  return new Response(body.slice(start, end), { status: 206, headers });
}

function notKept(key) {
  const [, html] = BUILD.notKept.find(([folder]) => lowerCase(key + "/").startsWith(lowerCase(SCOPE + folder))) || [];
  if (!html) return Response.error();
  const headers = { "content-type": "text/html; charset=utf-8" };
  return new Response(html.split("%scope%/").join(SCOPE.replace(/&/g, "&amp;")), { status: 503, headers });
}

function find(key) {
  return caches.match(key, { cacheName: CACHE }).catch(() => undefined);
}

// A page that is kept only once used is on no list, so its own spelling is in the cache alone.
async function findInAnyCase(keys) {
  const found = await Promise.all(keys.map(find));
  if (BUILD.isWhole || found.some(Boolean)) return found;
  const kept = new Map((await keptKeys()).map((key) => [lowerCase(key), key]));
  return Promise.all(keys.map((key) => find(kept.get(lowerCase(key)) || key)));
}

async function keptKeys() {
  const requests = await caches.open(CACHE).then((cache) => cache.keys()).catch(() => []);
  return requests.map(({ url }) => url);
}

async function keepOnce(key) {
  if (underWay.has(key)) return;
  underWay.add(key);
  if (!(await find(key))) await refresh(key).catch(() => {});
  underWay.delete(key);
}

// Whether the host has the file. Throws if the host is gone or failing.
async function refresh(key) {
  const ask = (cache) => fetch(key, { cache });
  let response = await ask(HASHED_ASSET.test(key) ? "default" : "no-cache");
  // The browser's own cache may hold a wrong answer.
  if (HASHED_ASSET.test(key) && (await response.clone().blob()).size !== SIZES.get(key)) response = await ask("reload");
  if (response.status >= 500) throw new Error(`${key}: ${response.status}`);
  await keep(key, response);
  return response.ok;
}

// Hosts add scripts to pages and shrink other files, so a copy need not be exact. It must be of the right kind.
async function keep(key, response) {
  const isFit = response.status === 200 && response.headers.get("content-length") <= LARGEST_KEPT;
  if (!isFit || !(isHtml(response) || isOurs(key))) return void (response.body && response.body.cancel());
  const body = await response.blob();
  if (isHtml(response)) key = await keyOfPage(key, body);
  else if (body.size !== SIZES.get(key) && (isPage(key) || !body.size || body.size > LARGEST_KEPT)) return;
  if (!key) return;
  // A fresh response, since a browser refuses to show a page that was reached by a redirect.
  const headers = new Headers(response.headers);
  ["content-encoding", "content-length", "vary"].forEach((name) => headers.delete(name));
  await (await caches.open(CACHE)).put(key, new Response(body, { headers }));
  held.add(key);
}

// The build writes each page's path into it. That tells it from a host's notice, and from the front page sent in its place.
async function keyOfPage(asked, body) {
  const html = await new Response(body).text();
  const [, path] = /<script[^>]* data-offline=["']?([^"'\s>]+)/.exec(html) || [];
  // A file that the build only copied has nothing but its size to go by.
  if (!path) return spellings(asked).find((key) => body.size === SIZES.get(key));
  const key = keyOf(SCOPE + path);
  if (!spellings(asked).map(lowerCase).includes(lowerCase(key))) return;
  // It may be of a newer edition, and must never be left without its own styles and scripts.
  for (const [, asset] of html.matchAll(/<(?:script|link)[^>]*?(assets\/[\w-]+\.[0-9a-f]{10}\.(?:css|js))/g)) {
    if (!(await find(SCOPE + asset))) await refresh(SCOPE + asset);
    if (!(await find(SCOPE + asset))) return;
  }
  return key;
}

// The files that a host may serve at an address.
function spellings(key) {
  return [key, key + ".html", key + "/index.html"].map(asListed);
}

// Netlify puts a page's address into lower case, and with it the folders in the page's relative links.
function asListed(key) {
  return isListed(key) ? key : BY_LOWER_CASE.get(lowerCase(key)) || key;
}

function lowerCase(url) {
  try {
    return decodeURI(url).toLowerCase();
  } catch {
    return url;
  }
}

function isHtml(response) {
  return /^text\/html/.test(response.headers.get("content-type"));
}

function isPage(key) {
  return /\.html?$/i.test(key);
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
