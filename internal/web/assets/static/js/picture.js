// The picture over the story. A browser reads an SVG on the page's own thread, so it changes once the words are painted.
import { afterPaint, all, byId } from "./dom.js";

export const PICTURE = "#scene > img";

/**
 * @param {string} src
 * @param {string} alt
 */
export function showPicture(src, alt) {
  const [img] = all(PICTURE, byId("scene"));
  img.setAttribute("alt", alt);
  img.dataset.next = src;
  afterPaint(() => {
    const { next } = img.dataset;
    if (next && next !== img.getAttribute("src")) img.setAttribute("src", next);
    delete img.dataset.next;
  });
}
