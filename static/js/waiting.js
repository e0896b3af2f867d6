// A tap that is safe to repeat waits for a signal, through a reload too, and is made once.
const SLOW_MS = 1200;
const RETRY_MS = 2000;
const PATIENCE_MS = 8000;
const waitingNote = document.getElementById("tap-waiting");
const lateNote = document.getElementById("tap-late");
const table = document.getElementById("table")?.dataset.url;
const screen = () => document.getElementById("screen").dataset;
// The requests with no answer yet. One is `settled` once the board has shown what became of it.
const taps = new Set();

const isRepeatable = ({ action, body }) =>
  /\/(moves|undo|dismiss)$/.test(action) ||
  (!body.has("do") && [...body.keys()].some((name) => name.startsWith("name-")));
const isMade = (kept) => kept.tap === screen().tap;
const isOpen = (kept) => !kept.prompt || kept.prompt === screen().prompt;

// Private browsing can refuse storage; a tap then lasts as long as the page.
const stored = (use) => {
  try {
    return table && use(localStorage);
  } catch {}
};

const say = (note, kept) => {
  note.hidden = !kept;
  note.lastElementChild.textContent = kept?.words ?? "";
};

const update = () => {
  const waiting = [...taps].filter((tap) => !tap.settled);
  say(waitingNote, waiting.findLast((tap) => tap.slow)?.kept);
  const kept = JSON.stringify(waiting.map((tap) => tap.kept));
  stored((storage) => (waiting.length ? storage.setItem(table, kept) : storage.removeItem(table)));
};

const keepAsking = async (tap, ask, action, request) => {
  // An answer that is merely behind its push is awaited.
  const giveUpIfSettled = () => tap.slow && tap.settled && tap.attempt.abort();
  const turnSlow = () => {
    tap.slow = true;
    giveUpIfSettled();
    update();
  };
  const timer = setTimeout(turnSlow, SLOW_MS);
  try {
    do {
      const attempt = (tap.attempt = new AbortController());
      setTimeout(() => attempt.abort(), PATIENCE_MS);
      tap.hurry = giveUpIfSettled;
      const response = await ask(action, { ...request, signal: attempt.signal }).catch(() => {});
      if (response) return response;
      turnSlow();
      if (!tap.settled) await new Promise((resume) => setTimeout((tap.hurry = resume), RETRY_MS));
    } while (!tap.settled);
    if (!tap.made) say(lateNote, tap.kept);
    throw new DOMException("The question has closed.", "AbortError");
  } finally {
    clearTimeout(timer);
    taps.delete(tap);
    update();
  }
};

// Its words, without the numbers and badges round them.
const nameOf = (control) => {
  const copy = (control?.querySelector("[data-name]") ?? control)?.cloneNode(true);
  for (const badge of copy?.querySelectorAll("b, i, mark") ?? []) badge.remove();
  return copy?.textContent.trim() ?? "";
};

const wordsFor = (form, button) => {
  const chosen = [...form.querySelectorAll("label:has(:checked)")].map(nameOf).join(" + ");
  return nameOf(button).includes(chosen) ? nameOf(button) : `${nameOf(button)} · ${chosen}`;
};

// As web/sealed_moves.py opens it.
const seal = (fields, pad) => {
  const words = [...fields].flatMap(([name, value]) => (name.startsWith("word-") ? value : []));
  const move = [fields.get("move"), ...words].join(" ");
  const mix = (byte, at) => parseInt(byte, 16) ^ (move.charCodeAt(at / 2) || 32);
  return pad.replace(/../g, (byte, at) => mix(byte, at).toString(16).padStart(2, "0"));
};

// A move made under a cover is not named, and on a shared phone it cannot be read either.
const toKeep = ({ action, body, form, submitter }) => {
  const tap = `${Math.ceil(Math.random() * 1e8)}`;
  const prompt = body.get("prompt");
  const { pad, seat } = form.closest(".uncovered")?.dataset ?? {};
  body.set("tap", tap);
  const fields = new URLSearchParams(pad ? { tap, prompt, seat, sealed: seal(body, pad) } : body);
  const words = prompt && !pad && !submitter?.closest(".hand") ? wordsFor(form, submitter) : "";
  return { action, tap, prompt, words, fields: `${fields}` };
};

document.addEventListener("htmx:config:request", ({ defaultPrevented, detail: { ctx } }) => {
  if (ctx.kept) ctx.request.body = new URLSearchParams(ctx.kept.fields);
  else if (defaultPrevented || !isRepeatable(ctx.request)) return;
  ctx.kept ??= toKeep(ctx.request);
  ctx.fetch = keepAsking.bind(null, ctx, ctx.fetch);
  if (ctx.control) lateNote.hidden = true;
  taps.add(ctx);
  update();
});

// While a move waits, nothing else can answer its question, or look as if it had.
document.addEventListener(
  "click",
  (event) => {
    const prompt = event.target.closest("input, button:not([type=button])")?.form?.elements.prompt;
    const tap = prompt && [...taps].find(({ kept }) => kept.prompt === prompt.value);
    if (!tap) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    tap.slow ||= event.isTrusted && !tap.settled;
    update();
  },
  true,
);

const review = () => {
  for (const tap of taps) {
    tap.made ||= isMade(tap.kept);
    tap.settled = tap.made || !isOpen(tap.kept);
    tap.hurry?.();
    update();
  }
};
document.addEventListener("screen", review);
addEventListener("online", review);

document.addEventListener("htmx-ready", () => {
  for (const kept of stored((storage) => JSON.parse(storage.getItem(table))) ?? []) {
    if (isMade(kept)) continue;
    if (isOpen(kept)) htmx.ajax("POST", kept.action, { source: waitingNote, kept, slow: true });
    else say(lateNote, kept);
  }
  update();
});
