// Whatever htmx puts in #sheet opens over the page, so that nobody leaves a game to read it.
const sheet = document.getElementById("sheet");

const GUARD_MS = 450;
let openedAt = 0;

// A tap beside a sheet closes it, but not the second half of the tap that opened it.
sheet.addEventListener("click", ({ target, timeStamp }) => {
  if (target === sheet && timeStamp - openedAt > GUARD_MS) sheet.close();
});

// An open sheet has a place in the history, so that Back closes it. One closed by hand is passed over.
let place = history.state?.sheet && location.href;
addEventListener("popstate", () => {
  const left = place === location.href && !history.state?.sheet;
  place = history.state?.sheet && location.href;
  if (left && sheet.open) sheet.close();
  else if (left) history.back();
});

const open = (timeStamp) => {
  if (!sheet.open) {
    sheet.showModal();
    if (!history.state?.sheet) history.pushState({ sheet: true }, "");
    place = location.href;
  }
  openedAt = timeStamp;
  sheet.scrollTop = 0;
  sheet.querySelector("h2").focus();
};

const follows = (ctx) => ctx.sourceElement?.matches("[data-follows]");

// The sheet that asked to be kept current may have been closed or replaced since.
document.addEventListener("htmx:before:swap", (event) => {
  const { ctx } = event.detail;
  if (follows(ctx) && !ctx.sourceElement.isConnected) event.preventDefault();
});

// Of two sheets asked for, the later is wanted.
let asked;
document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
  ctx.fromSheet = sheet.contains(ctx.request.submitter ?? ctx.sourceElement) && openedAt;
  if (ctx.target !== sheet || follows(ctx)) return;
  asked?.request.abort();
  asked = ctx;
});

// A sheet closes when its own form is done, and for nothing that happens behind it.
document.addEventListener("htmx:finally:request", ({ timeStamp, detail: { ctx } }) => {
  const status = ctx.response?.status;
  if (ctx.target === sheet && status < 400) {
    if (!follows(ctx) && sheet.firstChild) open(timeStamp);
    document.dispatchEvent(new Event("sheet"));
  } else if (follows(ctx) ? status === 409 : ctx.request.method === "POST" && ctx.fromSheet === openedAt) {
    sheet.close();
  }
});

let revision = document.getElementById("screen")?.dataset.revision;
document.addEventListener("screen", ({ detail: { screen } }) => {
  if (screen.dataset.revision === revision) return;
  revision = screen.dataset.revision;
  document.dispatchEvent(new Event("revised"));
});

// A sheet can hold a seat's link or a count that only one player could make.
sheet.addEventListener("close", () => sheet.open || sheet.replaceChildren());
document.addEventListener("covered", () => sheet.close());

document.addEventListener("click", async (event) => {
  // Not the target itself: a browser that translates the page wraps the label.
  const button = event.target.closest("[data-share]");
  if (!button) return;
  const field = button.parentElement.querySelector("input");
  if (navigator.share) return navigator.share({ url: field.value }).catch(() => {});
  field.select();
  // Plain http, as on a home network, has no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  button.textContent = button.dataset.copied;
});
