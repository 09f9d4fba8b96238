// Ticks a report's rows many at a time, and filters them. The form works without it.

import { all } from "./page.js";

const rows = () => all("label.pick");
const boxOf = (row) => row.querySelector("input");

function show() {
  for (const tool of all("[data-picks], [data-sift]")) tool.hidden = false;
  const words = document.querySelector("[data-sift]")?.value.toLowerCase().split(/\s+/) ?? [];
  for (const row of rows()) row.hidden = !words.every((word) => row.textContent.toLowerCase().includes(word));
  for (const count of all("[data-ticked]")) count.textContent = `${rows().filter((row) => boxOf(row).checked).length} of ${rows().length} ticked`;
}

addEventListener("click", ({ target }) => {
  const indicator = target.dataset.pickRows;
  if (indicator === undefined) return;
  const boxes = rows().filter((row) => (indicator ? row.dataset.matched.split(" ").includes(indicator) : !row.hidden)).map(boxOf);
  const ticking = !boxes.every((box) => box.checked);
  for (const box of boxes) box.checked = ticking;
  boxes[0]?.dispatchEvent(new Event("input", { bubbles: true }));
});

addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-sift]") && event.preventDefault());
for (const event of ["input", "tieout:updated"]) addEventListener(event, show);
show();
