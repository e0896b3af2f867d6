// This phone's own choices. Each is a class on <html>, for stylesheets and scripts to read.
const chosen = document.documentElement.classList;

// Private browsing can refuse storage; a choice then lasts as long as the page.
const stored = (use) => {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
};

const decided = new Map(stored(Object.entries));
let usual;

// A board can say what is usual there, for a phone that has not decided.
const followBoard = () => {
  if (!decided.has(usual)) chosen.remove(usual);
  usual = document.querySelector("[data-usual]")?.dataset.usual;
  if (usual && !decided.has(usual)) chosen.add(usual);
};

const showChoices = () => {
  for (const box of document.querySelectorAll("[data-preference]")) {
    box.checked = chosen.contains(box.dataset.preference);
  }
};

const choose = (name, on) => {
  chosen.toggle(name, on);
  decided.set(name, on);
  stored((storage) => storage.setItem(name, on));
};

document.addEventListener("choice", ({ detail: { name, on } }) => choose(name, on));
document.addEventListener("change", ({ target }) => {
  const name = target.dataset.preference;
  if (!name) return;
  choose(name, target.checked);
  document.dispatchEvent(new Event("preferences"));
});

for (const [name, value] of decided) if (value === "true") chosen.add(name);
document.addEventListener("screen", followBoard);
for (const type of ["screen", "sheet"]) document.addEventListener(type, showChoices);
followBoard();
showChoices();
addEventListener("DOMContentLoaded", () => document.dispatchEvent(new Event("preferences")));
