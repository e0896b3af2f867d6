// The button that confirms a call or an overthrow names whoever was chosen.
const nameTheChosen = () => {
  for (const slot of document.querySelectorAll(".power [data-chosen]")) {
    slot.textContent = slot.closest("form").querySelector(":checked + bdi")?.textContent ?? "";
  }
};
for (const type of ["change", "screen"]) document.addEventListener(type, nameTheChosen);
