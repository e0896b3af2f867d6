// Takes a hand off the screen whenever its player may no longer be the one looking.
const secret = document.getElementById("secret");
const IDLE_MS = 30000;
let idle;
// Counts coverings, so that a hand that was asked for before one is not shown after it.
let coverings = 0;
// A move is on its way whose answer brings the same hand back, and the board may get there first.
let keeping = false;

// Says that there is news, in place of taking a hand away or naming someone else under a finger.
const movedOn = document.getElementById("moved-on");

const cover = () => {
  coverings += 1;
  if (!secret.firstElementChild) return;
  document.dispatchEvent(new Event("covering"));
  secret.replaceChildren();
  if (movedOn) movedOn.hidden = true;
  named = nameNow();
  document.dispatchEvent(new Event("covered"));
};

const screenNow = () => document.getElementById("screen").dataset;
const gameOf = ({ prompt }) => prompt.split(".")[0];
const isCurrent = (uncovered) => uncovered.dataset.prompt === screenNow().prompt;
const stillTheirs = ({ dataset }) =>
  gameOf(dataset) === gameOf(screenNow()) && screenNow().held.split(" ").includes(dataset.seat);

// A pause, or a question for the table, would go unseen behind an uncovered hand.
const interruptions = () => document.querySelectorAll(".urgent, .urgent .countdown").length;
let interrupted = interruptions();

// Whom the privacy screen last named, and until when this phone's own tap may change that.
const TAP_LASTS_MS = 2000;
const nameNow = () => document.querySelector("#board .cover [name=seat]")?.textContent;
let named = nameNow();
let tapLastsUntil = 0;

const followName = () => {
  const name = nameNow();
  if (performance.now() < tapLastsUntil) named = name;
  else named ??= name;
  movedOn.hidden = !name || name === named;
};

// A game may have secrets of its own in the board, and puts them away on this event.
const coverAll = () => {
  cover();
  document.dispatchEvent(new Event("unattended"));
};

const waitForIdle = () => {
  clearTimeout(idle);
  idle = setTimeout(coverAll, IDLE_MS);
};

if (secret) {
  addEventListener("pagehide", coverAll);
  addEventListener("blur", cover);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  // A moment draws every eye to this phone.
  for (const type of ["visibilitychange", "moment"]) document.addEventListener(type, coverAll);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, waitForIdle);
  waitForIdle();

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-cover]")) return;
    event.preventDefault();
    cover();
    named = nameNow();
    movedOn.hidden = true;
  });

  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    // Any other move is its player's last word, however long the answer takes.
    if (ctx.request.action.endsWith("/moves")) {
      ctx.keeps = keeping = ctx.request.body.has("look");
      if (!keeping) coverAll();
    }
    ctx.coverings = coverings;
    if (ctx.request.method === "POST") tapLastsUntil = Infinity;
  });
  document.addEventListener("htmx:before:swap", (event) => {
    const { ctx, tasks } = event.detail;
    const missed = document.hidden || ctx.coverings !== coverings;
    const hand = tasks.findIndex((task) => task.fragment.querySelector(".uncovered"));
    if (ctx.keeps && missed && hand >= 0) tasks.splice(hand, 1);
    if (!ctx.request?.action?.endsWith("/look") || ctx.response.status >= 400) return;
    const uncovered = tasks[0]?.fragment.querySelector(".uncovered");
    if (missed || (uncovered && !stillTheirs(uncovered))) event.preventDefault();
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx.request.method === "POST") tapLastsUntil = performance.now() + TAP_LASTS_MS;
    const hand = secret.querySelector(".uncovered");
    if (ctx.keeps) keeping = false;
    if (hand && ctx.keeps && !isCurrent(hand)) cover();
  });

  document.addEventListener("screen", () => {
    const news = interruptions() > interrupted;
    interrupted = interruptions();
    const hand = secret.firstElementChild;
    if (!hand) followName();
    else if (!stillTheirs(hand)) cover();
    else if (news || !(keeping || isCurrent(hand))) movedOn.hidden = false;
  });
}
