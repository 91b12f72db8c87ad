// A session's report, to read or to download.

import { busyButton } from "../dialogs.js";
import { dataTable, emptyState, h } from "../dom.js";
import { rollName } from "../forms/dice.js";
import { fieldName } from "../sheets.js";
import { chapterName, counted, dateAndTime, sender, signed, spelled, word } from "../words.js";

const MOST_ROWS = 100;
const FORMATS = { markdown: ["Markdown", "md"], csv: ["CSV", "csv"], json: ["JSON", "json"] };

export async function report(campaign, session, openEntry) {
  if (!session)
    return emptyState("A report covers one session", h("p", "Choose one above, or start one at the table."));
  const path = `/sessions/${session}/report`;
  const found = await campaign.api.get(path);
  const downloads = Object.entries(FORMATS).map(([format, [label, suffix]]) =>
    busyButton("button.small", label, () =>
      campaign.api.download(path, `${campaign.name}, session ${session}.${suffix}`, { format }),
    ),
  );
  const when = found.started ? `, from ${dateAndTime(found.started)} to ${dateAndTime(found.ended)}` : "";
  return [
    h("p.lede", `${counted(found.entries, "live entry", "live entries")}${when}.`),
    h("div.toolbar", h("span.hint", "Download as"), downloads),
    tablesOf(found, campaign, openEntry).map(section),
  ];
}

function section({ title, items, columns, isFolded }) {
  if (!items.length) return null;
  const rows = items.slice(0, MOST_ROWS).map((item) => Object.values(columns).map((cell) => cell(item) ?? "—"));
  return h(
    "details",
    { open: !isFolded },
    h("summary", `${title} (${items.length})`),
    dataTable(Object.keys(columns), rows),
    items.length > MOST_ROWS && h("p.hint", `The first ${MOST_ROWS}. A download has them all.`),
  );
}

function tablesOf(found, campaign, openEntry) {
  const audited = {
    Entry: ({ entry, status }) =>
      h("button.link", { onclick: () => openEntry(entry) }, entry, status !== "live" && ` (${status})`),
    By: ({ actor, by }) => sender(actor, by),
  };
  const totals = [...new Set(found.characters.flatMap((each) => Object.keys(each.totals)))].sort();
  return [
    {
      title: "Characters",
      items: found.characters,
      columns: {
        Name: (it) => it.name,
        ...Object.fromEntries(totals.map((name) => [word(name), (it) => it.totals[name] ?? 0])),
      },
    },
    {
      title: "Scenes",
      items: found.scenes,
      columns: {
        Scene: (it) => chapterName("Scene", it),
        Entries: (it) => it.entries,
        Rounds: (it) => it.rounds,
        Damage: (it) => it.damage,
      },
    },
    {
      title: "Seats and their dice",
      items: found.seats,
      columns: {
        Seat: (it) => sender(it.name, it.by),
        Entries: (it) => it.entries,
        Rolls: (it) => it.rolls,
        Physical: (it) => it.physical_rolls,
        Rolled: (it) => it.total,
        Expected: (it) => it.expected,
        Luck: (it) => `${signed(it.luck)} σ`,
      },
    },
    {
      title: "Adjustments",
      items: found.adjustments,
      columns: {
        ...audited,
        Value: (it) => `${campaign.nameOf(it.character)}: ${fieldName(it.field, campaign)}`,
        Change: (it) => `${spelled(it.before)} → ${spelled(it.after)}`,
        Why: (it) => it.note,
      },
    },
    {
      title: "Undos and retcons",
      items: found.timeline,
      columns: { ...audited, What: (it) => it.text, Why: (it) => it.note },
    },
    {
      title: "Physical rolls",
      items: found.physical_rolls,
      isFolded: true,
      columns: {
        ...audited,
        Roll: (it) => `${rollName(it.name, campaign)} (${it.expression})`,
        Faces: (it) => it.faces.join(", "),
        Total: (it) => it.total,
      },
    },
  ];
}
