// The one place where a message about the last thing tried appears.
function sayUnreachable() {
  const notice = document.getElementById("notice");
  const message = document.createElement("p");
  message.textContent = notice.dataset.unreachable;
  notice.replaceChildren(message);
}

// A message has been read once the player moves on.
for (const movingOn of ["pointerdown", "keydown"]) {
  document.addEventListener(movingOn, () => document.getElementById("notice").replaceChildren());
}

for (const failure of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(failure, sayUnreachable);
}
