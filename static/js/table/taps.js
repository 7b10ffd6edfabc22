// Sending taps. One is in flight at a time, under an id that makes a retry count once.
{
  const TIMEOUT = 6000;
  const RETRY_AFTER = [300, 700, 1500, 3000];
  const SERVER_AWAY = [408, 502, 503, 504];
  const KEY = `tap:${location.pathname}`;

  const { main, table } = tableScreen;
  const notice = document.getElementById("notice");
  const unsaved = document.getElementById("unsaved");
  const csrf = document.querySelector("meta[name=csrf-token]").content;
  let inFlight = null;
  let queuedDraws = 0;
  let lastDraw = null;

  // crypto.randomUUID does not exist on plain http.
  const newId = () =>
    Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36).padStart(7, "0")).join("");
  const pause = (delay) => new Promise((resume) => setTimeout(resume, delay));

  // A tap outlives a reload, where the browser allows storage.
  function remember(tap) {
    try {
      if (tap) sessionStorage.setItem(KEY, JSON.stringify(tap));
      else sessionStorage.removeItem(KEY);
    } catch {}
  }

  function remembered() {
    try {
      return JSON.parse(sessionStorage.getItem(KEY));
    } catch {
      return null;
    }
  }

  function tapOf(form, button) {
    const values = new URLSearchParams(new FormData(form));
    if (button?.name) values.set(button.name, button.value);
    values.set("match", table().dataset.match);
    values.set("revision", table().dataset.revision);
    const url = button?.getAttribute("formaction") ?? form.getAttribute("action");
    const repeats = Boolean(button?.hasAttribute("data-repeats"));
    return { id: newId(), url, body: values.toString(), repeats };
  }

  async function post(tap) {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), TIMEOUT);
    try {
      const reply = await fetch(tap.url, {
        method: "POST",
        headers: { "X-Tap": tap.id, "X-CSRF-Token": csrf },
        body: new URLSearchParams(tap.body),
        signal: giveUp.signal,
      });
      return { status: reply.status, content: tableScreen.parse(await reply.text()) };
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  function showNotice(content) {
    notice.replaceChildren(...Array.from(content.children).filter((part) => part.matches("p.message")));
  }

  async function deliver(tap) {
    for (let tries = 0; ; tries++) {
      const reply = await post(tap);
      if (reply && !SERVER_AWAY.includes(reply.status)) return reply;
      unsaved.hidden = false;
      if (reply) showNotice(reply.content);
      await pause(RETRY_AFTER[Math.min(tries, RETRY_AFTER.length - 1)]);
    }
  }

  function showReply({ content }, tap) {
    const next = content.getElementById("table");
    const choice = content.querySelector(".choice");
    showNotice(content);
    if (next) tableScreen.show(next);
    else if (choice) tableScreen.offer(choice, new URLSearchParams(tap.body).get("revision"));
    else if (!notice.hasChildNodes()) sayUnreachable();
  }

  // Further draws go out only while the table is as this phone's own last draw left it.
  function drawAgain(tap) {
    const button = table().querySelector("[data-repeats]");
    queuedDraws = button && table().dataset.tap === tap.id ? queuedDraws : 0;
    if (queuedDraws === 0) return;
    queuedDraws--;
    send(tapOf(button.form, button), button);
  }

  async function send(tap, button) {
    inFlight = tap;
    remember(tap);
    tableScreen.expect(tap.id);
    main.toggleAttribute("data-waiting", true);
    button?.classList.add("pressed");
    const reply = await deliver(tap);
    inFlight = null;
    remember(null);
    unsaved.hidden = true;
    main.removeAttribute("data-waiting");
    button?.classList.remove("pressed");
    showReply(reply, tap);
    lastDraw = tap.repeats ? tap.id : null;
    drawAgain(tap);
  }

  main.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter;
    const tap = tapOf(event.target, button);
    const stillDrawing = tap.repeats && lastDraw === table().dataset.tap;
    if (inFlight) queuedDraws += tap.repeats && inFlight.repeats && unsaved.hidden ? 1 : 0;
    else if (stillDrawing || !main.hasAttribute("data-settling")) send(tap, button);
  });

  const unfinished = remembered();
  if (unfinished) send(unfinished);
}
