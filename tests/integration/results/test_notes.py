"""What a note takes from the store: earlier alerts, counterparties' records and their onward payments."""

from tests.support.workbench import act, finish_work, load, transfer
from tieout_contracts.ledger import Alert, Customer


async def test_a_note_tells_of_an_earlier_alert_and_a_ring_and_each_sentence_can_be_put_back(bench, ana):
    hops = [("N-1", 2, "RG-1", "RG-2"), ("N-2", 4, "RG-2", "RG-3"), ("N-3", 6, "RG-3", "RG-1")]
    rows = [transfer(*hop, "54321.50", description="loan") for hop in hops]
    rows.append(transfer("N-0", 1, "RG-9", "RG-1", "12.00", timestamp="2026-01-05T10:00:00Z"))
    firms = [Customer(id=f"F{n}", name=f"Firm {n}", accounts=[f"RG-{n}"], address="1 Quay") for n in (1, 2, 3)]
    january = Alert(id="JAN", account="RG-1", start="2026-01-01", end="2026-01-31", reason="New account")
    await load(bench.context, rows, [january], firms)
    await finish_work(bench.context)
    assert (await act(ana, "JAN", "close", reason="One small credit.")).json()["state"] == "closed"
    await load(bench.context, alerts=[Alert(id="MAR", account="RG-1", start="2026-03-01", end="2026-03-31")])
    await finish_work(bench.context)
    case = (await ana.get("/cases/MAR")).json()
    note = " ".join(each["text"] for each in case["narrative"])
    assert (case["status"], case["repairs"]) == ("verified", 0)
    assert "“JAN” for January 2026 with the reason “New account”, which was closed" in note
    assert "to “Firm 2” (account RG-2, a customer of the bank at the same address" in note
    assert "from “Firm 2” to “Firm 3” marked “loan”" in note
    for place, sentence in enumerate(case["narrative"]):
        assert (await act(ana, "MAR", "remove_sentence", place=place)).is_success
        assert (await act(ana, "MAR", "add_sentence", place=place, **sentence)).json()["omissions"] == []


async def test_a_note_tells_of_the_decisions_made_before_its_version_was_opened(bench, ana):
    def alert(key, month):
        return Alert(id=key, account="PIN-1", start=f"2026-{month:02}-01", end=f"2026-{month:02}-28")

    async def told():
        await finish_work(bench.context)
        case = (await ana.get("/cases/LAST")).json()
        assert (case["status"], case["repairs"]) == ("verified", 0)
        return next((place, each) for place, each in enumerate(case["narrative"]) if "earlier alert" in each["text"])

    rows = [transfer(f"P-{n}", 1, "PAY", "PIN-1", "12.00", timestamp=f"2026-0{n}-05T10:00:00Z") for n in (1, 2, 3)]
    await load(bench.context, rows, [alert("FIRST", 1), alert("SECOND", 2)])
    await finish_work(bench.context)
    await act(ana, "FIRST", "close", reason="One small credit.")
    await load(bench.context, alerts=[alert("LAST", 3)])
    assert (await act(ana, "SECOND", "close", reason="One small credit.")).json()["state"] == "closed"
    place, sentence = await told()
    assert "1 earlier alert with a decision on record: “FIRST”" in sentence["text"].replace("one ", "1 ")
    assert (await act(ana, "LAST", "remove_sentence", place=place)).is_success
    assert (await act(ana, "LAST", "add_sentence", place=place, **sentence)).json()["omissions"] == []
    await load(bench.context, [transfer("P-4", 9, "PAY", "PIN-1", "13.00")])
    assert "“SECOND”" in (await told())[1]["text"]
