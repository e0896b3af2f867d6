// A hidden tab has no stream. It glances at the table, and its title and icon say if it is wanted.
const url = document.getElementById("table")?.dataset.url;
const GLANCE_MS = 15000;
const MOST_QUIET_GLANCES = 120; // Half an hour, after which a forgotten tab lets the server sleep.
const icon = document.querySelector("[data-wanted-icon]");
const usualIcon = icon.href;
let watch;

const glanceAt = async (since) => {
  const options = { headers: { "HX-Request": "true" }, signal: AbortSignal.timeout(GLANCE_MS) };
  const response = await fetch(`${url}/glance?since=${since}`, options);
  if (response.status !== 200) return { over: [403, 404, 410].includes(response.status) };
  return new DOMParser().parseFromString(await response.text(), "text/html").body.firstElementChild.dataset;
};

const keepWatch = async () => {
  const mine = (watch = {});
  // The first glance is at once, to learn which nudges are old.
  let known = { prompt: document.getElementById("screen").dataset.prompt };
  for (let quiet = 0; quiet < MOST_QUIET_GLANCES; quiet += 1) {
    const now = await glanceAt(known.revision).catch(() => ({}));
    if (watch !== mine || now.over) return;
    if (now.revision) {
      const nudged = now.prompt && +now.nudge > +known.nudge;
      document.title = nudged ? now.nudgedTitle : now.title;
      icon.href = now.prompt ? icon.dataset.wantedIcon : usualIcon;
      if (nudged || (now.prompt && now.prompt !== known.prompt)) {
        document.dispatchEvent(new CustomEvent("wanted", { detail: { nudged } }));
      }
      known = now;
      quiet = 0;
    }
    // Set after a fetch, not by the last timer: browsers hold a chain of timers to one a minute.
    await new Promise((resume) => setTimeout(resume, GLANCE_MS));
    if (watch !== mine) return;
  }
};

const followVisibility = () => {
  watch = null;
  icon.href = usualIcon;
  if (document.hidden) keepWatch();
};

if (url) {
  document.addEventListener("visibilitychange", followVisibility);
  document.addEventListener("table-gone", () => {
    watch = null;
    document.removeEventListener("visibilitychange", followVisibility);
  });
  if (document.hidden) followVisibility();
}
