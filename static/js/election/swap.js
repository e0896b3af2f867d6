// The second row tapped makes a swap.
document.addEventListener("change", ({ target: { form } }) => {
  const submit = form && [...form.elements].find((each) => each.matches("[data-when-two]"));
  if (submit && form.querySelectorAll(":checked").length === 2) form.requestSubmit(submit);
});
