// The live connection: a stream when one gets through, and polling whenever it does not.
const tv = document.getElementById("tv"); // It follows a table too, but is nobody's presence.
const url = (tv ?? document.getElementById("table"))?.dataset.url;
const SILENCE_MS = 22000; // The server pings every 15 s.
const RETRY_STREAM_MS = 10000;
const POLL_MS = 1000;
const RETRY_OFFLINE_MS = 1500;
const PATIENCE_MS = 3000;
const CALL_IN_MS = 55000; // The server waits 70 s.

let stream;
let openedAt = 0;
let heardAt = 0;
let calledAt = 0;
let pollFrom = 0;
let polling;
let offline = false;
let dropped = false;
let stopped = false;

const resting = () => stopped || document.hidden;
const revision = () => +document.getElementById("screen").dataset.revision;
const revisionIn = (text) => +text?.match(/data-revision="(\d+)"/)?.[1];
const show = (text) =>
  htmx.swap({ text, target: "#board", swap: "innerMorph", sourceElement: document.body });

const setOffline = (now) => {
  offline = now;
  document.getElementById("reconnecting").hidden = !now || stopped;
};

const hangUp = () => {
  stream?.close();
  polling?.abort();
  heardAt = 0;
};

const stop = () => {
  stopped = true;
  hangUp();
  setOffline(false);
};

const reload = () => {
  stop();
  location.replace(url);
};

const tableGone = () => {
  // A tap on its way may be what deleted it, and its answer leads home. If not, a poll comes back here.
  if (document.querySelector(".htmx-request")) return hangUp();
  // The page that a phone would get has a form on it, and a TV has nobody to fill one in.
  if (!tv) return reload();
  stop();
  tv.classList.add("closed");
  document.dispatchEvent(new Event("table-gone"));
};

// Only a database restored from a backup answers with less than was known before asking.
const reloadIfRestored = (text, known) => {
  if (!stopped && revisionIn(text) < known) reload();
};

// After a restart every phone is `resuming`, so each makes one request, and no screen is drawn.
const openStream = (resuming) => {
  if (resting()) return;
  hangUp();
  dropped = false;
  openedAt = calledAt = Date.now();
  pollFrom = openedAt + (resuming ? PATIENCE_MS : POLL_MS / 2);
  let known = revision();
  const heard = () => {
    heardAt = Date.now();
    setOffline(false);
  };
  stream = new EventSource(`${url}/events${resuming ? `?since=${known}` : ""}`);
  stream.onmessage = ({ data }) => {
    heard();
    reloadIfRestored(data, known);
    known = revisionIn(data);
    show(data);
  };
  stream.onerror = () => {
    dropped = heardAt > 0;
    pollFrom = 0;
    hangUp();
    if (resuming && !dropped) poll();
  };
  stream.addEventListener("ping", heard);
  stream.addEventListener("bye", tableGone);
};
const connect = () => openStream(false);

const poll = async () => {
  const request = (polling = new AbortController());
  const timeout = setTimeout(() => request.abort("timeout"), PATIENCE_MS);
  const known = revision();
  try {
    const options = { headers: { "HX-Request": "true" }, signal: request.signal };
    const response = await fetch(`${url}?since=${known}`, options);
    if ([403, 404, 410].includes(response.status)) return tableGone();
    if (!response.ok) throw new Error(response.statusText);
    if (response.status === 200) {
      const text = await response.text();
      reloadIfRestored(text, known);
      show(text);
    }
    if (offline) connect();
    setOffline(false);
  } catch {
    if (!heardAt && (!request.signal.aborted || request.signal.reason === "timeout")) setOffline(true);
  } finally {
    clearTimeout(timeout);
    if (polling === request) polling = null;
  }
};

// An open stream does not prove that anyone is there, so the page calls in.
const callIn = () => {
  calledAt = Date.now();
  if (!tv) fetch(`${url}/here`, { method: "POST" }).catch(connect);
};

const supervise = () => {
  // Uneven, so that phones that were cut off together do not come back together.
  setTimeout(supervise, (offline ? RETRY_OFFLINE_MS : POLL_MS) * (0.8 + 0.4 * Math.random()));
  if (resting() || polling) return;
  const now = Date.now();
  if (now - heardAt < SILENCE_MS) {
    if (now - calledAt > CALL_IN_MS || document.querySelector("#screen[data-away]")) callIn();
  } else if (dropped || (offline && stream?.readyState === EventSource.CLOSED)) {
    openStream(true);
  } else if (now - openedAt > RETRY_STREAM_MS) {
    connect();
  } else if (now > pollFrom) {
    poll();
  }
};

const start = () => {
  connect();
  supervise();
  addEventListener("online", connect);
  addEventListener("offline", () => {
    hangUp();
    setOffline(true);
  });
  document.addEventListener("tap-lost", connect);
  document.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    ctx.known = revision();
  });
  document.addEventListener("htmx:after:request", ({ detail: { ctx } }) => {
    reloadIfRestored(ctx.text, ctx.known);
  });
  document.addEventListener("visibilitychange", () => {
    if (!resting()) return connect();
    hangUp();
    if (!stopped && !tv) navigator.sendBeacon(`${url}/here`, new URLSearchParams({ leaving: "yes" }));
  });
};

if (url) document.addEventListener("htmx-ready", start);
