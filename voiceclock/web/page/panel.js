// The grown-ups' panel.

const all = (selector) => document.querySelectorAll(selector);

export function drawPanel({ look, grown_ups: { switches, dials, words, progress, record } }) {
  for (const button of all("[data-theme-choice]")) button.setAttribute("aria-pressed", button.dataset.themeChoice === look.theme);
  for (const button of all("[data-look]")) button.setAttribute("aria-pressed", look[button.dataset.look]);
  for (const button of all("[data-switch]")) {
    const on = switches[button.dataset.switch];
    button.setAttribute("aria-pressed", on);
    button.dataset.stays = on ? button.dataset.off : button.dataset.on;
  }
  for (const dial of all("[data-dial]")) dial.textContent = dials[dial.dataset.dial];
  document.getElementById("own-words").textContent = words;
  document.getElementById("progress").textContent = `${progress}\n${record}`.trim();
}
