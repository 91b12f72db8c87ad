// The audit of one session: its charts, its report and its entries, and the check of the whole log.

import { busyButton, warn } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { menu } from "../forms/choices.js";
import { chapterName, counted, date } from "../words.js";
import { charts } from "./charts.js";
import { report } from "./report.js";
import { search } from "./search.js";

const MOST_SESSIONS = 1000;

export async function audit(campaign, openEntry) {
  const { items } = await campaign.api.get("/sessions", { order: "desc", limit: MOST_SESSIONS });
  const sessions = new Map(items.map((each) => [each.number, `${chapterName("Session", each)} (${date(each.at)})`]));
  const picker = menu(sessions, items[0]?.number, "The whole campaign", { "aria-label": "Session", onchange: draw });
  const refresh = h("button.small", { hidden: true, onclick: draw }, "Play has moved on. Refresh");
  const columns = h("div.audit-columns");

  function draw() {
    const session = Number(picker.value) || undefined;
    refresh.hidden = true;
    fill(
      columns,
      h(
        "div",
        panel("Pools", charts(campaign, session, openEntry)),
        panel("Report", report(campaign, session, openEntry)),
      ),
      panel("Entries", search(campaign, session, openEntry)),
    );
  }

  draw();
  const header = h("header.page-heading", h("h2", "Audit"), picker, refresh, campaign.isGm && verifier(campaign));
  return { element: h("div.page.audit", header, columns), outdate: () => (refresh.hidden = false) };
}

/** Each panel appears as soon as its own content has been read. */
function panel(title, content) {
  const body = h("div", h("p.hint", "Reading…"));
  content.then(
    (ready) => fill(body, ready),
    (problem) => {
      fill(body, h("p.hint", "This could not be read."));
      warn(problem);
    },
  );
  return h("section.panel", { "aria-label": title }, h("h3", title), body);
}

/** On request, because it reads the whole log. */
function verifier(campaign) {
  const result = h("p.verdict", { role: "status" });
  async function verify() {
    const { ok, version, hash, entry, reason } = await campaign.api.get("/verify");
    result.dataset.ok = ok;
    fill(
      result,
      ok
        ? [h("strong", `Intact: ${counted(version, "entry", "entries")}. `), "The last hash is ", h("code", hash)]
        : [h("strong", entry ? `Entry ${entry} fails. ` : "The log fails. "), reason],
    );
  }
  return [busyButton("button.last", "Verify the log", verify), result];
}
