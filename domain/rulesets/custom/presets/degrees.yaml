# The mechanics of Pathfinder Player Core © 2023 Paizo Inc., used under the ORC License. docs/degrees.md has the notices.
name: Four degrees

stats:
  level: 1
  # Modifiers, not scores.
  str: 0
  dex: 0
  con: 0
  int: 0
  wis: 0
  cha: 0
  # Untrained, unless a sheet gives its own total.
  ac: 10 + dex
  fortitude: con
  reflex: dex
  will: wis
  perception: wis
  acrobatics: dex
  arcana: int
  athletics: str
  crafting: int
  deception: cha
  diplomacy: cha
  intimidation: cha
  medicine: wis
  nature: wis
  occultism: int
  performance: cha
  religion: wis
  society: int
  stealth: dex
  survival: wis
  thievery: dex
  # Status penalties do not add up, so each other condition takes off only what it has beyond this.
  malaise: max(frightened, sickened)

pools:
  hp: {buffer: temp_hp}
  temp_hp: {max: 999, starts_empty: true, stacks: false}
  actions_left: {max: 3, harm: false}
  reaction: {max: 1, harm: false}
  hero_points: {optional: true, starts: 1, harm: false}
  focus: {optional: true, harm: false}
  slots_1: {optional: true, harm: false}
  slots_2: {optional: true, harm: false}
  slots_3: {optional: true, harm: false}
  slots_4: {optional: true, harm: false}
  slots_5: {optional: true, harm: false}
  slots_6: {optional: true, harm: false}
  slots_7: {optional: true, harm: false}
  slots_8: {optional: true, harm: false}
  slots_9: {optional: true, harm: false}
  slots_10: {optional: true, harm: false}
default_pool: hp
damage_types: [acid, bleed, bludgeoning, cold, electricity, fire, force, mental, piercing, poison, slashing, sonic, spirit, vitality, void]
initiative: d20 + perception
initiative_ties: npc

checks:
  attack:
    takes:
      bonus: 0
      shift: 0
      degree: &degree >-
        (total > against - 10) + (total >= against) + (total >= against + 10) + (natural == 20) - (natural == 1) + shift
    options: {modifier: 0, ranged: false, flanking: false, cover: 0}
    roll: d20 + bonus + modifier
    against: target.ac + max(0, cover - 2 * target.shield_raised) - (2 if flanking and not target.off_guard)
    outcomes: &degrees
      - critical_success: degree >= 3
      - success: degree == 2
      - failure: degree == 1
      - critical_failure
    passes: &successes [success, critical_success]
  save:
    takes: {shift: 0, degree: *degree}
    options: {defence: [fortitude, reflex, will], modifier: 0}
    roll: d20 + <defence> + modifier
    outcomes: *degrees
    passes: *successes
  check:
    takes: {bonus: 0, ability: [str, dex, con, int, wis, cha], shift: 0, degree: *degree}
    options: {modifier: 0}
    roll: d20 + bonus + modifier
    outcomes: *degrees
    passes: *successes
  flat:
    options: {modifier: 0}
    roll: d20 + modifier
    outcomes:
      - success: total >= against
      - failure
  shake_off: {like: flat, against: 15}
  recovery:
    like: flat
    takes: {shift: 0, degree: *degree}
    requires: dying
    against: 10 + dying
    outcomes: *degrees
    then:
      critical_success: [{end: dying, value: 2}]
      success: [{end: dying, value: 1}]
      failure: [{give: dying}]
      critical_failure: [{give: dying, value: 2}]
  maneuver: {like: attack, with: {bonus: athletics}}
  fortitude: {like: save, with: {defence: fortitude}}
  reflex: {like: save, with: {defence: reflex}}
  will: {like: save, with: {defence: will}}
  perception: {like: check, with: {ability: wis, bonus: perception}}
  acrobatics: {like: check, with: {ability: dex, bonus: acrobatics}}
  arcana: {like: check, with: {ability: int, bonus: arcana}}
  athletics: {like: check, with: {ability: str, bonus: athletics}}
  crafting: {like: check, with: {ability: int, bonus: crafting}}
  deception: {like: check, with: {ability: cha, bonus: deception}}
  diplomacy: {like: check, with: {ability: cha, bonus: diplomacy}}
  intimidation: {like: check, with: {ability: cha, bonus: intimidation}}
  medicine: {like: check, with: {ability: wis, bonus: medicine}}
  nature: {like: check, with: {ability: wis, bonus: nature}}
  occultism: {like: check, with: {ability: int, bonus: occultism}}
  performance: {like: check, with: {ability: cha, bonus: performance}}
  religion: {like: check, with: {ability: wis, bonus: religion}}
  society: {like: check, with: {ability: int, bonus: society}}
  stealth: {like: check, with: {ability: dex, bonus: stealth}}
  survival: {like: check, with: {ability: wis, bonus: survival}}
  thievery: {like: check, with: {ability: dex, bonus: thievery}}

actions:
  # Patterns, for the actions on sheets. Actions are counted only while there are rounds.
  activity:
    pattern: true
    needs_turn: true
    takes: {actions: 1, rank: 0}
    options: {cast_at: rank}
    requires: cast_at >= rank
    cost:
      actions_left: actions if round
      slots_<cast_at>: 1 if rank
  effect:
    like: activity
    pattern: true
    takes: {condition: [], value: 0, rounds: 0, until: []}
    steps:
      - {if: condition, give: <condition>, value: value, rounds: rounds, until: <until>}
  reaction:
    like: effect
    pattern: true
    needs_turn: false
    cost: &a_reaction {actions_left: 0, reaction: 1 if round}
  heal:
    like: activity
    pattern: true
    takes: {healing: null, pool: [hp, temp_hp]}
    steps:
      - {heal: healing, pool: <pool>}
  persist:
    like: effect
    pattern: true
    takes: {persistent: 0, persistent_type: [bleed, acid, cold, electricity, fire, mental, poison, void]}
    steps:
      - if: persistent
        give: persistent_<persistent_type>
        recurring: {damage: persistent}
        type: <persistent_type>
        save: {check: shake_off}
  strike:
    like: persist
    pattern: true
    targets: one
    takes: {bonus: 0, damage: null, deadly: 0}
    options: {modifier: 0, ranged: false, flanking: false, cover: 0, extra: 0}
    steps:
      - check: attack
        then:
          success:
            - damage: damage + extra
            - use: persist
            - use: effect
          critical_success:
            - {damage: damage + extra, times: 2, plus: deadly, tags: [critical]}
            - {use: persist, with: {persistent: persistent * 2 if persistent}}
            - use: effect
    last: &one_more_attack [{if: round and actions, give: multiple_attacks}]
  reactive_strike:
    like: strike
    pattern: true
    with: {actions: 0}
    needs_turn: false
    cost: *a_reaction
  save:
    like: persist
    pattern: true
    targets: some
    takes: {defence: [reflex, fortitude, will], dc: null, damage: 0, on_success: 0, on_critical: value}
    options: {modifier: 0}
    steps:
      - check: <defence>
        by: target
        against: dc - max(malaise, stupefied if rank)
        with: {modifier: modifier}
        then:
          success:
            - {damage: damage, halved: true}
            - {if: on_success, use: effect, with: {value: on_success}}
          failure:
            - damage: damage
            - use: persist
            - use: effect
          critical_failure:
            - {damage: damage, times: 2, tags: [critical]}
            - {use: persist, with: {persistent: persistent * 2 if persistent}}
            - {use: effect, with: {value: on_critical}}

  # What anyone can do.
  stride: {like: activity, targets: none}
  step: {like: activity, targets: none}
  interact: {like: activity, targets: none}
  stand: {like: activity, targets: none, steps: [{end: prone}]}
  raise_shield: {like: activity, targets: none, steps: [{give: shield_raised}]}
  demoralize:
    like: activity
    targets: one
    options: {modifier: 0}
    steps:
      - check: intimidation
        against: 10 + target.will
        then:
          success or critical_success: [{give: frightened, value: 1 + outcome.critical_success}]
  trip:
    like: activity
    targets: one
    options: {modifier: 0}
    steps:
      - check: maneuver
        against: 10 + target.reflex
        then:
          critical_success: [{give: prone}, {damage: 1d6, type: bludgeoning}]
          success: [{give: prone}]
          critical_failure: [{give: prone, to: self}]
    last: *one_more_attack
  grapple:
    like: trip
    steps:
      - check: maneuver
        against: 10 + target.fortitude
        then:
          critical_success: [{give: restrained, until: source_turn_end}]
          success: [{give: grabbed, until: source_turn_end}]
          failure or critical_failure: [{end: grabbed}, {end: restrained}]
  treat_wounds:
    requires: not round
    options: {modifier: 0}
    steps:
      - check: medicine
        against: 15
        then:
          success or critical_success: [{heal: (2 + 2 * outcome.critical_success)d8}, {end: wounded}]
          critical_failure: [{damage: 1d8}]

conditions:
  multiple_attacks:
    stacks: true
    most: 2
    until: this_turn
    modifiers: {attack: value * (-4 if tags.agile else -5)}
  shield_raised: {until: turn_start, modifiers: {ac: 2}}
  off_guard: {modifiers: {ac: -2}}
  prone: {includes: [off_guard], modifiers: {attack: -2}}
  grabbed: {includes: [off_guard, immobilized]}
  restrained: {includes: [off_guard, immobilized]}
  paralyzed: {includes: [off_guard], skips_turn: true}
  immobilized:
  blinded:
  concealed:
  dazzled:
  fleeing:
  inspired: {rounds: 1, until: source_turn_start, modifiers: {attack: 1, damage: 1}}

  frightened:
    modifiers: {attack: -value, check: -value, ac: -value, fortitude: -value, reflex: -value, will: -value}
    triggers:
      turn_end: [{end: frightened, value: 1}]
  sickened:
    modifiers:
      attack: frightened - malaise
      check: frightened - malaise
      ac: frightened - malaise
      fortitude: frightened - malaise
      reflex: frightened - malaise
      will: frightened - malaise
  clumsy:
    modifiers:
      ac: min(0, malaise - value)
      reflex: min(0, malaise - value)
      attack: min(0, malaise - value) if ranged or tags.finesse
      check: min(0, malaise - value) if ability.dex
  enfeebled:
    modifiers:
      attack: min(0, malaise - value) if not (ranged or tags.finesse)
      check: min(0, malaise - value) if ability.str
      damage: -value if bonus and not ranged
  stupefied:
    modifiers:
      will: min(0, malaise - value)
      check: min(0, malaise - value) if ability.int or ability.wis or ability.cha
  drained:
    modifiers:
      fortitude: min(0, malaise - value)
      hp.max: -value * max(1, level)
  quickened: {modifiers: {actions_left.max: 1}}
  slowed:
  stunned: {prevents: [actions]}

  persistent_acid:
  persistent_bleed:
  persistent_cold:
  persistent_electricity:
  persistent_fire:
  persistent_mental:
  persistent_poison:
  persistent_void:

  unconscious:
    includes: [off_guard, blinded, prone]
    skips_turn: true
    modifiers:
      ac: min(0, max(malaise, clumsy) - 4)
      reflex: min(0, max(malaise, clumsy) - 4)
    triggers:
      begins: [{give: prone}]  # One of its own, which outlasts the one included.
  dying:
    stacks: true
    most: 4
    keeps_turn: true
    while: hp == 0 and not dead
    triggers:
      begins: [{if: value >= 4 - doomed, give: dead}]
      ends: [{if: not dead, give: wounded}]
  wounded: {stacks: true}
  doomed: {stacks: true}
  dead: {skips_turn: true, prevents: [healing, upkeep]}

thresholds:
  - {pool: hp, at_most: 0, condition: unconscious}

triggers:
  damaged:
    - if: pool.hp and not dead
      do:
        - if: amount >= 2 * hp.max or (hp == 0 and npc and not tags.nonlethal)
          give: dead
        - if: hp == 0 and not dead and (dying or not tags.nonlethal)
          give: dying
          value: 1 + tags.critical + (wounded if not dying)
  turn_start:
    - {set: 1, pool: reaction}
    - {set: "actions_left.max - max(slowed, stunned)", pool: actions_left}
    - {end: stunned, value: actions_left.max}
  turn_end:
    - {set: actions_left.max, pool: actions_left}

rests:
  refocus:
    restores: {focus: 1}
    steps: [{if: hp == hp.max, end: wounded}]
  night:
    includes: [refocus]
    restores:
      hp: max(1, con) * max(1, level)
      focus: full
      slots_1: full
      slots_2: full
      slots_3: full
      slots_4: full
      slots_5: full
      slots_6: full
      slots_7: full
      slots_8: full
      slots_9: full
      slots_10: full
    clears: [frightened, sickened, stunned, prone]
    steps:
      - {end: drained, value: 1}
      - {end: doomed, value: 1}
      - {if: "hp + max(1, con) * max(1, level) >= hp.max", end: wounded}
