// The entries that match the audit's filters.

import { busyButton, refusalNotice } from "../dialogs.js";
import { emptyState, fill, h, newId } from "../dom.js";
import { menu } from "../forms/choices.js";
import { inOrder, namesById } from "../sheets.js";
import { entryLine } from "../timeline/entry.js";
import { chapterName, word } from "../words.js";

const PAGE = 25;
const MOST_SCENES = 200;

export async function search(campaign, session, openEntry) {
  const [scenes, seats] = await Promise.all([
    campaign.api.get("/scenes", { session, order: "desc", limit: MOST_SCENES }),
    campaign.isGm ? campaign.api.get("/seats") : { items: [campaign.seat] },
  ]);
  const seenEvents = new Set();
  const events = h("datalist", { id: newId() });
  const filters = {
    character: menu(namesById(inOrder(campaign.now.sheets)), null, "Anyone"),
    scene: menu(new Map(scenes.items.map((scene) => [scene.number, chapterName("Scene", scene)])), null, "Any"),
    seat: menu(namesById([campaign.seat, ...seats.items]), null, "Any"),
    status: menu(new Map(["live", "undone", "replaced"].map((status) => [status, word(status)])), null, "Any"),
    event: h("input", { list: events.id, placeholder: "DamageTaken", autocomplete: "off" }),
    since: h("input", { type: "datetime-local" }),
    until: h("input", { type: "datetime-local" }),
  };
  const refusal = refusalNotice();
  const list = h("ol.entries");
  const more = busyButton("button.quiet.earlier", "Earlier entries", () => readPage(query));
  let query;

  function startAfresh() {
    const valueOf = ({ type, value }) =>
      type === "datetime-local" && value ? new Date(value).toISOString() : value.trim();
    query = { session, order: "desc", limit: PAGE };
    Object.entries(filters).forEach(([name, input]) => (query[name] = valueOf(input)));
    refusal.show(null);
    return readPage(query).catch(refusal.show);
  }

  async function readPage(mine) {
    const { items, next } = await campaign.api.get("/entries", mine);
    if (mine !== query) return;
    const lines = items.map((entry) => entryLine(entry, campaign, openEntry).element);
    if (mine.before) list.append(...lines);
    else fill(list, lines.length ? lines : h("li", emptyState("No entry matches", h("p", "Try fewer filters."))));
    mine.before = next;
    more.hidden = !next;
    items.forEach((entry) => entry.events.forEach(({ type }) => seenEvents.add(type)));
    fill(
      events,
      [...seenEvents].sort().map((value) => h("option", { value })),
    );
  }

  await startAfresh();
  const fields = Object.entries(filters).map(([name, input]) => {
    input.id = newId();
    return h("div.field", h("label", { for: input.id }, word(name)), input);
  });
  return [h("div.fields.filters", { onchange: startAfresh }, fields, events), refusal.element, list, more];
}
