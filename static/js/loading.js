// Fetches, once, the styles and scripts that a screen says it needs.
const PATIENCE_MS = 1500;
const asked = new Set();

const fetchOne = (href) =>
  href.endsWith(".js")
    ? import(href)
    : new Promise((onload, onerror) => {
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
      });

// Only news is staged, so a first visit pays for none of that, even when its stream repeats the screen.
const versionOf = (root) => ["revision", "prompt"].map((name) => root.getElementById("screen")?.dataset[name]).join();
const load = (root) =>
  [...root.querySelectorAll(versionOf(root) === versionOf(document) ? "[data-needs]:not(#staged *)" : "[data-needs]")].flatMap(({ dataset: { needs, when = "all" } }) => {
    if (asked.has(needs) || !matchMedia(when).matches) return [];
    asked.add(needs);
    return fetchOne(needs).catch(() => asked.delete(needs));
  });

// moments.js keeps the old screen until then, so that the new one is not seen bare.
document.addEventListener("htmx:before:swap", ({ detail: { ctx, tasks } }) => {
  const coming = tasks.flatMap(({ fragment }) => load(fragment));
  if (coming.length) ctx.loaded = Promise.race([Promise.all(coming), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
});
addEventListener("resize", () => load(document));
load(document);
