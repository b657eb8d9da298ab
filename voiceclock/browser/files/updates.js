// Works with no network, and takes a new version only before a game begins.

export function keepOffline() {
  navigator.serviceWorker?.register("offline.js").catch(() => {});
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
