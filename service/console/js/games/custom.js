import { word } from "../words.js";
import { actionList, actionOf, filled, inPlainTerms, keyOf, optionFields, optionWords } from "./custom-patterns.js";
import { action, aimed, effectsInWords, lasting, names, pick, rests } from "./parts.js";

const MOST_FACTS = 7;
const MOST_CHIPS = 12;
const NO_MAXIMUM = 1e9;

const buffersOf = ({ pools }) => Object.values(pools).flatMap((pool) => pool.buffer ?? []);

/** Such as spell slots or gold, which no blow touches. */
const isStore = (rule) => rule.harm === false && rule.counts !== "up";

const level = ({ current, max }) => (max < NO_MAXIMUM ? `${current}/${max}` : String(current));

const usable = (rules = {}) => Object.keys(rules).filter((name) => !rules[name].pattern);

const isCalledFor = (sheet, check, { checks }) => sheet.conditions.includes(checks[check]?.requires);

/** The totals of derived stats. Any other's stands beside its stat. */
function telling({ stats = {}, totals = {} }) {
  const found = Object.entries(totals).filter(([name]) => !Object.hasOwn(stats, name));
  return found.length ? Object.fromEntries(found) : null;
}

/** Those that get past someone's defence, such as `magical`. */
function tagWords(sheets) {
  const tags = sheets.flatMap(({ defences = [] }) => defences.flatMap(({ unless = [] }) => unless));
  return [...new Set(tags)].map((tag) => [tag, { tags: [tag] }]);
}

function actOf(sheet, label, settings, more) {
  const rule = actionOf(settings, sheet, label);
  const values = { character: sheet.id, action: label };
  const words = optionWords(rule);
  if (rule.targets === "none") return action(label, "custom.act", values, ["with"], { words, title: label, ...more });
  const reach = { isSingle: rule.targets === "one", isForSelf: rule.targets === "any" };
  return aimed(label, "custom.act", values, ["targets", "with"], { words, ...reach, ...more });
}

function ownAct(sheet, { name, damage, dc, uses, recharge }, settings) {
  const most = uses ?? (recharge && 1);
  const note = Number.isInteger(most) && `${most - (sheet.used?.[keyOf(name)] ?? 0)}/${most}`;
  return actOf(sheet, name, settings, { icon: damage && !dc ? "sword" : "spark", note });
}

function checkOf(check, values, settings, more) {
  const label = /save|check|roll/.test(check) ? word(check) : `${word(check)} check`;
  const ask = [...(values.character ? [] : ["character"]), "against", "with"];
  const words = optionWords(filled(settings.checks, check));
  return action(label, "custom.check", { check, ...values }, ask, { title: label, words, isObscure: true, ...more });
}

export const custom = {
  gauges(found, _, settings) {
    const { pools, default_pool: main } = settings;
    const gauges = found.map((gauge) => {
      const rule = pools[gauge.name] ?? {};
      const [rises, isIdle] = [rule.counts === "up", isStore(rule)];
      if (gauge.max >= NO_MAXIMUM) return { ...gauge, max: undefined, scale: 0, isIdle };
      if (!buffersOf(settings).includes(gauge.name)) return { ...gauge, rises, isIdle };
      // A buffer's maximum is often only a formality, so it is drawn against the pool that it shields.
      const shielded = found.find(({ name }) => pools[name]?.buffer === gauge.name) ?? gauge;
      return { ...gauge, max: undefined, scale: Math.min(gauge.max, shielded.max), isIdle: !gauge.current };
    });
    return gauges.sort((a, b) => (b.name === main) - (a.name === main));
  },
  badges(sheet, { conditions }) {
    const gravity = (condition) => Boolean(conditions[condition]?.skips_turn);
    return lasting(
      sheet,
      sheet.conditions.toSorted((a, b) => gravity(b) - gravity(a)),
    );
  },
  isOut: (sheet, settings) => sheet.conditions.some((condition) => settings.conditions[condition]?.skips_turn),
  facts({ stats: given = {}, totals = {}, pools = {} }, _, settings) {
    const stats = Object.fromEntries(Object.keys(given).map((name) => [name, totals[name]]));
    const all = Object.entries(stats);
    const notable = all.length > MOST_FACTS ? all.filter(([, value]) => value) : all;
    // Where there is an Armor Class, actions bring their own numbers, and it is the one that others ask for.
    const glance = "ac" in totals ? pick(totals, "ac", "speed") : notable.slice(0, MOST_FACTS);
    const stores = Object.entries(pools).filter(([name, { current, max }]) => {
      const rule = settings.pools[name] ?? {};
      return isStore(rule) && max > 0 && (rule.optional || current < max);
    });
    return [...glance, ...stores.map(([name, pool]) => [name, level(pool)])];
  },
  actions(sheet, campaign) {
    const { settings, isGm } = campaign;
    const { id: character, pools, actions: own = [] } = sheet;
    const ask = ["targets", "amount"];
    const harm = (label, pool, more) =>
      action(label, "custom.damage", { targets: [character], pool }, [...ask, "damage_type"], more);
    const spend = (label, pool, more) => action(label, "custom.spend", { character, pool }, ["pool", "amount"], more);
    const lessen = (gauge) =>
      isGm && settings.pools[gauge].harm !== false
        ? harm(`Harm ${campaign.word(gauge)}`, gauge, { gauge })
        : spend(`Spend ${campaign.word(gauge)}`, gauge, { gauge });
    const checks = usable(settings.checks);
    const calledFor = checks.filter((check) => isCalledFor(sheet, check, settings));
    const isOut = custom.isOut(sheet, settings);
    const isSpare = own.length > 0 || isOut;
    return [
      ...calledFor.map((check) => checkOf(check, { character }, settings, { icon: "die" })),
      ...own.map((each) => ({ ...ownAct(sheet, each, settings), isSpare: isOut })),
      !isSpare && aimed("Attack", "custom.damage", { attacker: character }, [...ask, "damage_type"], { icon: "sword" }),
      checks.length > 0 &&
        !isOut &&
        action("Check", "custom.check", { character }, ["check", "against", "with"], { icon: "die" }),
      harm("Harm", undefined, { isSpare }),
      ...Object.keys(pools).map(lessen),
      action("Heal", "custom.heal", { targets: [character] }, [...ask, "pool"], { isSpare: isSpare && !isOut }),
      action("Condition", "custom.set_condition", { character }, ["condition", "active", "rounds"], { isSpare }),
      !isGm && spend("Spend", undefined, { isSpare }),
      ...usable(settings.actions).map((name) => actOf(sheet, word(name), settings, { isSpare: true })),
      ...checks
        .filter((check) => !calledFor.includes(check))
        .map((check) => checkOf(check, { character }, settings, { isSpare: true })),
    ];
  },
  party: ({ turns }, settings) => (turns ? [] : rests("custom.rest", Object.keys(settings.rests).slice(0, 4))),
  finds: (campaign) => [
    ...rests("custom.rest", Object.keys(campaign.settings.rests)),
    ...buffersOf(campaign.settings).map((pool) =>
      action(`Give ${campaign.word(pool)}`, "custom.heal", { pool }, ["targets", "amount"], {
        title: `Give ${campaign.word(pool)}`,
        also: "temporary",
      }),
    ),
    ...usable(campaign.settings.checks)
      .filter((check) => check !== "check")
      .map((check) => checkOf(check, {}, campaign.settings)),
    ...Object.keys(campaign.settings.table ?? {}).map((thing) =>
      action(`Change ${campaign.word(thing)}`, "custom.gain", { thing }, ["thing", "amount"]),
    ),
  ],
  tags: ({ pools }) => Object.entries(pools).map(([name, pool]) => `${word(name)} ${level(pool)}`),
  shorthand: (settings, sheets = []) => ({
    harm: action("Harm", "custom.damage", {}, ["damage_type", "pool"], { words: tagWords(sheets) }),
    heal: action("Heal", "custom.heal", {}, ["pool"]),
    status: {
      type: "custom.set_condition",
      field: "condition",
      all: Object.keys(settings.conditions),
      list: "conditions",
    },
  }),
  warning({ type, character, action: name, targets }, { now, settings }) {
    const sheet = now.sheets.get(character ?? now.stage.turns?.current);
    const due = type === "custom.end_turn" && sheet?.due?.find((check) => isCalledFor(sheet, check, settings));
    if (due) return `${sheet.name} has not rolled this turn's ${word(due)}.`;
    const own = type === "custom.act" && !targets && sheet?.actions?.find((each) => each.name === name);
    const mayFall = own?.damage && actionOf(settings, sheet, name).targets === "any";
    return mayFall && `${name} has no target yet, so it would fall on ${sheet.name}.`;
  },
  choices(settings, sheet) {
    const [types, conditions] = [settings.damage_types, Object.keys(settings.conditions)];
    return {
      pool: Object.keys(settings.pools),
      stat: Object.keys(settings.stats),
      condition: conditions.length > MOST_CHIPS ? [] : conditions,
      kind: Object.keys(settings.rests),
      action: [...names(sheet?.actions), ...usable(settings.actions).map((name) => word(name))],
      check: usable(settings.checks),
      immune: [...types, ...conditions],
      ...Object.fromEntries(["damage_type", "resistant", "vulnerable"].map((field) => [field, types])),
    };
  },
  suggestions: (settings, sheet) => ({
    condition: Object.keys(settings.conditions).map((condition) => word(condition)),
    thing: Object.keys(sheet?.items ?? settings.table ?? {}),
  }),
  named(settings) {
    const split = (rules, isMain, usual) => ({
      keys: new Map(
        Object.keys(rules).flatMap((name) => (isMain(rules[name], name) ? [[name, usual(rules[name])]] : [])),
      ),
      others: Object.keys(rules).filter((name) => !isMain(rules[name], name)),
    });
    const isOwn = (rule, name) => !rule.optional && !buffersOf(settings).includes(name);
    const number = (formula) => (/^\d+$/.test(formula) && formula < NO_MAXIMUM ? formula : undefined);
    return {
      pools: split(settings.pools, isOwn, ({ max }) => (max === null ? undefined : (number(max) ?? "Usual"))),
      stats: split(
        settings.stats,
        (rule) => typeof rule !== "string",
        (rule) => rule.usual ?? rule,
      ),
    };
  },
  overrides: (settings, { actor, valueOf, context }) => ({
    actions: (given) => actionList(settings, given, context),
    with(given) {
      const check = valueOf("check");
      const rule = check ? filled(settings.checks, check) : actionOf(settings, actor(), valueOf("action"));
      return optionFields(rule, given, context);
    },
  }),
  follows: { action: ["with"], check: ["with"] },
  describe: (sheet, campaign) => ({
    floors: null,
    boosts: null,
    used: null,
    difficulties: null,
    borrowed_totals: null,
    totals: telling(sheet),
    effects: effectsInWords(sheet, campaign),
    actions: campaign.settings.actions ? sheet.actions?.map((own) => inPlainTerms(campaign.settings, own)) : null,
  }),
  inForce: ({ totals }) => ({ stats: totals }),
  wholes: ["modifiers"],
  change({ id: character, items = {} }, field, value, { stats }) {
    const [section, name] = field.split(/\.(.*)/);
    if (section === "stats" && value === undefined && typeof stats[name] !== "string") {
      return { type: "custom.adjust", character, field, value: stats[name].usual ?? stats[name], note: "As usual." };
    }
    if (section === "items")
      return { type: "custom.gain", character, thing: name, amount: (value ?? 0) - (items[name] ?? 0) };
    if (section === "text") return { type: "custom.write", character, field: name, text: value };
    if (value !== undefined || !["stats", "pools"].includes(section)) return null;
    return { type: "custom.discard", characters: [character], [section.slice(0, -1)]: name.split(".")[0] };
  },
};
