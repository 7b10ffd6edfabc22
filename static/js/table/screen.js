// Putting an update on the screen. `tableScreen` is shared with taps.js and stream.js.
const tableScreen = (() => {
  // After a change the thumb may still be aiming at what was there before.
  const SETTLE_OWN = 250;
  const SETTLE_OTHER = 400;

  const main = document.getElementById("screen");
  const table = () => document.getElementById("table");
  let ownTap = null;
  let settling = null;

  function parse(html) {
    const holder = document.createElement("template");
    holder.innerHTML = html;
    return holder.content;
  }

  function isNewer(next, now) {
    return (next.match - now.match || next.revision - now.revision) > 0;
  }

  function settle(delay) {
    main.toggleAttribute("data-settling", true);
    clearTimeout(settling);
    settling = setTimeout(() => main.removeAttribute("data-settling"), delay);
  }

  function isYourTurn() {
    return main.dataset.player !== "" && table().dataset.turn === main.dataset.player;
  }

  function markYourTurn() {
    table().classList.toggle("your-turn", isYourTurn());
    if (isYourTurn()) table().querySelector(".turn h2").dataset.mark = main.dataset.yourTurn;
  }

  function announce() {
    const said = table().querySelectorAll("#ruling, #outcome, .summary h2, .turn h2");
    const lines = Array.from(said, (part) => part.textContent);
    if (isYourTurn()) lines.push(main.dataset.yourTurn);
    document.getElementById("announcer").textContent = lines.join(". ");
  }

  // Someone on a keyboard stays on the same button, or else at the head of the panel.
  function refocus(was) {
    const twin = (control) =>
      ["name", "value", "formAction"].every((key) => control[key] === was[key]) &&
      control.textContent === was.textContent;
    const controls = Array.from(table().querySelectorAll("button, input, a"));
    const target = controls.find(twin) ?? table().querySelector("h2");
    if (target?.tagName === "H2") target.tabIndex = -1;
    target?.focus({ preventScroll: true });
  }

  function swap(next) {
    const old = table();
    const focused = old.querySelector(":focus-visible");
    const scrolled = old.querySelector(".pad")?.scrollTop ?? 0;
    old.replaceWith(next);
    htmx.process(next);
    next.querySelector(".pad")?.scrollTo(0, scrolled);
    markYourTurn();
    announce();
    main.dispatchEvent(new CustomEvent("table:swapped", { detail: { old } }));
    if (focused) refocus(focused);
    settle(next.dataset.tap === ownTap ? SETTLE_OWN : SETTLE_OTHER);
  }

  // Replies and pushes can cross, so an older update is dropped. One that is `certain` is the
  // server's present state, which is older only after a match was deleted or a backup restored.
  function show(next, certain = false) {
    const now = table().dataset;
    const same = next.dataset.match === now.match && next.dataset.revision === now.revision;
    if (same || !(certain || isNewer(next.dataset, now))) return;
    if (next.dataset.cast === main.dataset.cast) swap(next);
    else location.reload();
  }

  // A question about a tap, unless the table has moved on since it was made.
  function offer(choice, revision) {
    if (table().dataset.revision !== revision) return;
    document.getElementById("choice").replaceChildren(choice);
    choice.querySelector("[name]").focus({ preventScroll: true });
    settle(SETTLE_OWN);
  }

  markYourTurn();
  return { main, table, parse, show, offer, expect: (tap) => (ownTap = tap) };
})();
