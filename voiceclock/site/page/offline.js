// The service worker. The build puts VERSION and FILES above this. The ear's files are kept once they are asked for.

const OURS = `voiceclock ${registration.scope} `, CACHE = OURS + VERSION;

addEventListener("install", (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })))));
});

// Not while another tab is open, since that may be in a game.
addEventListener("message", (event) => {
  const here = (tabs) => tabs.filter(({ url }) => url.startsWith(registration.scope));
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((tabs) => here(tabs).length < 2 && skipWaiting()));
});

addEventListener("activate", (event) => {
  const old = (names) => names.filter((name) => name.startsWith(OURS) && name !== CACHE);
  event.waitUntil(caches.keys().then((names) => Promise.all([...old(names).map((name) => caches.delete(name)), clients.claim()])));
});

async function answer(request) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(request, { ignoreSearch: true });
  if (kept) return kept;
  const fetched = await fetch(request);
  if (fetched.ok && request.url.includes("/ear/")) await cache.put(request, fetched.clone()).catch(() => {});
  return fetched;
}

addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
