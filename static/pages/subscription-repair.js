// Asks the server about this phone's push subscription, and renews one that has been dropped.
const post = (to, fields) => fetch(to, { method: "POST", body: new URLSearchParams(fields), redirect: "manual" });

const renew = async (address, pushManager, old, applicationServerKey) => {
  await old?.unsubscribe();
  const { endpoint, keys } = (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  return (await post(address, { endpoint, ...keys })).type === "opaqueredirect";
};

export const isSound = async (address) => {
  if (Notification.permission !== "granted") return false;
  const { pushManager } = await navigator.serviceWorker.ready;
  const held = await pushManager.getSubscription();
  // With no answer, the next visit asks again.
  const answer = await post(`${address}/check`, { endpoint: held?.toJSON().endpoint ?? "" }).catch(() => ({}));
  return answer.status !== 200 || renew(address, pushManager, held, await answer.text());
};
