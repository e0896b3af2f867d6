// Keeps the home page's tables current, and says on the tab and the app's icon how many are waiting.
const tables = document.getElementById("my-tables");
const icon = document.querySelector("[data-wanted-icon]");
const usualIcon = icon.href;
const EAGER_MS = 4000;
const CALM_MS = 15000;
const EAGER_LOOKS = 30;
const MOST_QUIET_LOOKS = 140; // Half an hour, after which a forgotten tab lets the server sleep.
let quiet = 0;
let timer;
let looks = 0;

const facts = () => tables.firstElementChild.dataset;

const show = () => {
  const { turns, title } = facts();
  document.title = title;
  icon.href = +turns ? icon.dataset.wantedIcon : usualIcon;
  document.dispatchEvent(new CustomEvent("counted", { detail: +turns }));
};

const wait = () => {
  clearTimeout(timer);
  if (quiet >= MOST_QUIET_LOOKS) return;
  timer = setTimeout(look, quiet < EAGER_LOOKS && !document.hidden ? EAGER_MS : CALM_MS);
};

const fetchTables = async () => {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(CALM_MS) };
  const response = await fetch(tables.dataset.url, options);
  return response.ok && { response, text: await response.text() };
};

const look = async () => {
  clearTimeout(timer);
  const mine = ++looks;
  const answer = await fetchTables().catch(() => false);
  if (mine !== looks) return;
  const before = facts().latest;
  // A morph keeps the focus, and a fold that is open.
  if (answer) await window.htmx?.swap({ ...answer, target: tables, swap: "innerMorph", sourceElement: tables });
  quiet = facts().latest === before ? quiet + 1 : 0;
  show();
  wait();
};

const wake = () => {
  quiet = 0;
  look();
};

document.addEventListener("visibilitychange", () => document.hidden || wake());
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("online", wake);
for (const use of ["pointerup", "keyup", "focus"]) {
  addEventListener(use, () => (quiet >= MOST_QUIET_LOOKS ? wake() : (quiet = 0)));
}

show();
wait();
