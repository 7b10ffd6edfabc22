// The index of a long pad, which scrolls to an open number and takes the keyboard there too.
tableScreen.main.addEventListener("click", ({ target }) => {
  if (!target.matches(".pad-index button")) return;
  const pad = document.querySelector(".pad");
  const row = pad.children[Array.from(target.parentElement.children).indexOf(target)];
  pad.scrollTop = row.offsetTop - pad.firstElementChild.offsetTop;
  row.querySelector("button")?.focus({ preventScroll: true });
});
