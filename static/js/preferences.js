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

const showChoices = () => {
  for (const box of document.querySelectorAll("[data-preference]")) {
    box.checked = chosen.contains(box.dataset.preference);
  }
};

document.addEventListener("change", ({ target }) => {
  const name = target.dataset.preference;
  if (!name) return;
  chosen.toggle(name, target.checked);
  stored((storage) => storage.setItem(name, target.checked));
  document.dispatchEvent(new Event("preferences"));
});

for (const [name, value] of stored(Object.entries) ?? []) if (value === "true") chosen.add(name);
document.addEventListener("sheet", showChoices);
showChoices();
addEventListener("DOMContentLoaded", () => document.dispatchEvent(new Event("preferences")));
