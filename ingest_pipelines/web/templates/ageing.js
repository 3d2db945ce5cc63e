// Age is computed when the page is read. It only ever makes things look older: a slow clock changes nothing.
const taken = Date.parse(document.querySelector("main").dataset.now);
const all = (selector) => [...document.querySelectorAll(selector)];

function ago(seconds) {
  if (seconds < -60) return "in the future";
  for (const [unit, size, least] of [["d", 86400, 3], ["h", 3600, 2], ["min", 60, 1]]) {
    if (seconds >= size * least) return `${Math.floor(seconds / size)} ${unit} ago`;
  }
  return "just now";
}

function mark(badge, state) {
  badge.className = `badge ${state}`;
  badge.textContent = state;
  document.querySelector(`#terms [data-state="${state}"]`).hidden = false;
}

function age() {
  const now = Math.max(taken, Date.now());
  for (const time of all("time")) time.textContent = ago((now - Date.parse(time.dateTime)) / 1000);
  for (const row of all("tr[data-expires]").filter((row) => Date.parse(row.dataset.expires) < now)) {
    const badge = row.querySelector(".badge");
    if (row.closest("#sources")) {
      row.classList.add("stale");
      for (const flag of row.querySelectorAll(".flag")) flag.hidden = false;
      if (badge.matches(".ok")) mark(badge, "stale");
    } else {
      mark(badge, "retained");
      row.querySelector(".note").textContent = "Its inputs have passed their freshness limit";
    }
    Object.assign(document.querySelector("h1"), { className: "bad", textContent: "Some data is stale" });
  }
  for (const count of all("#fresh")) count.textContent = all("#sources tbody tr:not(.stale)").length;
  for (const count of all("#current")) count.textContent = all("#publications :is(.current, .quiet)").length;
}

age();
setInterval(age, 15000);
document.addEventListener("visibilitychange", age);
