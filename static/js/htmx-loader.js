// htmx comes from its CDN, or from our own copy if that is blocked, slow or altered.
// Until it arrives, every form still works as a plain form.
const { htmxCdn, htmxIntegrity, htmxLocal } = document.currentScript.dataset;
const CDN_PATIENCE_MS = 1500;
const checked = { integrity: htmxIntegrity, crossOrigin: "anonymous" };
let chosen = false;

const add = (tag, properties) =>
  document.head.append(Object.assign(document.createElement(tag), properties));

const run = (source) =>
  add("script", {
    ...source,
    onload: () => {
      htmx.process(document.body);
      document.dispatchEvent(new Event("htmx-ready"));
    },
  });

const runLocal = () => run({ src: htmxLocal });
// Firefox says that a preload has loaded even when it has failed, so the script can fail too.
const runFromCdn = () => run({ src: htmxCdn, ...checked, onerror: runLocal });
const choose = (choice) => () => {
  if (!chosen) choice();
  chosen = true;
};

// A preload runs nothing, so a CDN that answers late cannot start a second htmx.
add("link", {
  rel: "preload",
  as: "script",
  href: htmxCdn,
  ...checked,
  onload: choose(runFromCdn),
  onerror: choose(runLocal),
});
setTimeout(choose(runLocal), CDN_PATIENCE_MS);
