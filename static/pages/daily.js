// Only the phone knows its time zone. It tells the server, and asks again if that changes the date.
const { today, now } = document.getElementById("day").dataset;
const loadedAt = Date.now();

function checkTheDate() {
  const ahead = -new Date().getTimezoneOffset();
  const cookie = `utc_offset=${ahead}`;
  document.cookie = `${cookie}; path=/daily; max-age=34560000; samesite=lax`;
  // By the server's clock, so that a phone whose own is wrong does not reload for ever.
  const withinTheZones = Math.min(Math.max(ahead, -720), 840);
  const here = new Date(now * 1000 + Date.now() - loadedAt + withinTheZones * 60000);
  if (document.cookie.includes(cookie) && !here.toISOString().startsWith(today)) location.reload();
}

checkTheDate();
document.addEventListener("visibilitychange", () => document.hidden || checkTheDate());
