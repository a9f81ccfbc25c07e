"""A bot that holds on to its wilds, calls UNO! and catches. See docs/bots.md."""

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


def choose(line: Json, player: int | None) -> Json | None:
    """`player` has just played, and may have been left with one card and no call."""
    view, seat = line["view"], line["view"]["seat"]
    rival = player != view.get("partner")
    if player is not None and rival and view["counts"][player] == 1 and not view["called"][player]:
        return {"do": "uno" if player == seat else "catch"}
    if not line["legal"]:
        return {"do": "pass"} if "offer" in line else None
    best: Json = max(line["legal"], key=lambda action: score(action, view["hand"]))
    # The call brings a new view, and the card is played in answer to that.
    must_call = best["do"] == "play" and len(view["hand"]) == 2 and not view["called"][seat]
    return {"do": "uno"} if must_call else best


latest, player = None, None
for line in map(json.loads, sys.stdin):
    if line.get("event") in ("played", "swapped", "rotated", "redealt"):
        player = line["seat"] if line["event"] == "played" else None
    latest = line if "view" in line else latest
    if latest and ("view" in line or "refused" in line):
        if action := choose(latest, player):
            print(json.dumps(action), flush=True)
        player = None
