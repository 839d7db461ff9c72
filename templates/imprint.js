// Joined to page.js when the site has a title, logo or footer of its own.
// Each sheet of a worksheet goes to another pupil, so each gets them for paper.
document.addEventListener("DOMContentLoaded", () => {
  const copyToSheets = (part, sheets, place) => {
    const original = document.querySelector(part);
    for (const sheet of document.querySelectorAll(sheets)) {
      if (original && !sheet.querySelector(part)) sheet[place](original.cloneNode(true));
    }
  };
  // Only a sheet right under the title surely shares the title's.
  const laterSheets = ".worksheet>div+div,h1~:not([data-repeated])~.worksheet>div,.lead~* .worksheet>div";
  copyToSheets(".imprint", laterSheets, "prepend");
  copyToSheets(".credit", ".worksheet>div", "append");
});
