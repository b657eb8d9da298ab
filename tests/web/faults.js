// What is wrong with the layout, given the least size of an answer.
(least) => {
  const faults = [], one = (id) => document.getElementById(id), box = (each) => each.getBoundingClientRect();
  const seen = (each) => each.getClientRects().length > 0;
  const inside = (a, b) => a.left >= b.left - 1 && a.top >= b.top - 1 && a.right <= b.right + 1 && a.bottom <= b.bottom + 1;
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const parts = [...document.querySelectorAll("#flip, #caption, #question, #answers button, #bar button, #extras button, #line, #clock")].filter(seen);
  const name = (each) => each.id || each.dataset.command;
  parts.forEach((each, place) => {
    const a = box(each);
    if (!inside(a, screen)) faults.push(`${name(each)} is out of view`);
    if (each.id !== "caption" && each.id !== "clock" && each.scrollWidth > each.clientWidth + 2) faults.push(`${name(each)} overflows`);
    if (each.matches("button") && Math.min(a.width, a.height) < (each.closest("#answers") ? least : 44) - .5) faults.push(`${name(each)} is small`);
    for (const other of parts.slice(place + 1)) {
      const b = box(other), shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      if (shared > 1) faults.push(`${name(each)} overlaps ${name(other)}`);
    }
  });
  const pictured = one("answers").querySelector("[aria-label]");
  for (const each of pictured ? [] : ["card-name", "action"].map(one)) {
    if (each.textContent && !(seen(each) && inside(box(each), box(one("flip"))))) faults.push(`${each.id} is cut`);
  }
  if (pictured && box(one("card").firstChild).height < 44) faults.push("the card in question is hidden");
  const caption = one("caption"), words = document.createRange();
  words.selectNodeContents(caption);
  if (caption.hasAttribute("tabindex")) {
    const lines = caption.clientHeight / parseFloat(getComputedStyle(caption).lineHeight);
    if (innerHeight >= 560 || Math.abs(lines - Math.round(lines)) > .1) faults.push("the caption is cut");
  } else if (caption.textContent && box(words).bottom > box(one("talk")).bottom + 3) faults.push("the caption is cut");
  if (document.documentElement.hasAttribute("data-scrolls")) faults.push("the answers scroll");
  return faults;
}
