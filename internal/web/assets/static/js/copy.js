// "Copy link". The clipboard API is missing on plain HTTP, which is how a room's own server is reached.
import { inputs, on } from "./dom.js";

on("click", "[data-copy]", async (button) => {
  const [link] = inputs("input", /** @type {HTMLElement} */ (button.parentElement));
  link.select();
  const copied =
    document.execCommand("copy") ||
    (await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    ));
  const label = /** @type {Element} */ (button.lastElementChild);
  label.textContent = copied ? "Copied" : "Selected: copy it by hand";
  setTimeout(() => (label.textContent = "Copy link"), 3000);
});
