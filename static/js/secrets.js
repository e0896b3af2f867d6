// Takes a hand off the screen whenever its player may no longer be the one looking.
const secret = document.getElementById("secret");
const IDLE_MS = 30000;
let idle;
// Counts coverings, so that a hand that was asked for before one is not shown after it.
let coverings = 0;
// A move is on its way whose answer brings the same hand back, and the board may get there first.
let keeping = false;

const cover = () => {
  coverings += 1;
  if (!secret.firstElementChild) return;
  document.dispatchEvent(new Event("covering"));
  secret.replaceChildren();
  document.dispatchEvent(new Event("covered"));
};

const stillWanted = (uncovered) => {
  const { prompt, held } = document.getElementById("screen").dataset;
  return (keeping || uncovered.dataset.prompt === prompt) && held.split(" ").includes(uncovered.dataset.seat);
};

// A pause, or a question for the table, would go unseen behind an uncovered hand.
const interruptions = () => document.querySelectorAll(".urgent, .urgent .countdown").length;
let interrupted = interruptions();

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
  document.addEventListener("visibilitychange", coverAll);
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, waitForIdle);
  waitForIdle();

  document.addEventListener("click", (event) => {
    if (!event.target.closest("[data-cover]")) return;
    event.preventDefault();
    cover();
  });

  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    // Any other move is its player's last word, however long the answer takes.
    if (ctx.request.action.endsWith("/moves")) {
      ctx.keeps = keeping = ctx.request.body.has("look");
      if (!keeping) coverAll();
    }
    ctx.coverings = coverings;
  });
  document.addEventListener("htmx:before:swap", (event) => {
    const { ctx, tasks } = event.detail;
    const missed = document.hidden || ctx.coverings !== coverings;
    const hand = tasks.findIndex((task) => task.fragment.querySelector(".uncovered"));
    if (ctx.keeps && missed && hand >= 0) tasks.splice(hand, 1);
    if (!ctx.request?.action?.endsWith("/look") || ctx.response.status >= 400) return;
    const uncovered = tasks[0]?.fragment.querySelector(".uncovered");
    if (missed || (uncovered && !stillWanted(uncovered))) event.preventDefault();
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (!ctx.keeps) return;
    keeping = false;
    if (secret.firstElementChild && !stillWanted(secret.firstElementChild)) cover();
  });

  document.addEventListener("screen", () => {
    const news = interruptions() > interrupted;
    interrupted = interruptions();
    if (secret.firstElementChild && (news || !stillWanted(secret.firstElementChild))) cover();
  });
}
