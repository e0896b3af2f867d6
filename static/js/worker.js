const { worker } = document.currentScript.dataset;
// Plain http, as on a home network, has no service workers.
addEventListener("load", () => navigator.serviceWorker?.register(worker).catch(() => {}));
