// On a player's own phone the cards are in the page, under a cover that they lift.
const PEEK_MS = 5000;
const hand = () => document.querySelector(".power #hand");
const nobodyToHideFrom = () => Boolean(hand()?.hasAttribute("data-stays-open"));
const staysOpen = () => nobodyToHideFrom() || document.documentElement.matches(".face-up");
const settle = () => hand()?.toggleAttribute("open", staysOpen());
let alone = nobodyToHideFrom();
let peek;

document.addEventListener("screen", ({ detail: { newQuestion } }) => {
  const wasAlone = alone;
  alone = nobodyToHideFrom();
  if (newQuestion || alone !== wasAlone) settle();
});

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target !== hand()) return;
    clearTimeout(peek);
    if (target.open && !target.matches(".deciding")) peek = setTimeout(settle, PEEK_MS);
  },
  true,
);
for (const type of ["preferences", "unattended"]) document.addEventListener(type, settle);
