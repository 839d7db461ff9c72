// Reloads a previewed page when the server has a newer build. It keeps asking while the server is down.
(() => {
  const shown = document.currentScript.dataset.version;
  const ask = () =>
    fetch("/.preview/version")
      .then((response) => response.text())
      .then(
        (newest) => (newest === shown ? setTimeout(ask, 250) : location.reload()),
        () => setTimeout(ask, 2000),
      );
  ask();
})();
