// Keeps the number on the app's icon right, and clears a table's notifications while it is shown.
const table = document.getElementById("table")?.dataset.url;
const { count } = document.currentScript.dataset;
// What changes on a table's screen when it starts or stops wanting this phone.
const wants = (screen) => screen && [screen.dataset.title, screen.className, screen.querySelectorAll(".urgent").length].join();
let wanted;

const setBadge = (number) => {
  navigator.setAppBadge?.(number).catch(() => {});
  document.dispatchEvent(new CustomEvent("choice", { detail: { name: "badged", on: number > 0 } }));
};

// Only the home page and a notification put a number there, so most phones never ask.
const recount = async () => {
  const badged = document.documentElement.matches(".badged") || window.Notification?.permission === "granted";
  if (!navigator.setAppBadge || !badged || document.getElementById("my-tables")) return;
  const response = await fetch(count);
  if (response.ok) setBadge(+(await response.text()));
};

const clearNotifications = async () => {
  const shown = table && (await (await navigator.serviceWorker?.getRegistration())?.getNotifications?.());
  for (const each of shown || []) if (each.data?.url === table) each.close();
};

const refresh = () => document.hidden || Promise.allSettled([recount(), clearNotifications()]);

document.addEventListener("counted", ({ detail }) => setBadge(detail));
document.addEventListener("screen", ({ detail: { screen } }) => {
  const was = wanted;
  wanted = wants(screen);
  if (wanted !== was) refresh();
});
document.addEventListener("visibilitychange", refresh);
addEventListener("DOMContentLoaded", () => {
  wanted = wants(document.getElementById("screen"));
  refresh();
});
