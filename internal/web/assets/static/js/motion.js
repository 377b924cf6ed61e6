import { all, calm } from "./dom.js";

/**
 * Flies a copy of the last counter in the hand to whatever a button names in data-flies.
 * @param {HTMLElement} source
 */
export function flyCounter(source) {
  const to = document.getElementById(source.dataset.flies ?? "");
  const from = to && all("[data-hand] > :last-child").find((counter) => counter.offsetParent);
  if (!from || !to || calm()) return;
  const copy = document.body.appendChild(document.createElement("i"));
  copy.className = `${from.className} flying`;
  const frames = [from, to].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { translate: `${x + width / 2 - 19}px ${y + height / 2 - 19}px` };
  });
  copy.animate(frames, { duration: 320, easing: "ease-out" }).onfinish = () => copy.remove();
}
