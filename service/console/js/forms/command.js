// The form for any command, made from its schema, with its odds and its dice.

import { newKey, Problem } from "../api.js";
import { openForm, warn } from "../dialogs.js";
import { fill, h } from "../dom.js";
import { IDENTITY, inOrder, isPool, leaves, namesById } from "../sheets.js";
import { latestOnly } from "../timing.js";
import { commandName, prose } from "../words.js";
import { diceTray } from "./dice.js";
import { markFaults, objectFields } from "./fields.js";
import { houseRules } from "./house-rules.js";
import { forecast } from "./odds.js";
import { withoutDefaults } from "./schema.js";

const PREVIEW_REST_MS = 200;
const SELDOM_USED = ["note", "by", "id", "separate_rolls", "attacker", "free"];

/** Carries out an action as `games/guide.js` describes them. */
export async function act(campaign, action) {
  if (action.atOnce) {
    const command = { type: action.type, ...action.values };
    // If it is refused, the form is where that is explained.
    const sample = await campaign.preview(command).catch(() => null);
    if (sample && !rollsOf(sample).length) return campaign.send(command).catch(warn);
  }
  return openCommand(campaign, action);
}

/**
 * With `edit`, {title, rolls, review}, the command belongs in the past: it goes to `review` and is not sent, and it
 * has no odds, since those would be today's.
 */
export function openCommand(campaign, { type, values = {}, ask, edit }) {
  const schema = campaign.game.commands[type];
  const form = commandFields(campaign, schema, values);
  // The commands that all games share list every roll that ending a scene might make.
  const tray = diceTray(campaign, type.includes(".") ? schema["x-rolls"] : [], Boolean(edit?.rolls));
  const outlook = h("div.forecast", { "aria-live": "polite" });
  const either = campaign.guide.either[type] ?? [];
  // An amendment that said nothing of being secret or hidden would stay so.
  const command = () => ({ type, ...(edit ? form.read() : withoutDefaults(form.read(), schema)) });
  const named = () => [...form.fields.values()].flatMap((field) => charactersIn(attempt(field.read), campaign));
  const keys = new Map();
  let characters = named();
  let isTouched = false;
  let isSubmitted = false;

  const { refuse, dialog } = openForm({
    title: edit?.title ?? [commandName(type), ask && values.character && `: ${campaign.nameOf(values.character)}`],
    leadsOn: Boolean(edit),
    verb: edit ? "Preview" : commandName(type),
    content: [h("p.lede", prose(schema.description)), ...laidOut(form, schema, ask, [outlook, tray.element])],
    explain: (problem) => tray.explain(markFaults(form, problem)),
    submit() {
      isSubmitted = true;
      const whole = { ...command(), dice: tray.read() };
      if (edit) return edit.review(whole);
      // After a lost answer, pressing the button again must not play the command twice.
      const body = JSON.stringify(whole);
      if (!keys.has(body)) keys.set(body, newKey());
      return campaign.send(whole, { key: keys.get(body) });
    },
  });

  const preview = latestOnly(async (isOvertaken) => {
    if (isSubmitted || !dialog.open) return;
    const draft = attempt(command);
    if (draft instanceof Problem) return refuse(draft);
    const isComplete = (schema.required ?? []).every((name) => name in draft);
    const isOffered = isComplete && mayPreview(campaign, draft);
    const said = isOffered ? await campaign.preview(draft).catch(keepProblem) : null;
    // A player may send a command that turns out to reach an NPC, but may not preview it.
    const answer = said?.status === 403 ? null : said;
    if (isOvertaken()) return;
    const isRefused = answer instanceof Problem;
    fill(outlook, answer && !isRefused && forecast(answer, campaign));
    if (!isRefused) tray.expect(answer && rollsOf(answer));
    if (isSubmitted) return; // What the real command was told matters more.
    // A form that nobody has filled in yet is not at fault.
    refuse(markFaults(form, isRefused && (isTouched || answer.status !== 422) ? answer : null));
  }, PREVIEW_REST_MS);

  dialog.addEventListener("input", (event) => {
    const path = event.composedPath();
    const [name] = [...form.fields].find(([, field]) => path.includes(field.element)) ?? [];
    if (!name) return;
    [isTouched, isSubmitted] = [true, false];
    if (either.includes(name)) either.filter((other) => other !== name).forEach((other) => form.redraw(other));
    if (name === "character") form.followCharacter();
    tray.follow(characters, (characters = named()));
    if (!edit) preview();
  });
  if (edit) return tray.expect(edit.rolls);
  // What it would do changes as others play.
  campaign.addEventListener("entries", preview);
  dialog.addEventListener("close", () => campaign.removeEventListener("entries", preview));
  preview();
}

function commandFields(campaign, schema, values) {
  const { guide, settings, game, now } = campaign;
  const sheets = inOrder(now.sheets);
  const own = sheets.filter(({ id }) => campaign.plays(id));
  let actor = now.sheets.get(values.character) ?? (own.length === 1 ? own[0] : undefined);
  const context = {
    definitions: schema.$defs,
    word: (keyword) => campaign.word(keyword),
    characters: namesById(sheets),
    actors: !campaign.isGm && namesById(own),
    choices: (name) => guide.choices(settings, actor)[name],
    suggestions: (name) => name === "field" && actor && adjustable(actor),
    overrides: { settings: (given) => houseRules(game, settings, given) },
  };
  const character = schema.required?.includes("character") ? actor?.id : undefined;
  const form = objectFields(
    schema,
    { character, ...values },
    context,
    campaign.isGm ? ["dice"] : ["dice", "by", "free"],
  );

  /** A weapon, a spell or a field is one of the acting character's. */
  function followCharacter() {
    const before = guide.choices(settings, actor);
    actor = now.sheets.get(form.fields.get("character").read());
    form.redraw("field", form.fields.get("field")?.read());
    for (const [name, choices] of Object.entries(guide.choices(settings, actor))) {
      if (String(choices) !== String(before[name])) form.redraw(name, choices[0]);
    }
  }
  return Object.assign(form, { followCharacter });
}

const adjustable = (sheet) =>
  leaves(sheet)
    .filter(([field]) => field === "name" || !IDENTITY.includes(field))
    .flatMap(([field, value]) => (isPool(value) ? [field, `${field}.max`] : [field]));

/** The fields that matter come first, then `between`, then the rest folded away. */
function laidOut(form, schema, ask, between) {
  const isRequired = (name) => Boolean(schema.required?.includes(name));
  const names = [...form.fields.keys()].sort(
    (a, b) => (a === "note") - (b === "note") || isRequired(b) - isRequired(a),
  );
  const first = ask ?? names.filter((name) => isRequired(name) || !SELDOM_USED.includes(name));
  const group = (some) =>
    h(
      "div.fields",
      some.map((name) => form.fields.get(name)?.element),
    );
  const rest = names.filter((name) => !first.includes(name));
  const blank = first.map((name) => form.fields.get(name)).find((field) => field && field.read() === undefined);
  if (blank && (!ask || blank.element.matches("[data-required]"))) {
    blank.element.querySelector("input, select, textarea")?.setAttribute("data-focus", "");
  }
  return [group(first), between, rest.length > 0 && h("details", h("summary", "More options"), group(rest))];
}

const rollsOf = (answer) => answer.entries.flatMap((entry) => entry.rolls);

/** Players get no dry run against an NPC, which would give its numbers away. */
const mayPreview = (campaign, draft) =>
  campaign.isGm || !charactersIn(draft, campaign).some((id) => campaign.now.sheets.get(id).kind === "npc");

function charactersIn(value, campaign) {
  if (typeof value !== "object") return campaign.now.sheets.has(value) ? [value] : [];
  return Object.entries(value ?? {})
    .flat()
    .flatMap((part) => charactersIn(part, campaign));
}

function attempt(read) {
  try {
    return read();
  } catch (error) {
    return keepProblem(error);
  }
}

function keepProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
