// A tap shows at once that it was taken, and says so if no answer comes. See also waiting.js.
const lostNote = document.getElementById("tap-lost");
const revision = () => document.getElementById("screen")?.dataset.revision;
const taps = new Set();
let lostAt;

const markBusy = () => {
  for (const control of document.querySelectorAll("[aria-busy]")) control.removeAttribute("aria-busy");
  for (const { control, settled } of taps) if (!settled) control.setAttribute("aria-busy", true);
};

// A proxy's error page is no answer. One of ours has a notice in it.
const ask = async (action, request) => {
  const response = await fetch(action, request);
  const text = await response.clone().text();
  if (response.status >= 500 && !text.includes('id="notice"')) throw new Error(response.statusText);
  return response;
};

document.addEventListener("htmx:config:request", (event) => {
  const { ctx } = event.detail;
  const { action, body, submitter } = ctx.request;
  ctx.fetch = ask;
  // What the page asks for by itself is nobody's tap.
  if (!ctx.sourceEvent?.isTrusted) return;
  ctx.meaning = `${action} ${new URLSearchParams(body)}`;
  const isDouble = [...taps].some(({ meaning }) => meaning === ctx.meaning);
  if (isDouble && !ctx.sourceElement.matches("[hx-sync]")) return event.preventDefault();
  ctx.control = submitter ?? ctx.sourceElement;
  ctx.sentAt = revision();
  lostNote.hidden = true;
  taps.add(ctx);
  markBusy();
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.keepIndicators) taps.delete(ctx); // Which it does while the next page loads.
  markBusy();
});

// A form that loads a page needs no htmx.
document.addEventListener("submit", ({ defaultPrevented, submitter, target }) => {
  if (!defaultPrevented && target.method !== "dialog") submitter?.setAttribute("aria-busy", true);
});
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) taps.clear();
  markBusy();
});

// Enter presses a button even while it is hidden because the choice is only half made.
document.addEventListener("click", (event) => {
  if (event.target.matches(".confirm") && !event.target.offsetWidth) event.preventDefault();
});

document.addEventListener("htmx:error", ({ detail: { ctx } }) => {
  if (!taps.has(ctx) || ctx.response) return;
  lostAt = revision();
  // If the board has changed since, it shows what became of the tap.
  lostNote.hidden = lostAt !== ctx.sentAt;
  document.dispatchEvent(new Event("tap-lost"));
});

document.addEventListener("screen", () => revision() !== lostAt && (lostNote.hidden = true));
document.addEventListener("htmx:finally:swap", markBusy); // A morph strips the mark.
