// A screen reader may take "5-3" for a subtraction, a range or a date, so it is given "5 3":
// a tile as players call it, in any language.
function spoken(text) {
  return text.replace(/\d+(-\d+)+/g, (run) => (/^1?\d-1?\d$/.test(run) ? run.replace("-", " ") : run));
}

{
  function nameTiles() {
    for (const unseen of document.querySelectorAll(".unseen")) {
      const said = spoken(unseen.textContent);
      if (said !== unseen.textContent) unseen.textContent = said;
    }
    for (const named of document.querySelectorAll("[aria-label], a, button")) {
      const label = named.getAttribute("aria-label");
      const written = label ?? named.textContent;
      // innerText keeps the break between a button's two lines.
      if (spoken(written) !== written) named.setAttribute("aria-label", spoken(label ?? named.innerText));
    }
  }

  new MutationObserver(nameTiles).observe(document.body, { childList: true, subtree: true });
  nameTiles();
}
