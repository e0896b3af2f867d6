// Plain http, as on a home network, has no service workers.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
