// What differs from one kind of device to another.

// An iPad calls itself a Mac. On iOS the home screen's storage is apart from the browser's.
export const isIos = /^(Mac|iP)/.test(navigator.platform) && navigator.maxTouchPoints > 1;
export const onIosHomeScreen = isIos && navigator.standalone;
export const onHomeScreen = onIosHomeScreen || matchMedia("(display-mode: standalone)").matches;

// Android calls every voice local, and a tablet may call itself Linux. So the systems that can be believed are named.
export const knowsLocalVoices = /^(Mac|iP|Win)/.test(navigator.platform) && !/Android/.test(navigator.userAgent);

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Left to itself, iOS silences sounds by the ring switch, and keeps a call's route after the microphone has closed.
export function useSoundFor(purpose) {
  if (navigator.audioSession) navigator.audioSession.type = purpose;
}
