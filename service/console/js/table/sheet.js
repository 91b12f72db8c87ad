import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { fieldName, IDENTITY, isPool, leaves } from "../sheets.js";
import { isEmpty, spelled } from "../words.js";

/** Everything on a sheet that is not blank. */
export function openSheet(campaign, sheet) {
  const values = leaves(sheet)
    .filter(([field, value]) => !IDENTITY.includes(field) && !isEmpty(value) && value !== false)
    .map(([field, value]) =>
      h(
        Array.isArray(value) ? "div.wide" : "div",
        h("dt", fieldName(field, campaign)),
        h("dd", isPool(value) ? `${value.current} / ${value.max}` : spelled(value, campaign.game.words)),
      ),
    );
  openDialog(sheet.name, h("div.body", values.length ? h("dl.values", values) : h("p.hint", "There is no more to tell.")));
}
