// The admin's list of campaigns.

import { newKey, Problem } from "../api.js";
import { busyButton, openForm, toast, whileBusy } from "../dialogs.js";
import { emptyState, fill, h } from "../dom.js";
import { chooseOne } from "../forms/choices.js";
import { houseRules } from "../forms/house-rules.js";
import { icon } from "../icons.js";
import { counted, date } from "../words.js";
import { masthead } from "./masthead.js";

const PAGE = 200;

export const exportButton = (selector, api, name) =>
  busyButton(selector, "Export", () => api.download("/export", `${name}.jsonl`));

const enter = ({ id }) => (location.hash = `/${id}/table`);

export async function campaignsPage(account) {
  const { api } = account;
  const games = await account.games();
  const list = h("ul.shelf");
  const more = busyButton("button.quiet", "More campaigns", readPage);
  let after;

  async function readPage() {
    const { items, next } = await api.get("/campaigns", { after, limit: PAGE });
    list.append(...items.map((campaign) => spine(campaign, games, api)));
    after = next;
    more.hidden = !next;
  }
  await readPage();

  const creator = h("button.primary", { onclick: () => create(api, games) }, icon("plus"), "New campaign");
  const advice = h("p", "Start one, or import one that was exported from any Retcon.");
  const page = h(
    "main.page",
    h("header.page-heading", h("h2", "Campaigns"), importer(api), creator),
    list,
    emptyState("No campaigns yet", advice),
    more,
  );
  return { element: h("div.frame", masthead(account, "Retcon"), page) };
}

function spine({ id, name, ruleset, version, created_at: created }, games, api) {
  const element = h(
    "li.panel",
    h("p.eyebrow", games.find((game) => game.name === ruleset)?.title ?? ruleset),
    h("h3", h("a", { href: `#/${id}/table` }, name)),
    h("p.hint", `${counted(version, "entry", "entries")} · begun ${date(created)}`),
    h(
      "footer",
      exportButton("button.small", api.campaign(id), name),
      h("button.small.quiet", { onclick: erase }, "Delete"),
    ),
  );

  function erase() {
    const typed = h("input", { autocomplete: "off", "data-focus": true });
    openForm({
      title: `Delete ${name}`,
      content: [
        h("p", "This erases its whole log, and no undo brings it back."),
        h("label.field", "Type “delete” to confirm", typed),
      ],
      verb: "Delete for good",
      isGrave: true,
      async submit() {
        if (typed.value.trim().toLowerCase() !== "delete") throw new Problem({ detail: "Type “delete” first." });
        await api.campaign(id).send("DELETE", "");
        element.remove();
      },
    });
  }
  return element;
}

function create(api, games) {
  const name = h("input", { autocomplete: "off", "data-focus": true });
  const game = chooseOne(new Map(games.map((each) => [each, each.title])), games[0], {});
  const holder = h("div");
  const key = newKey();
  let rules;
  function showRules() {
    rules = houseRules(game.read());
    fill(holder, rules.element);
  }
  showRules();
  openForm({
    title: "New campaign",
    content: [
      h("label.field", "Name", name),
      h("fieldset.field", { oninput: showRules }, h("legend", "Game"), game.element),
      h("details", h("summary", "House rules"), holder),
    ],
    verb: "Create",
    async submit() {
      const campaign = { name: name.value, ruleset: game.read().name, settings: rules.read() };
      enter(await api.send("POST", "/campaigns", campaign, { key }));
    },
  });
}

function importer(api) {
  const picker = h("input", {
    type: "file",
    accept: ".jsonl",
    hidden: true,
    onchange: () => whileBusy(button, upload),
  });
  const button = h("button.last", { onclick: () => picker.click() }, "Import");
  async function upload() {
    const [file] = picker.files;
    picker.value = "";
    if (!file) return;
    toast(`Importing ${file.name}. A long campaign takes a while.`);
    const made = await api.send("POST", "/imports", file, { key: newKey() });
    toast(`${made.name} is imported.`);
    enter(made);
  }
  return [picker, button];
}
