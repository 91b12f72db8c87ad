// A character's whole sheet, in words. It follows the table, and the GM changes it in place.

import { openDialog, refusalNotice, warn } from "../dialogs.js";
import { arrange, fill, h, refocus } from "../dom.js";
import { openPalette } from "../forms/palette.js";
import { gaugesOf, IDENTITY, isPool } from "../sheets.js";
import { isEmpty } from "../words.js";
import { isEditable } from "./sheet-edits.js";
import { isLong, SheetParts } from "./sheet-parts.js";

export function openSheet(campaign, { id }) {
  const refusal = refusalNotice();
  const values = h("dl.values.sheet");
  const nothing = h("p.hint", { hidden: true });
  const sheetNow = () => campaign.shown.sheets.get(id);
  const more = h("button.small", { onclick: () => openPalette(campaign, { sheet: sheetNow() }) }, "All commands");
  const dialog = openDialog(h("span"), h("div.body", { tabindex: 0 }, refusal.element, values, nothing, more));
  const parts = new SheetParts(campaign, id, (problem) =>
    dialog.open ? refusal.show(problem) : problem && warn(problem),
  );

  function draw() {
    const [sheet, focused] = [sheetNow(), document.activeElement];
    arrange(values, sheet ? layOut(sheet, campaign, parts.afresh()) : []);
    if (!focused.isConnected) refocus(focused);
    if (sheet) fill(dialog.querySelector("h2"), sheet.name);
    nothing.hidden = values.children.length > 0;
    fill(nothing, sheet ? "There is no more to tell." : "This character is no longer at the table.");
    more.hidden = !sheet || Boolean(campaign.past) || !(campaign.isGm || campaign.plays(id));
  }
  campaign.on("change", draw, dialog.signal);
  draw();
}

/** The pools and statuses, then single values, then long ones, then those that are there only to be filled in. */
function layOut(sheet, campaign, parts) {
  const { guide, game, settings } = campaign;
  const gauges = gaugesOf(sheet, campaign);
  const { status } = guide.shorthand(settings);
  const told = guide.describe(sheet, campaign);
  const editable = Object.keys(game.sheet.properties).filter((field) => parts.mayEdit && isEditable(campaign, field));
  const shown = [...IDENTITY, ...gauges.map(({ field }) => field.split(".")[0]), status?.list];
  const rank = (value) => (isPool(value) ? 0 : isEmpty(value) ? 3 : 1 + isLong(value));
  const rest = [...new Set([...Object.keys(sheet), ...editable])]
    .filter((field) => !shown.includes(field) && told[field] !== null)
    .map((field) => [field, told[field] ?? sheet[field]])
    .filter(([field, value]) => editable.includes(field) || !(isEmpty(value) || value === false || value === ""))
    .sort(([, a], [, b]) => rank(a) - rank(b));

  function part([field, value]) {
    // One with a maximum of 0 has no gauge.
    if (isPool(value)) return parts.pool({ name: field, field, ...value });
    const mayEdit = editable.includes(field);
    if (mayEdit && Number.isInteger(value)) return parts.number(field, value);
    const isNumbers = value?.constructor === Object && !isEmpty(value) && Object.values(value).every(Number.isInteger);
    const isGrid = isNumbers && !guide.wholes.includes(field) && (mayEdit || !parts.mayEdit || field in told);
    const inForce = guide.inForce(sheet)[field];
    return isGrid ? parts.numbers(field, value, mayEdit, inForce) : parts.words(field, value, mayEdit);
  }
  return [
    ...gauges.map((gauge) => parts.pool(gauge)),
    editable.includes("pools") && parts.otherPools(),
    status && (parts.mayEdit || sheet[status.list].length > 0) && parts.statuses(status, sheet[status.list]),
    ...rest.map(part),
  ].filter(Boolean);
}
