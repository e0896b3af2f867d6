{# Answers a page load that has no signal. That page is in this script, so nothing is ever stored. #}
{% set page %}{% include "offline.html" %}{% endset %}
const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
const offline = () => new Response({{ page|tojson }}, { status: 503, headers });
addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(fetch(request).catch(offline));
});
{# The server words a notification whole: web/messages.py. #}
addEventListener("push", (event) => {
  const message = event.data.json();
  navigator.setAppBadge?.(message.turns).catch(() => {});
  event.waitUntil(registration.showNotification(message.title, message));
});
addEventListener("notificationclick", (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((pages) => pages.find((page) => page.url.endsWith(url))?.focus() ?? clients.openWindow(url)));
});
