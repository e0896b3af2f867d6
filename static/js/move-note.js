// A move has many forms, and its note one field.
document.addEventListener(
  "formdata",
  ({ target, formData }) => {
    const field = document.getElementById("note");
    if (field && target.action.endsWith("/moves")) formData.set("note", field.value);
  },
  true,
);
