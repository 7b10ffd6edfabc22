// Comforts of the dispute pages. They all work without this.
{
  const PATIENCE_MS = 3000; // after this, a second tap is a retry
  const language = document.documentElement.lang.replace("_", "-");

  // The server cannot know the phone's time zone.
  for (const time of document.querySelectorAll("time")) {
    const when = new Date(time.dateTime);
    const isToday = when.toDateString() === new Date().toDateString();
    const style = isToday ? { timeStyle: "medium" } : { dateStyle: "medium", timeStyle: "short" };
    time.textContent = when.toLocaleString(language, style);
  }

  // A link to one score is a question about its rule too.
  document.getElementById(location.hash.slice(1))?.querySelector(".quote:last-of-type")?.toggleAttribute("open", true);

  const step = document.querySelector(".reel [aria-current]");
  step?.closest(".reel").scrollTo(step.offsetLeft - (innerWidth - step.offsetWidth) / 2, 0);

  document.addEventListener("keydown", (event) => {
    const rel = { ArrowLeft: "prev", ArrowRight: "next" }[event.key];
    if (rel && !event.altKey && !event.metaKey) document.querySelector(`a[rel=${rel}]`)?.click();
  });

  // A thumb that lands on two tiles in a row meant the first.
  let sentAt = -Infinity;
  document.addEventListener("submit", (event) => {
    if (event.submitter?.name !== "tap") return;
    if (event.timeStamp - sentAt < PATIENCE_MS) event.preventDefault();
    else sentAt = event.timeStamp;
  });
  window.addEventListener("pageshow", () => (sentAt = -Infinity));
}
