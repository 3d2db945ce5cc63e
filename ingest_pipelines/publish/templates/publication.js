(() => {
  const part = (id) => document.getElementById(id);
  const banner = part("standing"), page = banner.dataset, dated = part("note").textContent;
  const verified = Date.parse(page.verified), expires = Date.parse(page.expires);

  function age() {
    const minutes = Math.floor((Date.now() - verified) / 60000);
    if (minutes < 2) return "just now";
    if (minutes < 120) return `${minutes} minutes ago`;
    return minutes < 2880 ? `${Math.floor(minutes / 60)} hours ago` : `${Math.floor(minutes / 1440)} days ago`;
  }

  // A static page is current only while the folder's pointer says so. With no word from it, it is a dated copy.
  function judge(pointer) {
    const own = pointer && Date.parse(pointer.verified_at) === verified;
    if (pointer && !own) return ["superseded", "Superseded", "Another version has taken its place."];
    if (Date.now() > expires) return ["retained", "Retained", "It is out of date: its inputs passed their freshness limit."];
    const said = own ? pointer.state : page.state;
    if (said === "retained") return ["retained", "Retained", "Newer data has not passed its checks."];
    if (!own && page.root !== undefined) return ["verified", "Dated copy", dated];
    return said === "quiet" ? ["quiet", "Quiet", "There is nothing to report."] : ["current", "Current", ""];
  }

  function show(pointer) {
    [banner.className, part("state").textContent, part("note").textContent] = judge(pointer);
    part("age").textContent = `, ${age()}`;
    if (part("latest")) part("latest").hidden = banner.className !== "superseded";
  }

  // As a script, because a page that is opened from a folder may not fetch.
  function look() {
    if (page.root === undefined) return show();
    const script = document.createElement("script");
    script.src = `${page.root}state.js?${Date.now()}`;
    script.onerror = () => { show(); script.remove(); };
    script.onload = () => script.remove();
    document.head.append(script);
  }

  window.published = show;
  show();
  look();
  setInterval(look, 60000);
  document.addEventListener("visibilitychange", look);
})();
