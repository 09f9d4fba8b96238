from xml.etree import ElementTree
from zipfile import ZipFile

from tests.support.reports import FILER


def test_a_draft_a_request_and_an_export_from_the_command_line(stack, tmp_path):
    ledger, alerts, choices, sar = (tmp_path / name for name in ("ledger.csv", "alerts.csv", "choices.yaml", "sar.xml"))
    rows = [f"REP-{day},2026-03-0{day},,REP-A,9500.10,USD,cash\n" for day in (2, 3, 4)]
    ledger.write_text("".join(["id,timestamp,sender,receiver,amount,currency,channel\n", *rows]))
    alerts.write_text("id,account,start,end\nREP,REP-A,2026-03-01,2026-03-31\n")
    choices.write_text("details: {'account:REP-A': {first_name: Zoë, last_name: Ray, postcode: 02113}}")
    stack.run("ledger", "load", ledger)
    stack.run("alerts", "submit", alerts, "--wait")

    drafted = stack.run("reports", "draft", "REP", "--format", "fincen", "--filer", FILER, "--choices", choices)
    root = ElementTree.fromstring(drafted.stdout)
    assert (root.get("TotalAmount"), root.findtext(".//{*}FilingInstitutionNotetoFinCEN")[:5]) == ("28501", "DRAFT")
    assert ">02113<" in drafted.stdout and "Zoë Ray: street, city" in drafted.stderr
    sar.write_text(drafted.stdout.replace(">28501<", ">28500<"))
    assert "TotalAmount" in stack.run("reports", "check", sar, status=1).stderr

    asked = stack.run("evidence", "ask", "REP", "Who paid?", "--to", "The branch", "--due", "2026-04-10").stdout.strip()
    attached = stack.run("evidence", "attach", "REP", ledger, "--request", asked).stdout.strip()
    stack.run("evidence", "export", "REP", tmp_path / "case.zip")
    with ZipFile(tmp_path / "case.zip") as archive:
        assert archive.read(f"attachments/{attached}-ledger.csv") == ledger.read_bytes()
        assert b"Who paid?" in archive.read("requests.json")
