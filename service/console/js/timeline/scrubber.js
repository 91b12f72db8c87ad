// Looking at the table as it was, and playing a scene back. Nothing here writes.

import { Moment } from "../campaign.js";
import { toast, warn } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { latestOnly, pause } from "../timing.js";
import { isMove } from "./entry.js";

const FRAME_MS = 1400;
// Keeps a player who drags the slider under the seat's limit on requests.
const SEEK_REST_MS = 70;

export function scrubber(campaign) {
  const slider = h("input", {
    type: "range",
    min: 1,
    "aria-label": "Entry",
    oninput: () => seek(slider.valueAsNumber),
  });
  const caption = h("p.caption", { "aria-live": "polite" });
  const position = h("span.position");
  const player = iconButton("play", "Play the scene back", () => (playback ? stop() : playHere().catch(warn)));
  const present = h("button.small.present", { onclick: toPresent, "aria-keyshortcuts": "Escape" }, "Back to now");
  const back = iconButton("earlier", "One entry back", () => step(-1));
  const forward = iconButton("later", "One entry forward", () => step(1));
  let latest;
  let wanted = null;
  let playback = null;

  const entryAt = async (number) =>
    (await campaign.api.get("/entries", { order: "desc", limit: 1, before: number + 1 })).items[0];

  async function momentAt(number) {
    const [view, entry] = await Promise.all([campaign.api.get("", { at: number }), entryAt(number)]);
    // `at` answers for the whole of a batch or retcon. Within a scene, its replay can stop part of the way through.
    if (view.version > number && entry?.scene && entry.status === "live" && !isMove(entry)) {
      const { characters, stage } = await campaign.api.get(`/scenes/${entry.scene}/replay`, {
        after: number,
        limit: 1,
      });
      return Object.assign(new Moment(number, characters, stage), { entry });
    }
    return Object.assign(Moment.of(view), { entry, version: number, through: view.version });
  }

  const catchUp = latestOnly(async () => {
    const moment = wanted && !playback && (await momentAt(wanted).catch(warn));
    if (moment && wanted && !playback) campaign.lookAt(moment);
  }, SEEK_REST_MS);

  function seek(number) {
    if (number >= campaign.now.version) return toPresent();
    wanted = Math.max(1, number);
    stop();
    catchUp();
  }

  const step = (by) => seek((wanted ?? campaign.now.version) + by);

  function toPresent() {
    wanted = playback = null;
    campaign.lookAt(null);
  }

  function stop() {
    playback = null;
    draw();
  }

  /** Carries on from the entry being looked at, or else plays the latest scene from its start. */
  async function playHere() {
    const { past } = campaign;
    const canResume = past?.stage.scene && past.entry?.status === "live" && !past.isLast;
    if (canResume) return play(past.stage.scene.number, past.version);
    const { items } = await campaign.api.get("/scenes", {
      order: "desc",
      limit: 1,
      before: campaign.shown.version + 1,
    });
    return items.length ? play(items[0].number) : toast("There is no scene to play back yet.");
  }

  async function play(scene, after) {
    const mine = (playback = {});
    try {
      do {
        const page = await campaign.api.get(`/scenes/${scene}/replay`, { after });
        const moment = new Moment(after, page.characters, page.stage);
        for (const frame of page.frames) {
          if (playback !== mine || campaign.signal.aborted) return;
          wanted = frame.entry?.number ?? moment.version ?? 1;
          moment.advance(frame, wanted);
          campaign.lookAt(
            Object.assign(moment, { entry: frame.entry, isLast: !page.next && frame === page.frames.at(-1) }),
          );
          await pause(FRAME_MS);
        }
        after = page.next;
      } while (after && playback === mine);
    } finally {
      if (playback === mine) stop();
    }
  }

  function draw() {
    const { past, now } = campaign;
    const [number, entry] = [wanted ?? now.version, past ? past.entry : latest];
    Object.assign(slider, { max: now.version, value: number, ariaValueText: `Entry ${number} of ${now.version}` });
    slider.style.setProperty("--share", now.version > 1 ? (number - 1) / (now.version - 1) : 1);
    fill(position, wanted ? `${number.toLocaleString()} of ${now.version.toLocaleString()}` : "Now");
    fill(player, icon(playback ? "pause" : "play"));
    player.ariaLabel = player.title = playback ? "Pause" : "Play the scene back";
    present.hidden = !past;
    const label = past && `The past: entry ${past.version}${past.through > past.version ? ` to ${past.through}` : ""}`;
    const status = past && entry && entry.status !== "live" ? ` (${entry.status})` : "";
    const words = [label && h("strong", label + status), " ", entry?.text ?? ""];
    // Rewriting the same words would have a screen reader say them again.
    if (h("p", words).textContent !== caption.textContent) fill(caption, words);
  }

  async function readLatest() {
    const entry = await entryAt(campaign.now.version).catch(warn);
    if (!(latest?.number > entry?.number)) latest = entry;
    draw();
  }

  campaign.on("entries", (entries) => (latest = entries.at(-1) ?? latest));
  campaign.on("reset", () => {
    latest = undefined;
    readLatest();
    // Someone in it may have been hidden since.
    if (wanted) seek(wanted);
  });
  campaign.on("change", draw);
  readLatest();
  draw();
  const element = h(
    "section.scrubber",
    { "aria-label": "Scrubber" },
    h("div.telling", caption, present),
    h("div.transport", back, player, forward, slider, position),
  );
  return { element, seek, step, toPresent, play: (scene) => play(scene).catch(warn) };
}
