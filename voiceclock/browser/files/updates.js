// Works with no network, and takes a new version only before a game begins.

export function keepOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

// On a first visit the models may have come before the service worker was there to keep them.
export function keepModelsOffline(models) {
  navigator.serviceWorker?.ready.then(({ active }) => active.postMessage(models.map((name) => `ear/${name}.bin`)));
}

export async function updateIfWaiting() {
  const waiting = (await navigator.serviceWorker?.getRegistration().catch(() => {}))?.waiting;
  if (!waiting) return;
  const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true)));
  waiting.postMessage("update");
  if (await Promise.race([changed, new Promise((resolve) => setTimeout(resolve, 1000))])) {
    location.reload();
    await new Promise(() => {});
  }
}
