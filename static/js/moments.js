// Keeps the old screen while a moment is played over it, and then shows the newest.
const GUARD_MS = 450;
const layer = document.getElementById("moment");
const momentsIn = (root) => [...root.querySelectorAll("[data-moment]")];
const shown = new Set(momentsIn(document).map(({ dataset }) => dataset.moment));
const unseenIn = (screen) => momentsIn(screen).filter(({ dataset }) => !shown.has(dataset.moment));
// Nobody's time to answer is spent on a moment.
const isPressing = (screen) => screen.querySelector(".countdown");
const show = (screen) =>
  htmx.swap({ text: screen.outerHTML, target: "#board", swap: "innerMorph", sourceElement: document.body });
let held;
let skip;
let hurry;
let shownAt;

const play = ({ content, dataset }) =>
  new Promise((done) => {
    layer.replaceChildren(content.cloneNode(true));
    shownAt = performance.now();
    document.dispatchEvent(new CustomEvent("moment", { detail: { ...dataset, screen: held[0] } }));
    setTimeout((skip = done), dataset.ms);
  });

const hold = async (moments) => {
  const hurried = new Promise((go) => (hurry = go));
  const loaded = () => Promise.race([Promise.all(held.map((screen) => screen.loaded)), hurried]);
  await loaded();
  for (const moment of moments) if (!held.some(isPressing)) await Promise.race([play(moment), hurried]);
  await loaded();
  const screens = held;
  held = skip = null;
  layer.replaceChildren();
  // If another moment has come meanwhile, it is played over the screen that led to it.
  const latest = screens.findLast((screen) => !unseenIn(screen).length);
  await show(latest);
  if (latest !== screens.at(-1)) show(screens.at(-1));
};

document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const main = tasks.findIndex(({ target }) => target?.id === "board");
  const screen = tasks[main]?.fragment.getElementById("screen");
  if (!screen) return;
  screen.loaded = ctx.loaded;
  if (!held) {
    const unseen = unseenIn(screen);
    for (const { dataset } of unseen) shown.add(dataset.moment);
    const moments = document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches ? [] : unseen;
    if (!(moments.length || ctx.loaded) || isPressing(screen)) return;
    held = [screen];
    hold(moments);
  } else if (+screen.dataset.revision >= +held.at(-1).dataset.revision) {
    held.push(screen);
    if (isPressing(screen)) hurry();
  }
  tasks.splice(main, 1);
});

// A tap or a key skips, unless it was already on its way. The old screen takes neither.
for (const type of ["click", "keydown"]) {
  const take = (event) => {
    if (!skip || event.ctrlKey || event.metaKey || event.target.closest("dialog")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.isTrusted && performance.now() - shownAt > GUARD_MS && layer.dispatchEvent(new Event("skip", { cancelable: true }))) skip();
  };
  addEventListener(type, take, true);
}
