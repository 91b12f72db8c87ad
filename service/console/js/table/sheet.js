import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { IDENTITY, isPool } from "../sheets.js";
import { isEmpty, spelled } from "../words.js";

/** Everything on a sheet that is not blank: single values, then lists and groups. */
export function openSheet(campaign, sheet) {
  const isLong = (value) => typeof value === "object" && !isPool(value);
  const say = (value) => spelled(value, campaign.game.words);
  const item = ({ name, ...details }) => h("li", name ? [name, h("small", say(details))] : say(details));
  const values = Object.entries(sheet)
    .filter(([field, value]) => !IDENTITY.includes(field) && !isEmpty(value) && value !== false)
    .sort(([, a], [, b]) => isLong(a) - isLong(b))
    .map(([field, value]) =>
      h(
        isLong(value) ? "div.wide" : "div",
        h("dt", campaign.word(field)),
        h("dd", typeof value[0] === "object" ? h("ul", value.map(item)) : say(value)),
      ),
    );
  const nothing = h("p.hint", "There is no more to tell.");
  openDialog(sheet.name, h("div.body", values.length ? h("dl.values", values) : nothing));
}
