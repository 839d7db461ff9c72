// Reloads a previewed page when the server has a newer build, and shows the problems of the whole site.
(() => {
  const { version, stopgap } = document.currentScript.dataset;
  // A page saved from the browser must not hold it.
  document.currentScript.remove();

  listen();

  /** Not a waiting request: a browser allows six to a server, so six tabs would leave none to load pages. */
  function listen() {
    const socket = new WebSocket(`ws://${location.host}/.preview/after/${version}`);
    socket.onclose = () => setTimeout(ask, 250);
    socket.onmessage = ({ data }) => {
      socket.onclose = null;
      follow(data);
    };
  }

  /** Keeps asking while the server is down. After failed WebSockets, a browser delays the next ever longer. */
  function ask() {
    fetch("/.preview/version")
      .then((response) => response.text())
      .then(follow, () => setTimeout(ask, 1000));
  }

  /** @param {string} newest */
  function follow(newest) {
    if (newest === version) listen();
    else location.reload();
  }

  // The answer comes once every page is checked, which this page did not wait for.
  if (!stopgap) {
    fetch("/.preview/warnings")
      .then((response) => response.text())
      .then((text) => text && showWarnings(text), () => {});
  }

  // The browser keeps the place across a reload, but not across a short page shown in between.
  const [place, wasAway] = ["place", "away"].map((name) => `preview ${name} ${location.pathname}`);
  if (stopgap) {
    // Or the browser would bring back this page's place, over ours.
    history.scrollRestoration = "manual";
    sessionStorage.setItem(wasAway, "yes");
    // A long list of problems would open at the place of the page that it stands in for.
    addEventListener("load", () => setTimeout(() => scrollTo(0, 0)));
  } else {
    addEventListener("pagehide", () => sessionStorage.setItem(place, scrollY));
    addEventListener("load", () => {
      if (sessionStorage.getItem(wasAway)) setTimeout(comeBack);
    });
  }

  function comeBack() {
    scrollTo({ top: Number(sessionStorage.getItem(place)), behavior: "instant" });
    history.scrollRestoration = "auto";
    sessionStorage.removeItem(wasAway);
  }

  /** @param {string} text A title on the first line, and then the problems. */
  function showWarnings(text) {
    const [host, panel, title, list] = ["aside", "details", "summary", "pre"].map((tag) =>
      document.createElement(tag),
    );
    host.id = "preview-warnings";
    host.style.cssText = "all: initial; position: fixed; z-index: 1000; right: 0; bottom: 0; max-width: 100%";
    panel.style.cssText = "background: #ffe9a8; color: #222; font: 14px/1.4 system-ui, sans-serif";
    title.style.cssText = "padding: 12px; cursor: pointer; font-weight: bold";
    list.style.cssText = "margin: 0; padding: 0 12px; max-height: 35vh; overflow: auto; white-space: pre-wrap";
    [, title.textContent, list.textContent] = text.match(/(.*)\n([^]*)/);
    list.tabIndex = 0;
    panel.append(title, list);
    // In a shadow tree, the theme's styles cannot reach it.
    host.attachShadow({ mode: "open" }).append(panel);
    document.documentElement.append(host);
    addEventListener("beforeprint", () => host.remove());
    addEventListener("afterprint", () => document.documentElement.append(host));
  }
})();
