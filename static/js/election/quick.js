// Quick play: a tap on a row lays the card. An arrow key also clicks a radio, but counts no taps.
const SAME_ROW_MS = 1000;

document.addEventListener("click", ({ target, detail: taps }) => {
  if (taps !== 1 || !target.matches(".quick .election .contests:is([class*=drew-], .last-card) input")) return;
  target.form.requestSubmit(target.closest(".ballot").querySelector(".confirm"));
});

// A finger that comes down on its row again must not lay the next player's card there too.
document.addEventListener("screen", ({ detail: { screen, newQuestion } }) => {
  const row = newQuestion && screen.querySelector(".quick .contests [class^=laid-]");
  if (row) row.animate({ pointerEvents: ["none", "none"] }, SAME_ROW_MS);
});
