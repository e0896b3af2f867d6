// Copies the link. Not Share: one that gives away seats does not belong in a chat.
{
  const button = document.getElementById("copy");
  const field = document.getElementById("link");
  button.hidden = false;
  button.addEventListener("click", async () => {
    field.select();
    // Plain http, as on a home network, has no clipboard API.
    const copied = await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    if (copied || document.execCommand("copy")) button.textContent = button.dataset.copied;
  });
}
