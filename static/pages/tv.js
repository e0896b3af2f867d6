// A TV is left alone all evening. stream.js keeps it connected; this keeps it awake and current.
{
  const thisScript = document.currentScript.getAttribute("src");
  const tv = document.getElementById("tv");
  let wakeLock = Promise.resolve();

  // Each asks in turn, so that there is never more than one lock to let go of.
  const stayAwake = () => {
    wakeLock = wakeLock.then((held) => {
      if (document.hidden || tv.matches(".closed")) return held?.release();
      return held && !held.released ? held : navigator.wakeLock?.request().catch(() => null);
    });
  };

  // Hiding the page ends a lock, and Safari grants one only after a tap or a key.
  for (const type of ["visibilitychange", "click", "keydown", "screen", "table-gone"]) {
    document.addEventListener(type, stayAwake);
  }
  stayAwake();

  // After a new release, the board that arrives may need styles that this page does not have.
  document.addEventListener("screen", ({ detail: { screen } }) => {
    if (screen.dataset.script !== thisScript) location.reload();
  });
}
