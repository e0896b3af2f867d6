// On a short screen, what a lesson asks for may be behind the dock.
const bringIntoView = () =>
  document.querySelector(".lesson label:has([aria-describedby])")?.scrollIntoView({ block: "nearest" });
document.addEventListener("screen", ({ detail }) => detail.newQuestion && bringIntoView());
bringIntoView();
