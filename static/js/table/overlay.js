// The dialog that the menu and the whole board open in.
{
  const overlay = document.getElementById("overlay");
  overlay.addEventListener("htmx:afterSwap", ({ detail }) => {
    if (overlay.open) return;
    // A dialog gives the focus back to where it was, and that may have moved on during the fetch.
    detail.requestConfig.elt.focus({ preventScroll: true });
    overlay.showModal();
  });
  overlay.addEventListener("click", (event) => event.target === overlay && overlay.close());
  addEventListener("pagehide", () => overlay.close());
}
