// The service worker. The build puts VERSION above this, and FILES, which has each file's SHA-256.
// The ear's files are kept once they have been asked for. Each model has a folder, and the rest serve them all.

const OURS = `voiceclock ${registration.scope} `, CACHE = OURS + VERSION, PAGE = "./";
const forTheEar = (name) => name.startsWith("ear/");
const forEveryModel = (name) => /^ear\/[^/]+$/.test(name);
const older = async () => (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);

async function isCurrent(name, content) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("") === FILES[name];
}

// The file is stored as a new response, because a browser refuses a cached page that was redirected.
async function keep(name, response, unchecked = false) {
  const content = response?.ok && (await response.arrayBuffer());
  if (!content || !(unchecked || (await isCurrent(name, content)))) return false;
  await (await caches.open(CACHE)).put(name, new Response(content, { headers: response.headers }));
  return true;
}

// Takes over the files that have not changed, and gives the names of those still lacking.
async function inherit() {
  const lacking = [];
  for (const name of Object.keys(FILES)) {
    let kept = await caches.match(name, { cacheName: CACHE });
    for (const cacheName of await older()) kept ||= await keep(name, await caches.match(name, { cacheName }));
    if (!kept) lacking.push(name);
  }
  return lacking;
}

async function fetchAll(names) {
  // Some hosts add to a page as they serve it.
  const kept = await Promise.all(names.map(async (name) => keep(name, await fetch(name, { cache: "no-cache" }), name === PAGE)));
  if (kept.includes(false)) throw new Error("The host does not have this version whole.");
}

async function install() {
  const listens = await caches.match("ear/sizes.json"), wanted = [];
  for (const name of await inherit()) {
    if (!forTheEar(name) || (listens && forEveryModel(name)) || (await caches.match(name))) wanted.push(name);
  }
  await fetchAll(wanted);
}

async function keepModels(names) {
  await fetchAll((await inherit()).filter((name) => forEveryModel(name) || names.includes(name)));
}

// The ear may have been fetched while this version waited.
async function activate() {
  await inherit().catch(() => {});
  for (const name of await older()) await caches.delete(name);
  await clients.claim();
}

async function answer(event) {
  const path = event.request.url.split(/[?#]/)[0].slice(registration.scope.length);
  const name = ["", "index.html"].includes(path) ? PAGE : path;
  if (!event.request.url.startsWith(registration.scope) || !Object.hasOwn(FILES, name)) return fetch(event.request);
  const kept = await caches.match(name, { cacheName: CACHE });
  if (kept) return kept;
  const fetched = await fetch(event.request);
  event.waitUntil(keep(name, fetched.clone()).catch(() => {}));
  return fetched;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.respondWith(answer(event)));

// A tab names the models that it listens with, or asks for the waiting version.
// That is refused while another tab is open, because that one may be in a game.
addEventListener("message", (event) => {
  if (Array.isArray(event.data)) return event.waitUntil(keepModels(event.data));
  const here = (tabs) => tabs.filter(({ url }) => url.startsWith(registration.scope));
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((tabs) => here(tabs).length < 2 && skipWaiting()));
});
