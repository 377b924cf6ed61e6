// Swaps one name for another in words that someone has typed.

/**
 * Only the first paragraph changes, since the later ones may each be about someone else.
 * @param {HTMLInputElement} words
 * @param {string} was
 * @param {string} now
 */
export function rename(words, was, now) {
  const [opening, ...rest] = words.value.split("\n");
  words.value = [opening.split(was).join(now), ...rest].join("\n");
}
