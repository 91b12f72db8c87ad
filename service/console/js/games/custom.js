import { action, lasting, rests } from "./parts.js";

export const custom = {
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
    ...Object.fromEntries(
      ["damage_type", "resistant", "immune", "vulnerable"].map((it) => [it, settings.damage_types]),
    ),
  }),
};
