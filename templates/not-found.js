// On the root's 404 page: under a language's folder, shows that language's page at the same address.
(async () => {
  const root = new URL("..", document.currentScript.src).pathname;
  for (const { dataset } of document.querySelectorAll("[data-not-found]")) {
    const folder = root + dataset.notFound;
    // Some hosts put addresses into lower case.
    if (!`${location.pathname}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase())) continue;
    const html = await (await fetch(`${folder}/404.html`)).text();
    // A host that lacks that page sends this one again.
    if (html.includes("data-not-found")) return;
    document.open();
    document.write(html);
    document.close();
  }
})();
