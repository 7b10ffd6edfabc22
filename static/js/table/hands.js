// The form for leftover hands: its keypad, and keeping what is half entered across an update.
{
  const { main, table } = tableScreen;
  const changed = (form) => form.dispatchEvent(new Event("input"));

  // A phone that belongs to a player starts on that player's name.
  function chooseOwnName() {
    for (const name of table().querySelectorAll(".who bdi")) {
      if (name.textContent === main.dataset.player) name.closest("label").control.checked = true;
    }
  }

  function carryOver(old, form) {
    const values = new FormData(old);
    const seats = form.querySelector(`[name=seats][value="${values.get("seats")}"]`);
    if (values.get("round") !== form.elements.round.value) return;
    form.elements.typed.checked = values.has("typed");
    if (!seats) return;
    seats.checked = true;
    form.elements.points.value = values.get("points");
    for (const tile of form.querySelectorAll("[name=tile]")) {
      tile.checked = values.getAll("tile").includes(tile.value);
    }
    changed(form);
  }

  main.addEventListener("table:swapped", ({ detail }) => {
    const [old, form] = [detail.old, table()].map((update) => update.querySelector("#hand"));
    chooseOwnName();
    if (old && form) carryOver(old, form);
  });

  main.addEventListener("click", (event) => {
    const key = event.target.closest(".keypad button");
    if (!key) return;
    const points = key.form.elements.points;
    const erasing = key.hasAttribute("data-erase");
    points.value = erasing ? points.value.slice(0, -1) : points.value + key.textContent;
    changed(key.form);
  });

  chooseOwnName();
}
