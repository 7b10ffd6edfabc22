// A form marked data-send-once ignores a second tap while the first is on its way.
{
  const PATIENCE_MS = 3000; // after this, a tap is a retry
  let sentAt = -Infinity;

  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-send-once]")) return;
    if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  window.addEventListener("pageshow", () => (sentAt = -Infinity));
}
