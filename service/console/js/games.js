// What the console knows of each game beyond its schemas. All of it is optional: a game that is not here gets plain
// cards and a form for every command.
//
//   gauges   the bars of a sheet, given those found by their shape
//   badges   its statuses            isOut    whether it is out of action       facts   the numbers worth a glance
//   actions  a card's buttons        party    the table's buttons               choices the values a text field takes
//
// An action is {label, type, values, ask}: the command, what to fill in, and the fields to show first. With `gauge` it
// sits on that bar. With `atOnce` it is sent without a form, unless it needs dice.

import { word } from "./words.js";

const action = (label, type, values, ask, more) => ({ label, type, values, ask, ...more });
const names = (things = []) => things.map((thing) => thing.name);
const pick = (sheet, ...fields) => fields.map((field) => [field, sheet[field]]);
const MOST_GEAR = 4;

const lasting = (sheet, statuses) =>
  statuses.map((status) => {
    const rounds = (sheet.effects ?? []).filter((effect) => effect.status === status).map((effect) => effect.rounds);
    return rounds.length && rounds.every(Boolean) ? `${word(status)} · ${Math.max(...rounds)}` : status;
  });

const rests = (type, kinds) =>
  kinds.map((kind) =>
    action(["short", "long"].includes(kind) ? `${word(kind)} rest` : word(kind), type, { kind }, ["kind", "characters"]),
  );

const rim = {
  badges: (sheet) => [
    sheet.sidelined && "sidelined",
    sheet.kind === "pc" && sheet.controlled_by === "gm" && "GM controls",
    ...(sheet.edges_used ?? []).map((edge) => `${word(edge)} used`),
  ],
  isOut: (sheet) => sheet.sidelined,
  facts: (sheet) => pick(sheet, "mind", "body", "heart"),
  actions({ id, sidelined, edges = [], edges_used: used = [] }, { game }) {
    const harm = (label, to, more) =>
      action(label, "rim.damage", { targets: [id], to, severity: "average" }, ["targets", "to", "severity", "amount"], {
        either: ["severity", "amount"],
        ...more,
      });
    const usable = game.commands["rim.use_edge"].properties.edge.enum;
    return [
      harm("Harm", "fortitude"),
      ...["fortitude", "willpower"].map((gauge) => harm(`Harm ${word(gauge)}`, gauge, { gauge })),
      sidelined
        ? action("Revive", "rim.revive", { character: id }, [])
        : action("Spend Valor", "rim.spend_valor", { character: id, shares: { [id]: 1 } }, ["shares"]),
      ...edges
        .filter((edge) => usable.includes(edge) && !used.includes(edge) && sidelined !== (edge === "leadership"))
        .map((edge) => action(word(edge), "rim.use_edge", { character: id, edge }, [], { icon: "spark" })),
    ];
  },
  party: ({ scene }) => [scene?.mode !== "cinematic" && action("Rest", "rim.rest", {}, ["characters", "amount"])],
};

const tracks = {
  gauges(_, sheet, settings) {
    if (!sheet.tracks) return [];
    // A track has no maximum, so its bar is full at the most that its dice resist without exploding.
    const injuries = Object.entries(sheet.tracks).map(([name, current]) => {
      const [count, sides] = sheet.pools[name].match(/\d+/g);
      return { name, field: `tracks.${name}`, current, scale: count * sides, rises: true, note: sheet.pools[name] };
    });
    // And Suffering's where the average Breakdown roll fails.
    const scale = Math.floor(settings.breakdown_limit / 3.5) + 1;
    return [...injuries, { name: "suffering", field: "suffering", current: sheet.suffering, scale, rises: true }];
  },
  badges: (sheet) => [sheet.fate !== "active" && sheet.fate, sheet.care && "seeking_care"],
  isOut: (sheet) => ["dead", "retired"].includes(sheet.fate),
  facts: (sheet) => [
    ...pick(sheet, "body", "mind", "spirit").map(([name, sides]) => [name, sides && `d${sides}`]),
    ...pick(sheet, "rank"),
  ],
  actions(sheet, campaign) {
    const [character, attribute] = [sheet.id, "body"];
    const harm = (label, track, more) =>
      action(label, "tracks.damage", { targets: [character], track }, ["targets", "track", "amount"], more);
    if (tracks.isOut(sheet)) return [];
    return [
      harm("Harm", "damage"),
      ...Object.keys(sheet.tracks).map((gauge) => harm(`Harm: ${campaign.word(gauge)}`, gauge, { gauge })),
      action("Roll off", "tracks.roll_off", { character, attribute }, ["against", "attribute", "track"]),
      sheet.fate === "doomed"
        ? action("Choose fate", "tracks.choose_fate", { character }, ["fate"])
        : sheet.suffering > 0 && action("Seek care", "tracks.seek_care", { character, attribute }, ["attribute", "helper"]),
    ];
  },
};

const rise = {
  badges: (sheet) => [
    sheet.down && "down",
    ...lasting(sheet, sheet.statuses),
    sheet.defending && "defending",
    sheet.concentrating_on && `Holding ${sheet.concentrating_on}`,
    ["well_rested", null, "drained", "exhausted"][sheet.fatigue],
  ],
  isOut: (sheet) => sheet.down,
  facts: (sheet, hasTurn) => [
    ...pick(sheet, "evasion", "armor", "speed"),
    ...Object.entries((hasTurn && sheet.actions_left) || {}),
  ],
  actions(sheet) {
    const character = sheet.id;
    const gear = (things, make) => (sheet.down ? [] : names(things).slice(0, MOST_GEAR).map(make));
    const edge = ["advantage", "disadvantage"];
    const harm = (label, more) => action(label, "rise.damage", { targets: [character] }, ["targets", "amount"], more);
    return [
      sheet.failed_cast && action(`Push ${sheet.failed_cast.spell}`, "rise.push", { character }, []),
      sheet.concentration?.due && action("Concentrate", "rise.concentrate", { character }, [], { atOnce: true }),
      ...gear(sheet.weapons, (weapon) =>
        action(weapon, "rise.attack", { character, weapon }, ["target", "weapon", ...edge], { icon: "sword" }),
      ),
      ...gear(sheet.spells, (spell) =>
        action(spell, "rise.cast", { character, spell }, ["targets", "spell", ...edge], { icon: "spark" }),
      ),
      harm("Harm"),
      harm("Harm HP", { gauge: "hp" }),
    ];
  },
  party: ({ turns }) => (turns ? [] : rests("rise.rest", ["breather", "short", "long"])),
  choices: (_, sheet) => ({ weapon: names(sheet?.weapons), spell: names(sheet?.spells) }),
  clock: ({ clock }) => `Day ${clock.day}, ${clock.time}`,
};

const custom = {
  gauges(found, _, { pools }) {
    const buffers = Object.values(pools).map((pool) => pool.buffer);
    return found.flatMap((gauge) => {
      const rule = pools[gauge.name] ?? {};
      if (!buffers.includes(gauge.name)) return { ...gauge, rises: rule.counts === "up" };
      // A buffer's maximum is often only a formality, so it is drawn against the pool that it shields.
      const shielded = found.find(({ name }) => pools[name]?.buffer === gauge.name) ?? gauge;
      return { ...gauge, max: undefined, scale: Math.min(gauge.max, shielded.max) };
    });
  },
  badges: (sheet) => lasting(sheet, sheet.conditions),
  isOut: (sheet, settings) => sheet.conditions.some((condition) => settings.conditions[condition]?.skips_turn),
  facts: (sheet) => Object.entries(sheet.stats ?? {}).slice(0, 8),
  actions({ id, pools }, campaign) {
    const ask = ["targets", "amount"];
    const harm = (label, pool, more) =>
      action(label, "custom.damage", { targets: [id], pool }, [...ask, "damage_type"], more);
    return [
      harm("Harm"),
      ...Object.keys(pools).map((gauge) => harm(`Harm ${campaign.word(gauge)}`, gauge, { gauge })),
      action("Heal", "custom.heal", { targets: [id] }, [...ask, "pool"]),
      action("Condition", "custom.set_condition", { character: id }, ["condition", "active", "rounds"]),
      !campaign.isGm && action("Spend", "custom.spend", { character: id }, ["pool", "amount"]),
    ];
  },
  party: ({ turns }, settings) => (turns ? [] : rests("custom.rest", Object.keys(settings.rests).slice(0, 4))),
  choices: (settings) => ({
    pool: Object.keys(settings.pools),
    stat: Object.keys(settings.stats),
    condition: Object.keys(settings.conditions),
    kind: Object.keys(settings.rests),
    ...Object.fromEntries(["damage_type", "resistant", "immune", "vulnerable"].map((it) => [it, settings.damage_types])),
  }),
};

const anyGame = {
  gauges: (found) => found,
  badges: (sheet) =>
    Object.entries(sheet).flatMap(([field, value]) => {
      if (Array.isArray(value)) return value.filter((each) => typeof each === "string");
      return value === true && field !== "hidden" && field;
    }),
  isOut: () => false,
  facts: (sheet) => Object.entries(sheet).filter(([, value]) => typeof value === "number").slice(0, 8),
  actions: () => [],
  party: () => [],
  choices: () => ({}),
  clock: () => null,
};

export const guideTo = (game) => ({ ...anyGame, ...{ rim, tracks, rise, custom }[game.name] });
