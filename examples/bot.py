"""A bot that holds on to its wilds and calls UNO! See docs/bots.md."""

import json
import sys
from typing import Any

Json = dict[str, Any]


def score(action: Json, hand: list[str]) -> tuple[bool, bool, int]:
    """Plays before all else, colored cards before wilds, and the color held most."""
    card = action.get("card", "")
    color = action.get("color", card[:3])
    held = sum(it.startswith(color) for it in hand) if color else 0
    return bool(card), not card.startswith("wild"), held


def choose(view: Json, legal: list[Json]) -> Json:
    best = max(legal, key=lambda action: score(action, view["hand"]))
    must_call = best["do"] == "play" and len(view["hand"]) == 2 and not view["called"][view["seat"]]
    # The call brings a new view, and the card is played in answer to that.
    return {"do": "uno"} if must_call else best


for line in map(json.loads, sys.stdin):
    if line.get("offer") in ("catch", "uno"):
        print(json.dumps({"do": line["offer"]}), flush=True)
    elif line.get("legal"):
        print(json.dumps(choose(line["view"], line["legal"])), flush=True)
