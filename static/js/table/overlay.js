// The dialog that the menu and the whole board open in.
{
  const overlay = document.getElementById("overlay");
  overlay.addEventListener("htmx:afterSwap", () => overlay.open || overlay.showModal());
  overlay.addEventListener("click", (event) => event.target === overlay && overlay.close());
  addEventListener("pagehide", () => overlay.close());
}
