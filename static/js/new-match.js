// Small comforts of the new-match form. The server does all the checking.
{
  const form = document.getElementById("setup");

  // Enter moves on to the next name, and saves house rules, where it would start the match.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    const names = [...form.querySelectorAll("[name=name]")];
    const nextName = names.includes(event.target) && names[names.indexOf(event.target) + 1];
    if (nextName) {
      event.preventDefault();
      nextName.focus();
    } else if (event.target.id === "rules-name") {
      event.preventDefault();
      document.getElementById("save").click();
    }
  });

  // The house rules stay as they are, folded or not, when the form is redrawn.
  // Unfolded by a tap they come into view, or all of them would be behind the Start button.
  const rememberFold = ({ target }) => {
    const { unfolded } = form.elements;
    if (target.open && !unfolded.value) target.scrollIntoView();
    unfolded.value = target.open ? "yes" : "";
  };
  form.addEventListener("toggle", rememberFold, true);
}
