// Taps on the pad that log nothing: its index of open numbers, and cancelling a second tap.
tableScreen.main.addEventListener("click", ({ target }) => {
  if (target.closest("[data-cancel]")) document.getElementById("choice").replaceChildren();
  if (target.matches(".pad-index button")) {
    const row = Array.from(target.parentElement.children).indexOf(target);
    const pad = document.querySelector(".pad");
    pad.scrollTop = pad.children[row].offsetTop - pad.firstElementChild.offsetTop;
  }
});
