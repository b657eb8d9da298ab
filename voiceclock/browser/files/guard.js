// Says in a sentence why the game has not come. The build puts this in the page itself, with WORDS above it.
// It must run where nothing else does, so it keeps to the JavaScript of 2009.

var guard = (function () {
  var PATIENCE = 45000; // milliseconds
  var note = document.createElement("p"), given = "", over = false, chosen;
  try {
    chosen = localStorage.getItem("voiceclock " + location.pathname.replace(/[^/]*$/, "") + " language");
  } catch (refused) {}
  var code = chosen || navigator.language.slice(0, 2), language = WORDS[code] ? code : "en";

  function show() {
    if (given && !over && document.body) document.body.appendChild(note).focus();
  }

  // The first trouble stays on show. Only "slow" may be replaced, because the game may yet come.
  function tell(what) {
    if (over || (given && given !== "slow")) return;
    note.textContent = WORDS[language][(given = what)];
    show();
  }

  // These are the newest features that the game needs. They came with Safari 16.4, Chrome 111 and Firefox 121.
  function recent() {
    try {
      return Boolean(new RegExp("(?<=a)") && WebAssembly.Tag && CSS.supports("color", "color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))"));
    } catch (missing) {
      return false;
    }
  }

  note.id = "stuck";
  note.lang = language;
  note.tabIndex = 0;
  note.setAttribute("role", "alert");
  note.style.cssText = "position: fixed; z-index: 9; top: 0; right: 0; bottom: 0; left: 0; margin: 0; padding: 20vh 8vw; background: #fff; color: #000; font: 1.6rem sans-serif; text-align: center";
  note.onclick = function () { location.reload(); };
  note.onkeydown = function (event) { if (event.key === "Enter" || event.key === " ") location.reload(); };
  if (!recent()) tell("old");
  addEventListener("DOMContentLoaded", show);
  addEventListener("error", function (event) { if (event.target !== window || event.error) tell("failed"); }, true);
  setTimeout(function () { tell("slow"); }, PATIENCE);

  return {
    // Whether the game may be shown. If so, the guard's work is over.
    admit: function () {
      over = !given || given === "slow";
      if (over) note.remove();
      return over;
    },
    fail: function () {
      over = false;
      tell("failed");
    }
  };
})();
