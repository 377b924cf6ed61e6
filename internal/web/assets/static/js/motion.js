import { all, byId, calm } from "./dom.js";

/**
 * Flies a penny from the hand to the card that was touched.
 * @param {HTMLElement} source
 */
export function flyPenny(source) {
  const from = all(".hand .penny:last-child").find((penny) => penny.offsetParent);
  const to = document.getElementById(source.dataset.flies ?? "");
  if (!from || !to || calm()) return;
  const penny = document.body.appendChild(document.createElement("i"));
  penny.className = "penny flying";
  const frames = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { translate: `${x + width / 2 - 19}px ${y + height / 2 - 19}px` };
  });
  penny.animate(frames, { duration: 320, easing: "ease-out" }).onfinish = () => penny.remove();
}

/**
 * Throws an entry across the whole screen for a moment. It takes neither the focus nor a tap.
 * @param {HTMLElement} entry
 */
export function shock(entry) {
  const line = byId("shock").appendChild(document.createElement("p"));
  line.textContent = all("p", entry)[0].textContent;
  setTimeout(() => line.remove(), 1500 + 30 * (line.textContent?.length ?? 0));
}
