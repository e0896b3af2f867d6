// A bystander's phone lets a claim stand for them, once it has been in plain sight for a few seconds.
// The phone keeps that time, since the server cannot know what is in sight.
const mode = document.documentElement.classList;
const sheet = document.getElementById("sheet");
const find = (selector) => document.querySelector(selector);
let thinking;
let timer;
let filling;

const rest = () => {
  clearTimeout(timer);
  filling?.cancel();
  mode.remove("ticking");
};

// A sheet would hide the claim, so it is repeated above, on a button that closes the sheet.
const beckon = () => {
  find(".beckon")?.parentNode.remove();
  if (!sheet.open || !find("#board .calling")) return;
  sheet.insertAdjacentHTML("beforeend", '<form method="dialog" class="power"><button class="primary beckon"></button></form>');
  find(".beckon").textContent = find("#board .headline").textContent;
};

const review = () => {
  const allow = find(`#board [data-${mode.contains("standing") ? "stands-after" : "unasked"}]`);
  if (!allow || thinking || document.hidden || sheet.open || find(".paused, .calling :checked, #moment > *, #secret > *")) return rest();
  if (mode.contains("ticking") && filling.effect.target === allow) return;
  rest();
  mode.add("ticking");
  const ms = allow.dataset.standsAfter * 1000;
  filling = allow.animate({ backgroundSize: ["0 100%", "100% 100%"] }, ms);
  timer = setTimeout(() => {
    allow.click();
    rest();
    review(); // It starts over, since a tap can be refused.
  }, ms);
};

// Whoever touches the screen is thinking, and answers this claim for themselves.
for (const type of ["pointerdown", "keydown", "click"]) {
  document.addEventListener(type, ({ isTrusted }) => {
    thinking ||= isTrusted && mode.contains("ticking");
    review();
  });
}

// Where claims are not timed, the phone waits to be asked, and stops at its player's turn.
document.addEventListener("click", ({ target }) => {
  const wanted = target.closest("[data-stand]")?.dataset.stand;
  if (wanted || target.matches(".calling input")) mode.toggle("standing", wanted === "on");
  if (wanted === "on") find("#board [data-stands-after]").click();
  review();
});

const followTurn = () => find("#board .actions") && mode.toggle("standing", mode.contains("keep-standing"));
document.addEventListener("preferences", followTurn);

document.addEventListener("screen", ({ detail: { screen, newQuestion } }) => {
  if (find(".paused") || !screen.matches(".playing")) mode.remove("standing");
  followTurn();
  if (!newQuestion) return;
  thinking = false;
  rest();
});

for (const type of ["screen", "sheet"]) document.addEventListener(type, beckon);
for (const type of ["screen", "sheet", "moment", "covered", "visibilitychange", "htmx-ready"]) document.addEventListener(type, review);
sheet.addEventListener("close", review);
