// The keys and names that the open scene can use.
import { beforeOpening, fill, make } from "./elements.js";
import { guide, moment } from "./state.js";

/** @import { Word } from "./server.js" */

/**
 * @param {string} title
 * @param {(Word[] | null | undefined)[]} lists
 */
function section(title, ...lists) {
  const rows = lists
    .flatMap((words) => words ?? [])
    .flatMap(({ name, about, values }) => [
      make("dt", make("code", name)),
      make("dd", about, values && name !== "at" && make("small", values.join(", "))),
    ]);
  return rows.length > 0 && make("section", make("h3.label", title), make("dl", ...rows));
}

beforeOpening("reference", () => {
  const [game, at] = [guide(), moment()];
  const roles = at?.given?.map((name) => ({ name, about: "The game fills it" }));
  fill(
    "terms",
    section("Its moment", at && [at]),
    section("Roles", roles),
    section("Keys of a scene", at?.keys, game?.keys.scenes),
    section("Keys of a choice", at?.choiceKeys, game?.keys.choices),
    section("Values, for conditions and texts", game?.values),
    section("Traits, as in “who.dead”", game?.traits),
    section("Keys of a person", game?.keys.people),
    section("Keys of a thread", game?.keys.threads),
  );
});
