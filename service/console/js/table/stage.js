// Where play stands, whose turn it is, and the buttons that move it on.

import { fill, h } from "../dom.js";
import { openPalette } from "../forms/palette.js";
import { icon } from "../icons.js";
import { chapterName } from "../words.js";
import { actionButton, permitted } from "./actions.js";

export function stage(campaign) {
  const element = h("section.stage", { "aria-label": "Scene" });

  function draw() {
    const { session, episode, scene, turns, board } = campaign.shown.stage;
    const chapters = [session && chapterName("Session", session), episode && chapterName("Episode", episode)];
    const tags = [scene?.round && `Round ${scene.round}`, board && campaign.guide.clock(board)];
    fill(
      element,
      h("p.eyebrow", chapters.filter(Boolean).join(" · ") || "No session is open"),
      h(
        "div.title",
        h("h2", scene ? (scene.name ?? `Scene ${scene.number}`) : "Between scenes"),
        tags.map((tag) => tag && h("span.tag.large", tag)),
      ),
      turns && turnOrder(turns, campaign),
      !campaign.past && campaign.maySend("roll") && toolbar(campaign),
    );
  }
  campaign.on("change", draw);
  draw();
  return element;
}

const turnOrder = ({ order, current }, campaign) =>
  h(
    "ol.turns",
    { "aria-label": "Turn order" },
    order.map((id) => h("li", { "aria-current": id === current && "step" }, campaign.nameOf(id))),
  );

function toolbar(campaign) {
  const { session, scene, turns } = campaign.now.stage;
  const own = (command) => `${campaign.game.name}.${command}`;
  const hasCast = campaign.now.sheets.size > 0;
  const mayEndTurn = turns && (campaign.isGm || campaign.plays(turns.current));
  const quick = { atOnce: true, isMain: true, ask: [] };
  const actions = [
    mayEndTurn && {
      label: "End turn",
      type: own("end_turn"),
      values: { character: turns.current ?? undefined },
      ...quick,
    },
    !turns && scene?.round && { label: "Next round", type: "next_round", ...quick },
    !session && { label: "Start session", type: "start_session", isMain: !scene },
    turns
      ? { label: "End encounter", type: own("end_encounter") }
      : hasCast && { label: "Start encounter", type: own("start_encounter") },
    scene && { label: "End scene", type: "end_scene" },
    !turns && { label: "New scene", type: "start_scene" },
    ...(hasCast ? campaign.guide.party(campaign.now.stage, campaign.settings) : []),
    { label: "Roll", type: "roll", icon: "die" },
    { label: "Note", type: "note" },
  ];
  const all = { onclick: () => openPalette(campaign), "data-key": "stage/all", "aria-keyshortcuts": "/" };
  return h(
    "div.toolbar",
    permitted(campaign, actions).map((action) => actionButton(campaign, action, "stage")),
    h("button.quiet", all, icon("search"), "All commands", h("kbd", { "aria-hidden": "true" }, "/")),
  );
}
