// The live connection: a stream when one gets through, and polling whenever it does not.
const url = document.getElementById("table")?.dataset.url;
const SILENCE_MS = 22000; // The server pings every 15 s.
const RETRY_STREAM_MS = 10000;
const POLL_MS = 1000;
const POLL_PATIENCE_MS = 3000;
const CALL_IN_MS = 30000;

let stream;
let openedAt = 0;
let heardAt = 0;
let calledAt = Date.now();
let polling;
let offline = false;

const revision = () => +document.getElementById("screen").dataset.revision;
const show = (text) =>
  htmx.swap({ text, target: "#board", swap: "innerMorph", sourceElement: document.body });

const setOffline = (now) => {
  offline = now;
  document.getElementById("reconnecting").hidden = !now;
};

const hangUp = () => {
  stream?.close();
  polling?.abort();
  heardAt = 0;
};

const connect = () => {
  hangUp();
  openedAt = calledAt = Date.now();
  const before = revision();
  const heard = () => {
    heardAt = Date.now();
    setOffline(false);
  };
  stream = new EventSource(`${url}/events`);
  stream.onmessage = ({ data }) => {
    heard();
    // Only a database restored from a backup goes back in time.
    if (data.match(/data-revision="(\d+)"/)[1] < before) location.reload();
    show(data);
  };
  stream.onerror = hangUp;
  stream.addEventListener("ping", heard);
  stream.addEventListener("bye", () => location.replace(url));
};

const poll = async () => {
  const request = (polling = new AbortController());
  const timeout = setTimeout(() => request.abort("timeout"), POLL_PATIENCE_MS);
  try {
    const options = { headers: { "HX-Request": "true" }, signal: request.signal };
    const response = await fetch(`${url}?since=${revision()}`, options);
    if ([404, 410].includes(response.status)) return location.replace(url);
    if (!response.ok) throw new Error(response.statusText);
    if (response.status === 200) show(await response.text());
    if (offline) connect();
    setOffline(false);
  } catch {
    if (!request.signal.aborted || request.signal.reason === "timeout") setOffline(true);
  } finally {
    clearTimeout(timeout);
    polling = null;
  }
};

// An open stream does not prove that anyone is there, so the page calls in.
const callIn = (fields) => {
  calledAt = Date.now();
  navigator.sendBeacon(`${url}/here`, new URLSearchParams(fields));
};

const supervise = () => {
  if (document.hidden) return;
  const now = Date.now();
  if (now - heardAt < SILENCE_MS) {
    if (now - calledAt > CALL_IN_MS || document.querySelector("#screen[data-away]")) callIn();
  } else if (now - openedAt > RETRY_STREAM_MS) {
    connect();
  } else if (!polling && now - openedAt > POLL_MS / 2) {
    poll();
  }
};

const start = () => {
  connect();
  setInterval(supervise, POLL_MS);
  addEventListener("online", connect);
  addEventListener("offline", () => {
    hangUp();
    setOffline(true);
  });
  document.addEventListener("tap-lost", connect);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) return connect();
    hangUp();
    callIn({ leaving: "yes" });
  });
};

if (url) document.addEventListener("htmx-ready", start);
