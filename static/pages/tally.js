// Plays out Election's count. The server has said what to turn, when, and each row's totals.
const TICK_MS = 22;
const FIRST_NOTE = 330;
const layer = document.getElementById("moment");
const scoresShown = () => layer.querySelectorAll(".party b, .plate b");

const sound = (tune) => document.dispatchEvent(new CustomEvent("tune", { detail: { tune } }));

const turn = (row) => {
  for (const card of row.querySelectorAll(".down[data-face]")) {
    card.classList.replace("down", "up");
    card.textContent = card.dataset.face;
  }
  for (const each of [row, ...row.querySelectorAll("*")]) {
    if (each.dataset.then) each.className += ` ${each.dataset.then}`;
  }
};

const turnDecider = () => {
  const row = layer.querySelector(".at-stake:has(.down)");
  if (!row) return false;
  turn(row);
  sound("587 880");
  return true;
};

// Players tap to hurry a bot, and that must not throw away the card that decides the game.
layer.addEventListener("skip", (event) => turnDecider() && event.preventDefault());

// A rally's row has too many votes to add one at a time before the next row.
const tickUp = (score, total) => {
  const left = total - score.textContent;
  if (left <= 0) return;
  score.textContent = total - left + Math.ceil(left / 6);
  setTimeout(tickUp, TICK_MS, score, total);
};

const conceal = (contest) => {
  contest.dataset.then = contest.className;
  contest.className = "contest";
  for (const card of contest.querySelectorAll(".up")) {
    card.classList.replace("up", "down");
    card.dataset.face = card.textContent;
    card.textContent = "";
  }
};

// Between rounds a phone's next screen has the parties and the rows, so they are sent only once.
const borrow = (interlude, scores) => {
  scores.prepend(...interlude.querySelectorAll(".party"));
  scores.dataset.before.split(" ").forEach((total, seat) => (scoresShown()[seat].textContent = total));
  for (const row of layer.querySelectorAll("[data-totals]")) {
    row.append(interlude.querySelector(".contest"));
    if (row.matches(".unseen")) conceal(row.firstChild);
  }
};

document.addEventListener("moment", ({ detail: { screen } }) => {
  const empty = layer.querySelector("[data-before]");
  if (empty) borrow(screen.querySelector(".interlude").cloneNode(true), empty);
  const scores = scoresShown();
  layer.querySelectorAll("[data-totals]").forEach((row, index) => {
    const { at, turnAt, totals } = row.dataset;
    // A tap may have skipped the rest.
    const after = (ms, step) => setTimeout(() => row.isConnected && step(), ms);
    after(turnAt ?? at, turnAt ? turnDecider : () => turn(row));
    after(at, () => {
      row.classList.add("tallied");
      totals.split(" ").forEach((total, seat) => tickUp(scores[seat], total));
      sound(`${FIRST_NOTE * 2 ** (index / 12)}`);
    });
  });
});
