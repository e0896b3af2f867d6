// In an iPhone's Home Screen app a download opens with no way back, so it goes to the share sheet.
let fetched;

const fileAt = async (href) => {
  const response = await fetch(href);
  const name = response.headers.get("Content-Disposition")?.match(/filename="(.+)"/)?.[1];
  return name && new File([await response.blob()], name, { type: "text/plain" });
};

document.addEventListener("click", async (event) => {
  const link = navigator.standalone && event.target.closest("a[download], a[data-download]");
  if (!link) return;
  event.preventDefault();
  const file = fetched?.href === link.href ? fetched.file : await fileAt(link.href);
  fetched = null;
  if (!file) return location.assign(link.href); // The page says why not.
  // Sharing has to follow a tap closely, so a file that was slow to come is kept for the next.
  navigator.share({ files: [file] }).catch(({ name }) => (fetched = name === "NotAllowedError" && { href: link.href, file }));
});
