// The address follows a lesson's or the viewer's step, so that a reload comes back to it.
function followAddress() {
  const address = document.querySelector("[data-address]")?.dataset.address;
  if (address && address !== location.pathname + location.search) {
    history.replaceState(history.state, "", address);
  }
}

document.addEventListener("htmx:after:swap", followAddress);
// An opened file's pages are answers to a form, which Back could not ask for again.
if (document.querySelector("[data-from-a-file]")) followAddress();
