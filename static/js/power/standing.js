// "Let claims stand until my turn" is the phone tapping for its player, so the server cannot tell.
// It waits about as long as they have been taking, or its speed would give it away.
const mode = document.documentElement.classList;
const delays = [1800, 2600, 3600];
const LONGEST_MS = 8000;
let askedAt = performance.now();
let timer;

const allow = () => document.querySelector("#board [data-stand=on]")?.previousElementSibling;
const stop = () => {
  mode.remove("standing");
  clearTimeout(timer);
};

document.addEventListener("click", ({ target, isTrusted }) => {
  if (!isTrusted || !target.closest(".calling, [data-stand]")) return;
  const wanted = target.closest("[data-stand]")?.dataset.stand;
  if (wanted === "off" || target.matches("input")) return stop();
  if (!target.closest("button")) return;
  delays.push(Math.min(performance.now() - askedAt, LONGEST_MS));
  delays.shift();
  if (wanted) {
    mode.add("standing");
    allow().click();
  }
});

document.addEventListener("preferences", () => {
  if (document.querySelector("#board .actions")) mode.toggle("standing", mode.contains("keep-standing"));
});

document.addEventListener("screen", ({ detail: { screen, newQuestion } }) => {
  const myTurn = screen.querySelector(".actions");
  if (myTurn || screen.querySelector(".paused") || !screen.matches(".playing")) stop();
  if (myTurn) mode.toggle("standing", mode.contains("keep-standing"));
  if (!newQuestion) return;
  askedAt = performance.now();
  clearTimeout(timer);
  const delay = delays[Math.floor(Math.random() * delays.length)] * (0.8 + 0.4 * Math.random());
  if (mode.contains("standing")) timer = setTimeout(() => allow()?.click(), delay);
});
