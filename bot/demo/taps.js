
// Added to simcord's page, which would lose a tap in two ways.

// A redraw between press and release takes the button from under the finger, so news waits for the release.
let released = Promise.resolve();
addEventListener("pointerdown", (event) => {
  if (!event.target.closest("button.component-button")) return;
  released = new Promise((resolve) => {
    for (const end of ["click", "pointercancel"]) addEventListener(end, resolve, { once: true });
    setTimeout(resolve, 1500); // the finger slid off
  });
}, true);
const readJson = Response.prototype.json;
Response.prototype.json = async function () {
  const news = await readJson.call(this);
  await released;
  return news;
};

// While one tap is served the next is dropped. Keep it, and give it to the same button if that is still there.
const face = (button) => button.textContent + button.querySelector("img")?.alt;
addEventListener("click", (event) => {
  const tapped = event.target.closest("button.component-button[aria-disabled=true]");
  if (!tapped) return;
  event.stopPropagation();
  const waiting = setInterval(() => {
    if (window.simcordPreview.pendingAction) return;
    clearInterval(waiting);
    const button = document.querySelector(`button[data-control-key="${tapped.dataset.controlKey}"]`);
    if (button && face(button) === face(tapped)) button.click();
  }, 20);
}, true);
