"""Ready-made definitions. A campaign stores its own copy, so a change here alters none that exists."""

from typing import Any, Literal

Preset = Literal["d20", "stress"]

PRESETS: dict[str, dict[str, Any]] = {
    "d20": {
        "name": "A d20 game",
        "stats": {"str": 0, "dex": 0, "con": 0, "int": 0, "wis": 0, "cha": 0, "level": 1},
        "pools": {
            "hp": {"buffer": "temp_hp"},
            "temp_hp": {"max": 999, "starts_empty": True, "stacks": False},
        },
        "default_pool": "hp",
        "damage_types": [
            "acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
            "piercing", "poison", "psychic", "radiant", "slashing", "thunder",
        ],
        "conditions": {
            **{name: {} for name in ("blinded", "charmed", "deafened", "exhausted", "frightened", "grappled")},
            **{name: {} for name in ("invisible", "poisoned", "prone", "restrained")},
            **{name: {"skips_turn": True} for name in ("incapacitated", "paralyzed", "petrified", "stunned")},
            "unconscious": {"skips_turn": True},
        },
        "thresholds": [{"pool": "hp", "at_most": 0, "condition": "unconscious"}],
        "rests": {
            "short": {"restores": {"hp": "1d8 + con"}},
            "long": {"restores": {"hp": "full"}, "empties": ["temp_hp"], "clears": ["exhausted"]},
        },
        "initiative": "1d20 + dex",
    },
    "stress": {
        "name": "Stress and harm",
        "pools": {"stress": {"max": 9, "counts": "up"}, "harm": {"max": 4, "counts": "up"}},
        "default_pool": "stress",
        "conditions": {"shaken": {"rounds": 2}, "overwhelmed": {}, "wounded": {}, "taken_out": {"skips_turn": True}},
        "thresholds": [
            {"pool": "stress", "at_least": "max", "condition": "overwhelmed"},
            {"pool": "harm", "at_least": 2, "condition": "wounded"},
            {"pool": "harm", "at_least": "max", "condition": "taken_out"},
        ],
        "rests": {
            "respite": {"restores": {"stress": 2}},
            "downtime": {"restores": {"stress": "full", "harm": 1}},
        },
    },
}  # fmt: skip
