// The cards of everyone at the table. A large cast is shown a screenful at a time, and can be searched.

import { arrange, emptyState, fill, h } from "../dom.js";
import { inOrder } from "../sheets.js";
import { counted } from "../words.js";
import { actionButton, permitted } from "./actions.js";
import { card } from "./card.js";

const AT_A_TIME = 36;
const WORTH_SEARCHING = 12;

export function cards(campaign) {
  const grid = h("div.cards");
  const after = h("div.after-cards");
  const search = h("input.find", { type: "search", placeholder: "Find a character", "aria-label": "Find a character" });
  let drawers = new Map();
  let most = AT_A_TIME;

  function draw() {
    const { sheets, stage } = campaign.shown;
    search.hidden = sheets.size <= WORTH_SEARCHING;
    const typed = search.hidden ? "" : search.value.trim().toLowerCase();
    const fighting = new Set(sheets.size > most ? stage.turns?.order : []);
    const urgency = ({ id }) => 2 * campaign.plays(id) + fighting.has(id);
    const found = inOrder(sheets)
      .filter(({ name }) => name.toLowerCase().includes(typed))
      .sort((a, b) => urgency(b) - urgency(a));
    const shown = found.slice(0, most);
    drawers = new Map(shown.map(({ id }) => [id, drawers.get(id) ?? card(campaign)]));
    arrange(
      grid,
      shown.map((sheet) => drawers.get(sheet.id)(sheet)),
    );

    const add = {
      label: "Add character",
      type: `${campaign.game.name}.add_character`,
      icon: "plus",
      isMain: !sheets.size,
    };
    const adder = permitted(campaign, [!campaign.past && add]).map((it) => actionButton(campaign, it, "cards"));
    const unseen = found.length - shown.length;
    fill(
      after,
      unseen > 0 &&
        h("button", { onclick: showMore, "data-key": "cards/more" }, `Show more of ${counted(unseen, "other")}`),
      typed && !found.length && emptyState("Nobody goes by that name"),
      sheets.size ? adder : emptyState("Nobody is at the table yet", h("p", advice()), adder),
    );
  }

  function advice() {
    if (campaign.past) return "The characters come later in the story.";
    return campaign.isGm
      ? "Add the party, and whatever lies in wait for it. Players cannot see a hidden character until you reveal it."
      : "Characters appear here as soon as the GM adds them.";
  }

  function showMore() {
    most += AT_A_TIME;
    draw();
  }

  search.addEventListener("input", draw);
  campaign.on("change", draw);
  draw();
  return h("section", { "aria-label": "Characters" }, search, grid, after);
}
