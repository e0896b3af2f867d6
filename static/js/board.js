// Keeps #board in order as fragments arrive, and tells the other scripts with a "screen" event.
const board = document.getElementById("board");
const screenNow = () => document.getElementById("screen");
let prompt = screenNow()?.dataset.prompt;
let said = "";

// An answer and a push can pass each other, and an error page is not a board.
document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const main = tasks.findIndex((task) => task.type === "main");
  if (main < 0) return;
  if (tasks[main].target === board) {
    const incoming = tasks[main].fragment.querySelector("#screen");
    if (+incoming?.dataset.revision >= +screenNow().dataset.revision) return;
  } else if (ctx.response?.status < 400) {
    return;
  }
  tasks.splice(main, 1);
});

const announce = () => {
  if (document.querySelector("#secret > *")) return; // The board under a hand is not being read.
  const words = [...board.querySelectorAll("[data-say], #status")]
    .filter((part) => !part.closest("[inert]"))
    .map((part) => part.innerText)
    .join(" ");
  if (words !== said) document.getElementById("announcer").textContent = said = words;
};

const afterSwap = () => {
  const screen = screenNow();
  const newQuestion = screen.dataset.prompt !== prompt;
  prompt = screen.dataset.prompt;
  document.title = screen.dataset.title;
  // A choice lasts through other people's changes, but never into the next question.
  if (newQuestion) {
    for (const form of board.querySelectorAll("form")) form.reset();
    scrollTo(0, 0);
  }
  document.dispatchEvent(new CustomEvent("screen", { detail: { screen, newQuestion } }));
  announce();
};

// When the control that had focus has gone, the next thing to read is whose move it is.
const keepFocus = () => {
  const focused = document.activeElement;
  if (focused !== document.body && focused.getClientRects().length) return;
  const headings = [...document.querySelectorAll(".status, .dock > details > summary")];
  headings.findLast((each) => each.getClientRects().length && !each.closest("details:not([open]) > :not(summary)"))
    ?.focus({ preventScroll: true });
};

if (board) {
  document.addEventListener("htmx:after:swap", () => {
    afterSwap();
    requestAnimationFrame(keepFocus);
  });
  document.addEventListener("covered", () => {
    announce();
    requestAnimationFrame(keepFocus);
  });
}
