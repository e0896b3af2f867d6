// A tap that gets no answer. One that is safe to repeat waits for a signal; any other is given up.
const REPEATABLE = /\/(moves|dismiss)$/; // Each names the question that it answers.
const SLOW_MS = 1200;
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;
const waitingNote = document.getElementById("tap-waiting");
const lostNote = document.getElementById("tap-lost");
let waiting;
let hurry;
let lostAt;
const revision = () => document.getElementById("screen")?.dataset.revision;

// A proxy's error page is no answer. One of ours has a notice in it.
const ask = async (action, request) => {
  const response = await fetch(action, request);
  const text = await response.clone().text();
  if (response.status >= 500 && !text.includes('id="notice"')) throw new Error(response.statusText);
  return response;
};

// One that never left the phone is sent all the same, for the server to say that it came too late.
const isOver = (tap) => tap.closed && !tap.unsent;

const keepAsking = async (ctx, action, request) => {
  const tap = (waiting = {});
  const slow = setTimeout(() => (isOver(tap) ? tap.attempt.abort() : (waitingNote.hidden = false)), SLOW_MS);
  try {
    while (!isOver(tap)) {
      const { onLine } = navigator;
      const attempt = (tap.attempt = new AbortController());
      setTimeout(() => attempt.abort(), PATIENCE_MS);
      const response = await ask(action, { ...request, signal: attempt.signal }).catch(() => {});
      if (response) return response;
      ctx.repeated ||= onLine;
      tap.unsent = !ctx.repeated;
      if (isOver(tap)) break;
      waitingNote.hidden = false;
      await new Promise((resume) => setTimeout((hurry = resume), RETRY_MS));
    }
    throw new DOMException("The question has closed.", "AbortError");
  } finally {
    clearTimeout(slow);
    waiting = null;
    waitingNote.hidden = true;
  }
};

document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.fetch = REPEATABLE.test(ctx.request.action) ? keepAsking.bind(null, ctx) : ask;
  ctx.sentAt = revision();
  if (ctx.sourceEvent?.isTrusted) lostNote.hidden = true;
});
addEventListener("online", () => hurry?.());

// "That tap changed nothing" may be said of a repeat whose first sending did get through.
document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  if (ctx.repeated && ctx.response.status === 409) {
    tasks.splice(0, tasks.length, ...tasks.filter((task) => task.type === "main"));
  }
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  // What the page asked for by itself was nobody's tap.
  if (!ctx?.sourceEvent?.isTrusted || ctx.response) return;
  lostAt = revision();
  // If the board has changed since, it shows what became of the tap.
  lostNote.hidden = lostAt !== ctx.sentAt;
  document.dispatchEvent(new Event("tap-lost"));
});

document.addEventListener("screen", ({ detail: { newQuestion } }) => {
  if (revision() !== lostAt) lostNote.hidden = true;
  // The board now shows what became of the tap. An answer that is merely behind its push is awaited.
  if (newQuestion && waiting) {
    waiting.closed = true;
    if (!waitingNote.hidden && isOver(waiting)) waiting.attempt.abort();
  }
  hurry?.();
});
