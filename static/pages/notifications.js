// Shows what this browser can do about notifications. It asks for permission only after a tap.
{
  const states = document.getElementById("states");
  const turnOn = document.getElementById("turn-on");
  const turnOff = document.getElementById("turn-off");
  const PATIENCE_MS = 20000;

  const show = (state) => {
    for (const panel of states.children) panel.hidden = !panel.dataset.state.split(" ").includes(state);
    // Other pages offer them by these.
    for (const [name, on] of Object.entries({ notified: state === "on", lapsed: false, offered: true })) {
      document.dispatchEvent(new CustomEvent("choice", { detail: { name, on } }));
    }
  };

  const serverKey = () => {
    const base64 = states.dataset.key.replaceAll("-", "+").replaceAll("_", "/");
    return Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
  };
  const isOurs = (subscription) => `${new Uint8Array(subscription.options.applicationServerKey)}` === `${serverKey()}`;
  const existing = async () => (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription();

  const stateNow = async () => {
    if (!isSecureContext) return "insecure";
    if (!(navigator.serviceWorker && window.PushManager && window.Notification)) {
      // An iPad says that it is a Mac.
      const apple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
      return apple && !navigator.standalone ? "iphone" : "unable";
    }
    if (Notification.permission === "denied") return "blocked";
    const subscription = await existing().catch(() => null);
    return turnOff && subscription && isOurs(subscription) ? "on" : "off";
  };

  // Afresh each time: the last one may be for another key, or one that its service has dropped.
  const subscribe = async () => {
    const { pushManager } = await navigator.serviceWorker.ready;
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: serverKey() });
  };

  turnOn?.addEventListener("submit", async (event) => {
    event.preventDefault();
    const button = turnOn.querySelector("button");
    button.disabled = true;
    try {
      const permission = await Notification.requestPermission();
      if (permission !== "granted") return show(permission === "denied" ? "blocked" : "off");
      const tooLong = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS));
      const { endpoint, keys } = (await Promise.race([subscribe(), tooLong])).toJSON();
      for (const [name, value] of Object.entries({ endpoint, ...keys })) turnOn.elements[name].value = value;
      turnOn.submit();
      await new Promise((shown) => addEventListener("pageshow", shown, { once: true }));
    } catch {
      show("failed");
    } finally {
      button.disabled = false;
    }
  });

  turnOff?.addEventListener("submit", () => existing().then((each) => each?.unsubscribe()).catch(() => {}));

  if (states) stateNow().then(show);
}
