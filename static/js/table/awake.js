// Keeping the screen on until the match is over. Browsers offer that only on https and localhost.
{
  let lock = null;
  const wanted = () => !document.hidden && !document.getElementById("outcome");

  async function update() {
    const held = await lock;
    if (!wanted()) return held?.release();
    if (held && !held.released) return;
    // It is refused in battery-saving mode too. The menu then says that the screen may sleep.
    lock = navigator.wakeLock?.request("screen").catch(() => null);
    document.body.toggleAttribute("data-sleeps", !(await lock));
  }

  document.addEventListener("visibilitychange", update);
  tableScreen.main.addEventListener("table:swapped", update);
  update();
}
