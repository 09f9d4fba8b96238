"""Attachments, requests for information, and the examiner's download."""

import asyncio
import hashlib
import io
import json
import re
from zipfile import ZipFile

from tests.support.filing import FILING, filed
from tests.support.workbench import MARKUP, act, copy_of, finish_work, load, transfer
from tieout.application.verification import seal_and_verify
from tieout.results.outside.uploads import MOST_BYTES

LETTER = b"%PDF-1.7\x00\xff a letter"
ASKED = {"action": "request_information", "to": "Main St branch", "text": "Who brought the cash?", "due": "2026-04-10"}


async def attach(client, content=LETTER, name="letter.pdf", case="HIGH", **more):
    return await client.post(f"/cases/{case}/attachments", params={"name": name, **more}, content=content)


async def do(client, case="HIGH", **command):
    return await client.post(f"/cases/{case}/outside", json=command)


async def unzipped(client, case="HIGH"):
    archive = ZipFile(io.BytesIO((await client.get(f"/cases/{case}/whole.zip")).raise_for_status().content))
    return {name: archive.read(name) for name in archive.namelist()}


async def test_a_file_is_kept_once_and_served_only_as_a_download(bench, ana, sam):
    page = MARKUP.encode()
    answers = await asyncio.gather(*(attach(ana, page, "../..\\Relevé\r\n\u202e.html", text="Saved") for _ in range(4)))
    [file] = (await ana.get("/cases/HIGH/outside")).json()["attachments"]
    assert [each.json() for each in answers] == [file] * 4
    assert (file["name"], file["sha256"], file["by"]) == ("Relevé.html", hashlib.sha256(page).hexdigest(), "ana")
    assert "ana has already attached this file" in (await attach(sam, page)).json()["detail"]

    got = await sam.get(f"/cases/HIGH/attachments/{file['id']}")
    assert (got.content, got.headers["content-type"]) == (page, "application/octet-stream")
    assert (
        got.headers["content-disposition"] == "attachment; filename=\"Relev_.html\"; filename*=UTF-8''Relev%C3%A9.html"
    )
    assert got.headers["x-content-type-options"] == "nosniff" and "sandbox" in got.headers["content-security-policy"]
    assert (await sam.get(f"/cases/WITHHELD/attachments/{file['id']}")).status_code == 404
    trail = (await sam.get("/cases/HIGH/trail")).json()["actions"]
    assert [(x["actor"], x["action"]) for x in trail if "name" in x["detail"]] == [
        ("ana", "attach_file"),
        ("sam", "export"),
    ]

    assert (await attach(ana, b"x" * MOST_BYTES)).status_code == 200
    report = b'<?xml version="1.0"?>\n<fc2:EFilingBatchXML>'
    for content, words in ((b"x" * (MOST_BYTES + 1), "at most 8 MB"), (b"", "empty"), (report, "a report to a")):
        refused = await attach(ana, content)
        assert (refused.status_code, words in refused.json()["detail"]) == (422, True)
    assert (await ana.post("/cases/HIGH/attachments?name=a", files={"file": LETTER})).status_code == 422
    assert (await attach(ana, request=999)).status_code == (await attach(ana, case="NONE")).status_code == 404
    assert len(await bench.sql("SELECT FROM attachments")) == 2


async def test_a_changed_file_is_not_served_and_fails_the_record(bench, ana):
    number = (await attach(ana)).json()["id"]
    assert (await seal_and_verify(bench.context.database, None)).problems == []
    await bench.sql("ALTER TABLE attachments DISABLE TRIGGER append_only")
    await bench.sql("UPDATE attachments SET content = 'forged'")
    assert (await ana.get(f"/cases/HIGH/attachments/{number}")).status_code == 503
    [problem] = (await seal_and_verify(bench.context.database, None)).problems
    assert "attached to case HIGH" in problem


async def test_a_withdrawn_file_is_for_supervisors_alone(bench, ana, sam):
    bob, number = await bench.api("bob", "analyst"), (await attach(ana)).json()["id"]
    withdrawal = {"action": "withdraw_attachment", "attachment": number, "reason": "Another customer's"}
    assert [(await do(each, **withdrawal)).status_code for each in (bob, ana, ana, sam)] == [403, 200, 200, 409]
    assert [(await each.get(f"/cases/HIGH/attachments/{number}")).status_code for each in (ana, sam)] == [403, 200]
    assert LETTER not in (await unzipped(ana)).values()
    assert (await unzipped(sam))[f"attachments/withdrawn/{number}-letter.pdf"] == LETTER
    assert (await attach(ana)).json()["id"] > number


async def test_a_request_waits_until_it_has_one_answer(ana, sam):
    await asyncio.gather(*(do(ana, **ASKED) for _ in range(3)))
    await do(ana, "LOW-1", **ASKED | {"due": "2026-04-02"})
    await do(ana, "LOW-2", **ASKED | {"due": "2026-05-01"})
    first = (await ana.get("/information-requests?limit=2")).json()
    rest = (await ana.get("/information-requests", params={"cursor": first["next_cursor"]})).json()
    waiting = first["items"] + rest["items"]
    assert [each["alert_id"] for each in waiting] == ["LOW-1", "HIGH", "LOW-2"]

    assert (await act(ana, "HIGH", "escalate", reason="Structuring")).status_code == 200
    answer = {"action": "answer_request", "request": waiting[1]["id"]}
    both = await asyncio.gather(do(ana, **answer, text="A courier"), do(sam, **answer, text="The owner"))
    assert sorted(each.status_code for each in both) == [200, 409]
    assert (await do(ana, "LOW-1", **answer, text="Wrong case")).status_code == 404
    await do(ana, "LOW-2", action="withdraw_request", request=waiting[2]["id"], reason="No longer needed")
    assert [each["alert_id"] for each in (await ana.get("/information-requests")).json()["items"]] == ["LOW-1"]
    assert (await do(ana, **ASKED | {"due": "31/04/2026"})).status_code == 422
    assert (await act(sam, "HIGH", "approve", reason="Agreed")).status_code == 200


async def test_without_scripts_a_form_attaches_once_and_a_lapsed_one_keeps_its_text(bench):
    client = await bench.browser("ana", "analyst")
    form = {"csrf": client.csrf, "once": "1", "form": "outside-file", "action": "attach_file", "text": "The slip"}

    async def send(**changed):
        return await client.post("/app/case?id=HIGH", data=form | changed, files={"file": ("slip.png", LETTER)})

    assert len({(await send()).headers["location"] for _ in range(2)}) == 1
    assert len(await bench.sql("SELECT FROM actions WHERE action = 'attach_file'")) == 1
    lapsed = await send(csrf="old")
    assert (lapsed.status_code, "The slip" in lapsed.text, "UploadFile" in lapsed.text) == (403, True, False)
    bare = await client.post("/app/case?id=HIGH", data=form)
    assert (bare.status_code, 'value="The slip"' in bare.text, "File: choose one" in bare.text) == (422, True, True)


async def test_one_download_holds_the_whole_case(bench, ana, sam):
    asked = (await do(ana, **ASKED)).json()["requests"][0]["id"]
    await do(ana, action="answer_request", request=asked, text="A courier")
    number = (await attach(ana, request=asked)).json()["id"]
    await act(ana, "HIGH", "add_finding", text="The courier is not known to the branch.", kind="research")
    await load(bench.context, [transfer("T-late", 6, "", "ACC-1", "9100.00", "cash")])
    await finish_work(bench.context)
    await act(ana, "HIGH", "escalate", reason="Structuring")
    await act(sam, "HIGH", "approve", reason="Agreed")

    files = await unzipped(sam)
    manifest = dict(re.findall(r"(\w{64})  (.+)", files.pop("manifest.sha256").decode()))
    assert manifest == {hashlib.sha256(content).hexdigest(): name for name, content in files.items()}
    assert files[f"attachments/{number}-letter.pdf"] == LETTER
    assert [b"T-late" in files[f"versions/{each}/evidence.csv"] for each in (1, 2)] == [False, True]
    assert [json.loads(files[f"versions/{each}/verdict.json"])["version"] for each in (1, 2)] == [1, 2]
    assert files["versions/1/narrative.txt"].startswith(b"SUPERSEDED")
    assert [(x["action"], x["by"]) for x in json.loads(files["decisions.json"])] == [
        ("escalate", "ana"),
        ("approve", "sam"),
    ]
    assert json.loads(files["requests.json"])[0]["answer"]["text"] == "A courier"
    assert b"not known to the branch" in files["findings.json"] and b"Marlow Trading" in files["customers.json"]
    trail = [json.loads(line) for line in files["trail.jsonl"].splitlines()]
    assert [x["seq"] for x in trail] == [
        x for (x,) in await bench.sql("SELECT seq FROM actions WHERE id = 'HIGH' ORDER BY 1")
    ]
    assert [x["detail"]["part"] for x in trail if x["action"] == "export"] == ["whole case"]


async def test_the_download_holds_a_filed_report_only_for_those_who_may_see_it(servers, stories_database, tmp_path):
    async with copy_of(servers, stories_database, tmp_path, **FILING) as bench:
        ana, sam = await bench.api("ana", "analyst"), await bench.api("sam", "supervisor")
        await filed(ana, sam, "STR-A")
        ((sealed,),) = await bench.sql(
            "SELECT file FROM report_actions WHERE file IS NOT NULL ORDER BY seq DESC LIMIT 1"
        )
        files = await unzipped(sam, "STR-A")
        [name] = [name for name, content in files.items() if content == sealed]
        assert name.startswith("reports/") and name.encode() in files["manifest.sha256"]
        for role in ("reviewer", "admin"):
            assert not [name for name in await unzipped(await bench.api(role, role), "STR-A") if "report" in name]
        assert (await attach(ana, sealed, case="STR-A")).status_code == 422
