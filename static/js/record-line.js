// Shows the line that a record's problem is on: a phone has no other way to count lines.
{
  const box = document.querySelector("textarea[data-line]");
  if (box) {
    const lines = box.value.split("\n");
    const before = lines.slice(0, box.dataset.line - 1);
    const start = before.reduce((length, line) => length + line.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start + (lines[before.length] ?? "").length);
    box.scrollTop = (box.scrollHeight * before.length) / lines.length - box.clientHeight / 2;
  }
}
