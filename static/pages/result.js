// A tap or a key turns over the rest of a result's cards at once.
const skip = () => document.querySelector(".highlight:not(:empty)")?.getAnimations({ subtree: true }).forEach((each) => each.finish());
for (const type of ["click", "keydown"]) document.addEventListener(type, skip);
