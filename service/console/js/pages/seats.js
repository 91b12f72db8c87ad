// Who sits at the table: inviting, changing and revoking seats.

import { linkFor } from "../address.js";
import { copyable } from "../copying.js";
import { busyButton, openDialog, warn } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { openCommand } from "../forms/command.js";
import { editDefinition } from "../forms/definition.js";
import { markFaults } from "../forms/faults.js";
import { objectFields } from "../forms/fields.js";
import { openForm } from "../forms/form.js";
import { isDefined } from "../forms/house-rules.js";
import { icon } from "../icons.js";
import { inOrder, namesById } from "../sheets.js";
import { latestOnly } from "../timing.js";
import { word } from "../words.js";
import { exportButton } from "./campaigns.js";
import { renameCampaign } from "./naming.js";
import { webhooks } from "./webhooks.js";

const SEAT = {
  required: ["name", "role"],
  properties: {
    name: { type: "string" },
    role: {
      enum: ["player", "viewer", "gm"],
      description: "A player acts with their characters. A viewer only watches.",
    },
    characters: { type: "array", items: { format: "character" } },
    shared: { type: "boolean", label: "Share them", description: "Otherwise they leave any other seat that has them." },
  },
};

export async function seats(campaign, account, signal) {
  const { api } = campaign;
  const list = h("ul.seats");
  const names = () => String(all.flatMap(({ characters }) => characters.map((id) => campaign.nameOf(id))));
  let all = [];
  let named = "";
  const draw = latestOnly(async () => {
    ({ items: all } = await api.get("/seats"));
    named = names();
    fill(list, all.map(row));
  });

  function row(seat) {
    const isYou = seat.id === campaign.seat.id;
    const button = (label, onclick) =>
      h("button.small", { onclick, "aria-label": `${label} ${seat.name}`, "data-key": `${seat.id}/${label}` }, label);
    const change = (values) =>
      api.write(`${seat.name}'s seat`, "PATCH", `/seats/${seat.id}`, { characters: [], ...values });
    // Saving a seat must not end a sharing that nobody meant to change.
    const shared = all.some((other) => other !== seat && other.characters.some((id) => seat.characters.includes(id)));
    return h(
      "li",
      h("div", h("strong", seat.name), h("p.hint", seat.characters.map((id) => campaign.nameOf(id)).join(", "))),
      h("span.tag", isYou ? "You" : word(seat.role)),
      isYou
        ? button("Show the link", () => showLink("Your link", account.held.token))
        : h("span.toolbar", [
            button("Change", () => seatForm(`Change ${seat.name}`, "Save", { ...seat, shared }, change)),
            button("New link", () => renew(seat)),
            button("Revoke", () => revoke(seat)),
          ]),
    );
  }

  function seatForm(title, verb, seat, save) {
    const characters = namesById(inOrder(campaign.now.sheets));
    const form = objectFields(SEAT, seat, { characters, word });
    form.fields.get("name").element.querySelector("input").dataset.focus = "";
    const submit = () => save(form.read()).then(draw);
    openForm({ title, verb, content: form.element, submit, explain: (problem) => markFaults(form, problem) });
  }

  function invite() {
    seatForm("Invite someone", "Make a link", { role: "player" }, async (values) => {
      const seat = await api.write("The invitation", "POST", "/seats", values);
      showLink(`The link for ${seat.name}`, seat.token);
    });
  }

  function renew(seat) {
    openForm({
      title: `A new link for ${seat.name}`,
      content: h(
        "p",
        "Their old link stops working at once. ",
        seat.role === "gm" ? "So do the webhooks and the GMs' seats that it made." : "The seat keeps its characters.",
      ),
      verb: "Make a link",
      async submit() {
        const renewed = await api.write("The new link", "POST", `/seats/${seat.id}/token`);
        showLink(`The link for ${seat.name}`, renewed.token, aftermath(renewed));
      },
    });
  }

  function revoke(seat) {
    openForm({
      title: `Revoke ${seat.name}`,
      content: h("p", "Their link stops working at once. What they did stays in the log."),
      verb: "Revoke",
      isGrave: true,
      submit: () => api.write(`Revoking ${seat.name}`, "DELETE", `/seats/${seat.id}`).then(draw),
    });
  }

  const [feeds] = await Promise.all([webhooks(campaign, signal), draw()]);
  campaign.on("roster", () => draw().catch(warn), signal);
  // A character may be renamed, or leave.
  campaign.on("change", () => named !== names() && draw().catch(warn), signal);
  const tools = [
    busyButton("button", "Rename", () => renameThis(campaign)),
    busyButton("button", "House rules", () => openCommand(campaign, { type: "change_settings", title: "House rules" })),
    isDefined(campaign.game) && busyButton("button", "Edit the game", () => editDefinition(campaign)),
    exportButton("button", api, () => campaign.name),
  ];
  const element = h(
    "div.page.narrow",
    h("header.page-heading", h("h2", "Seats"), h("button.primary.last", { onclick: invite }, icon("plus"), "Invite")),
    h("p.lede", "Each seat has a link of its own. Players see this same table, without what you have hidden."),
    h("section.panel", list),
    feeds,
    h("header.page-heading", h("h2", "This campaign")),
    h("div.toolbar", tools),
    h("p.lede", "An export is the whole log, secrets included, without the seats. Any Retcon can import it."),
  );
  return { element };
}

export const renameThis = (campaign) => renameCampaign(campaign.api, campaign.name, (name) => campaign.rename(name));

/** What became of all that a replaced link had set up. */
function aftermath({ ended_webhooks, ended_seats, invited }) {
  const told = (heading, things) =>
    things.length > 0 && h("p", `${heading}: ${things.map(({ name, origin }) => name ?? origin).join(", ")}.`);
  return [
    told("Webhooks deleted with the old link", ended_webhooks),
    told("GMs' seats revoked with it", ended_seats),
    told("It may also have invited these, so revoke any that you do not know", invited),
  ];
}

export function showLink(title, token, more = []) {
  const link = copyable("Link", linkFor(token));
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  openDialog(
    title,
    h(
      "div.body",
      h("p", "Whoever has this link has the seat. If it is lost or gets out, the GM can make a new one."),
      link.element,
      more,
      isLocal &&
        h(
          "p.hint",
          "This address works only on this computer. For phones, run ",
          h("code", "retcon serve --host 0.0.0.0"),
          " and open the console at the computer's network address.",
        ),
    ),
  );
  link.button.focus();
}
