(() => {
  const part = (id) => document.getElementById(id);
  const banner = part("standing"), page = banner.dataset, dated = part("note").dataset.dated;
  const verified = Date.parse(page.verified), expires = Date.parse(page.expires);

  // What the pointer last said is remembered, because losing contact with it makes nothing fresher.
  let said = { state: page.state, reason: page.reason }, isSuperseded = false;

  function age() {
    const minutes = Math.floor((Date.now() - Date.parse(page.asOf)) / 60000);
    if (minutes < 2) return "just now";
    if (minutes < 120) return `${minutes} minutes ago`;
    return minutes < 2880 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / 1440)} days ago`;
  }

  // A static page is current only while the folder's pointer says so. With no word from it, it is a dated copy.
  function judge(pointer, isUnanswered) {
    if (pointer) [said, isSuperseded] = [pointer, Date.parse(pointer.verified_at) !== verified];
    if (isSuperseded) return ["superseded", "Superseded", "Another version has taken its place."];
    const retained = (reason) => ["retained", "Retained", `${reason}. These are the last verified figures.`];
    if (said.state === "retained" && said.reason) return retained(said.reason);
    if (Date.now() > expires) return retained("Its inputs have passed their freshness limit");
    if (said.state === "retained") return retained("It has not been renewed");
    if (!pointer && (isUnanswered || page.root !== undefined)) return ["verified", "Dated copy", dated];
    return said.state === "quiet" ? ["quiet", "Quiet", "There is nothing to report."] : ["current", "Current", ""];
  }

  function show(pointer, isUnanswered) {
    [banner.className, part("state").textContent, part("note").textContent] = judge(pointer, isUnanswered);
    part("age").textContent = `, ${age()}`;
    part("latest").hidden = banner.className !== "superseded";
  }

  function ask() {
    fetch("current.json", { signal: AbortSignal.timeout(15000) })
      .then((response) => (response.ok ? response.json() : Promise.reject()))
      .then(show, () => show(undefined, true));
  }

  // As a script, because a page that is opened from a folder may not fetch.
  function look() {
    if (page.root === undefined) return ask();
    const script = document.createElement("script");
    script.src = `${page.root}state.js?${Date.now()}`;
    script.onerror = () => { show(); script.remove(); };
    script.onload = () => script.remove();
    document.head.append(script);
  }

  // A browser shows nothing on the page when a download fails, so the file is asked for first.
  async function download(link) {
    const response = await fetch(link.href, { method: "HEAD", signal: AbortSignal.timeout(15000) }).catch(() => null);
    const isMissing = !response || [403, 404, 410].includes(response.status) || response.status >= 502;
    part("withheld").hidden = !isMissing;
    if (!isMissing) return link.cloneNode().click();
    const why = response ? response.headers.get("Publication-Withheld") ?? "It is no longer served." : "The server does not answer.";
    part("withheld").textContent = `${link.textContent} cannot be downloaded. ${why}`;
    look();
  }

  for (const link of location.protocol === "file:" ? [] : document.querySelectorAll("#downloads a")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      download(link);
    });
  }

  window.published = show;
  show();
  if (page.root !== undefined) look();
  setInterval(look, 20000);
  document.addEventListener("visibilitychange", look);
})();
