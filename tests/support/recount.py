"""The oversight figures, counted again from what the API says of each case. It imports nothing of Tieout's."""

import math
from collections import Counter
from datetime import date, datetime, timedelta
from urllib.parse import quote
from zoneinfo import ZoneInfo

SETTLED = ("closed", "escalated")
DAY = timedelta(days=1)


async def everything(client, path):
    items, cursor = [], ""
    while cursor is not None:
        page = (await client.get(path, params={"cursor": cursor, "limit": 200})).raise_for_status().json()
        items, cursor = items + page["items"], page["next_cursor"]
    return items


async def read_cases(client):
    """Each line of the queue, with its `moves` and, if it is settled, the `verdict` that was decided."""
    cases = await everything(client, "/cases")
    for case in cases:
        path = f"/cases/{quote(case['alert_id'], safe='')}"
        review = (await client.get(path)).json()["review"]
        actions = (await client.get(f"{path}/trail")).json()["actions"]
        first = max([each["version"] for each in actions if each["action"] == "start_afresh"], default=1)
        case["moves"] = [each for each in actions if each["state"] and each["version"] >= first]
        if case["state"] in SETTLED:
            case["verdict"] = (await client.get(path, params={"version": review["decided_version"]})).json()
    return cases


def flattened(figures):
    """The API's answer as {(table, row, figure): value}, without noughts."""
    flat = {}
    for table, rows in figures.items():
        if table != "report_deadlines" and isinstance(rows, list | dict):
            for row in rows if isinstance(rows, list) else [rows]:
                labels = [key for key in ("name", "kind", "since", "min_age_days", "over_days") if key in row]
                skipped = (*labels, "until", "max_age_days", "up_to_days")
                label = row[labels[0]] if labels else ""
                flat |= {(table, label, key): value for key, value in row.items() if value and key not in skipped}
    return flat


class Recount:
    """Takes only the period, its parts and the time from the figures that it checks."""

    def __init__(self, cases, figures):
        self.zone, self.now = ZoneInfo(figures["zone"]), datetime.fromisoformat(figures["as_of"])
        self.parts, self.allowed = figures["intake"], figures["deadline_days"] * DAY
        self.counts, self.times = Counter(), []
        for case in cases:
            self.opening(case)
            self.decision(case) if case["state"] in SETTLED else self.backlog(case)
            self.moves(case["moves"])
        for name, share in (("median_hours", 0.5), ("nine_in_ten_hours", 0.9)) if self.times else ():
            taken = sorted(self.times)[math.ceil(round(len(self.times) * share, 6)) - 1]
            hours = math.ceil(taken / DAY) * 24 if taken > DAY else math.ceil(taken.total_seconds() / 3600)
            self.counts["totals", "", name] = hours
        self.counts = dict(+self.counts)

    def part(self, moment):
        day = datetime.fromisoformat(moment).astimezone(self.zone).date()
        for each in self.parts:
            if date.fromisoformat(each["since"]) <= day <= date.fromisoformat(each["until"]):
                return each["since"]
        return None

    def opening(self, case):
        if part := self.part(case["opened_at"]):
            self.counts.update([("totals", "", "opened"), ("intake", part, "opened")])

    def backlog(self, case):
        age = (self.now - datetime.fromisoformat(case["opened_at"])).days
        self.counts["backlog", max(x for x in (0, 3, 8, 15, 31, 61) if x <= age), case["state"]] += 1
        left = datetime.fromisoformat(case["due_at"]) - self.now
        for name, holds in (("waiting", True), ("at_risk", left < 7 * DAY), ("overdue", left < timedelta(0))):
            self.counts["deadlines", case["state"], name] += holds
        if case["state"] == "open":
            self.counts["workload", case["assignee"] or "", "open"] += 1
            self.counts["workload", case["assignee"] or "", "overdue"] += left < timedelta(0)

    def decision(self, case):
        moves, outcome, verdict = case["moves"], case["state"], case["verdict"]
        made = [each for each in moves if each["state"] == outcome and each["action"] != "uphold"][-1]
        if not (part := self.part(made["at"])):
            return
        who = [each for each in moves if each["action"] in ("close", "close_in_bulk", "escalate")][-1]["actor"]
        starts = [
            each["at"] for at, each in enumerate(moves) if each["action"] == "bring_back" and was(moves, at) in SETTLED
        ]
        taken = datetime.fromisoformat(made["at"]) - datetime.fromisoformat([case["opened_at"], *starts][-1])
        self.times.append(taken)
        advice = verdict["recommendation"]["action"]
        rows = [("totals", ""), ("intake", part), ("by_recommendation", advice), ("workload", who)]
        rows += [("by_indicator", each["id"]) for each in verdict["indicators"]] or [("by_indicator", "")]
        rows.append(("by_reason", " ".join(verdict["reason"].split())[:200]))
        rows.append(("time_to_decision", max(x for x in (0, 1, 3, 7, 14, 30, 60) if taken > x * DAY)))
        self.counts.update((*row, outcome) for row in rows)
        self.counts["totals", "", "late"] += taken > self.allowed
        if advice != "investigate":
            self.counts["totals", "", "could_be_overruled"] += 1
            if not outcome.startswith(advice):
                self.counts.update([("totals", "", "overruled"), ("workload", who, "overruled")])

    def moves(self, moves):
        result = None
        for at, move in enumerate(moves):
            action, inside = move["action"], self.part(move["at"])
            if action in ("close", "close_in_bulk"):
                earlier, result = result, result_of(move, moves[at + 1 :])
                kind = "single" if action == "close" else "bulk"
                if earlier in ("overturned", "withdrawn") and result != "not_drawn":
                    kind = "repeat"
                if action == "close" and move["state"] == "second_look":
                    kind = "over_indicator"
                self.counts["quality", kind, result] += bool(inside)
                self.counts["workload", move["actor"], result] += bool(inside) and result in ("upheld", "overturned")
            if inside and move["state"] == "open" and was(moves, at) in SETTLED:
                self.counts["totals", "", "brought_back" if action == "bring_back" else "reopened"] += 1
            checks = action in ("approve", "send_back", "confirm_close", "uphold", "overturn") or (
                action == "reopen" and is_drawn(moves[at - 1])
            )
            if inside and checks and move["actor"] != moves[at - 1]["actor"]:
                self.counts["workload", move["actor"], "checked"] += 1


def was(moves, at):
    return moves[at - 1]["state"] if at else "open"


def is_drawn(move):
    return move["state"] == "second_look" or move["detail"].get("drawn")


def result_of(closure, later):
    if not is_drawn(closure):
        return "not_drawn"
    if not later:
        return "waiting"
    if later[0]["action"] in ("uphold", "confirm_close"):
        return "upheld"
    return "withdrawn" if later[0]["actor"] in (closure["actor"], "(tieout)") else "overturned"


async def agree(client, cases, **period):
    figures = (await client.get("/oversight", params=period)).raise_for_status().json()
    assert flattened(figures) == Recount(cases, figures).counts
    return figures
