// The one place where a message about the last thing tried appears.
{
  const notice = document.getElementById("notice");
  const clear = () => notice.replaceChildren();

  // It has been read once the player moves on.
  document.addEventListener("pointerdown", clear);
  document.addEventListener("keydown", clear);

  for (const failure of ["htmx:sendError", "htmx:timeout"]) {
    document.addEventListener(failure, () => {
      const message = document.createElement("p");
      message.textContent = notice.dataset.unreachable;
      notice.replaceChildren(message);
    });
  }
}
