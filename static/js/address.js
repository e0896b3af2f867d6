// The address follows a lesson's or the viewer's step, so that a reload comes back to it.
document.addEventListener("htmx:after:swap", () => {
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (address && address !== location.pathname + location.search) {
    history.replaceState(history.state, "", address);
  }
});
