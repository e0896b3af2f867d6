{# Answers a page load that has no signal. That page is in this script, so nothing is ever stored. #}
{% set page %}{% include "offline.html" %}{% endset %}
const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
const offline = () => new Response({{ page|tojson }}, { status: 503, headers });
addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode === "navigate" && request.method === "GET") event.respondWith(fetch(request).catch(offline));
});
{# The server words a notification whole: web/rendering/messages.py. Safari ignores its tag. #}
const notify = async (message) => {
  navigator.setAppBadge?.(message.turns).catch(() => {});
  const data = { ...message.data, at: Date.now() };
  await registration.showNotification(message.title, { ...message, data });
  for (const each of await registration.getNotifications()) if (each.data?.url === data.url && !(each.data.at >= data.at)) each.close();
};
addEventListener("push", (event) => event.waitUntil(notify(event.data.json())));
const post = (to, fields) => fetch(to, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });
const resubscribe = async ({ newSubscription }) => {
  const applicationServerKey = await (await post({{ url_for("notifications.check")|tojson }}, {})).text();
  const subscription = newSubscription ?? (await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey }));
  const { endpoint, keys } = subscription.toJSON();
  await post({{ url_for("notifications.subscribe")|tojson }}, { endpoint, ...keys });
};
addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event)));
addEventListener("notificationclick", (event) => {
  const { url } = event.notification.data;
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then((pages) => pages.find((page) => page.url.endsWith(url))?.focus() ?? clients.openWindow(url)));
});
