"""A model behind the writer, played by a server on loopback, through the real verifier."""

import json
import re

import pytest
from pydantic import SecretStr

from tests.support.notes import is_verified, rounds
from tests.support.stories import stories
from tests.support.writer_model import Raw, StandIn
from tieout.domain.errors import BadInputError
from tieout.runtime.chat import ChatModel, chat_model
from tieout.writer.default import length
from tieout.writer.model import author, prompt
from tieout.writer.model.author import ModelWriter
from tieout_contracts.casework import MAX_NOTE_CHARACTERS

CREDITS = "F4: Account AC-1 received 28,400.50 USD in 3 cash deposits between 2 March and 6 March 2026."
DEBIT = "F5: On 20 March 2026, the account wired 310.25 USD to AC-2."
BACKWARDS = "F5: On 20 March 2026, the account received 310.25 USD from AC-2."
WHY = "F6: These 3 cash deposits are consistent with structuring."
TRUE, ONE_FALSE = "\n".join([CREDITS, DEBIT, WHY]), "\n".join([CREDITS, BACKWARDS, WHY])


@pytest.fixture
def server():
    with StandIn() as running:
        yield running


@pytest.fixture
def writer(server):
    return ModelWriter(ChatModel(url=server.url, model="stand-in", attempts=2))


def attempts(case):
    return [step for step in case.trail if step.service == "writer"]


def told(case):
    """But for the first two sentences and the last, which rest on records and are always the default writer's."""
    assert [each.author for each in (*case.sentences[:2], case.sentences[-1])] == ["default"] * 3
    return case.sentences[2:-1]


def authors(case):
    return [(each.author, bool(each.errors)) for each in told(case)]


async def test_a_true_note_is_the_models_own(server, writer, structuring):
    server.replies(f"Here is the note:\n\n{TRUE}")
    [case] = await rounds(structuring, writer)
    assert is_verified(case)
    assert (case.writer, authors(case)) == ("model:stand-in", [("model:stand-in", False)] * 3)
    assert told(case)[2].transaction_ids == ("TX-1", "TX-2", "TX-3")
    detail = attempts(case)[0].detail
    assert (detail["model"], detail["prompt_version"]) == ("stand-in", prompt.LINES.version)
    assert detail["reply"].endswith(TRUE)


async def test_the_model_gets_computed_facts_and_no_upstream_text(server, writer, structuring):
    server.replies(TRUE)
    await rounds(structuring, writer)
    sent = json.dumps(server.requests)
    assert "totalling 28,400.50 USD" in sent
    assert "innocent" not in sent


async def test_no_name_or_reference_reaches_the_model_and_the_default_writer_tells_them(server, writer):
    server.answer = lambda request: re.sub(r"(?m)^(F\d+) ", r"\1: ", request)
    [case] = await rounds(stories()["STR-B"], writer)
    assert is_verified(case)
    assert {each.author for each in case.sentences if "“" in each.text} == {"default"}
    assert writer.name in {each.author for each in case.sentences}
    assert [each.paragraph for each in case.sentences] == sorted(each.paragraph for each in case.sentences)
    assert not re.search("Delgado|Sunstate|Palm|Westgate|across accounts", json.dumps(server.requests))


async def test_only_failed_sentences_go_back_with_their_errors(server, writer, structuring):
    server.replies(ONE_FALSE, f"F4: Account AC-1 received 1 USD.\n{DEBIT}")
    _, case = await rounds(structuring, writer)
    repair = server.requests[1]["messages"][-1]["content"]
    assert BACKWARDS[4:] in repair
    assert "is contradicted by the ledger" in repair
    assert "28,400.50" not in repair
    assert [each.text for each in told(case)] == [CREDITS[4:], DEBIT[4:], WHY[4:]]
    assert (is_verified(case), case.repairs) == (True, 1)


@pytest.mark.parametrize("repair", [BACKWARDS, "", Raw(400)])
async def test_an_unrepaired_sentence_stays_withheld_and_its_fact_is_supplied(server, writer, structuring, repair):
    server.replies(ONE_FALSE, repair)
    case = (await rounds(structuring, writer))[-1]
    assert authors(case) == [(writer.name, False), (writer.name, True), ("default", False), (writer.name, False)]
    assert (case.repairs, case.omissions, len(server.requests), len(attempts(case))) == (3, (), 4, 4)


async def test_what_the_model_leaves_out_is_supplied_without_another_call(server, writer, structuring):
    server.replies(CREDITS)
    returned, case = await rounds(structuring, writer)
    assert {"what", "when"} <= set(returned.omissions)
    assert is_verified(case)
    assert (authors(case)[-1], len(server.requests)) == (("default", False), 1)


async def test_a_case_is_finished_after_its_model_is_unset(server, writer, structuring):
    server.replies(ONE_FALSE)
    returned = (await rounds(structuring, writer))[0]
    case = (await rounds(structuring._replace(case=returned)))[-1]
    assert (case.repairs, case.omissions, ("default", False) in authors(case)) == (3, (), True)


async def test_a_rambling_model_cannot_make_the_note_too_long(server, writer, structuring):
    server.replies("\n".join(f"F4: On 2 March 2026, {'also ' * n}9,500.00 USD was deposited." for n in range(150, 350)))
    case = (await rounds(structuring, writer))[-1]
    assert length(case.sentences) <= MAX_NOTE_CHARACTERS
    assert case.omissions == ()


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (Raw(401), "refused"),
        (Raw(429, headers=(("Retry-After", "3600"),)), "rate_limited"),
        (Raw(200, "<html>"), "malformed"),
        (Raw(200, json.dumps({"choices": [{"message": {"content": CREDITS}, "finish_reason": "length"}]})), "cut_off"),
        ("", "malformed"),
        ("I cannot help with that.", "malformed"),
        ("F99: The account received 1 USD.", "malformed"),
    ],
)
async def test_a_failed_call_falls_back_to_the_default_writer(server, writer, structuring, reply, failure):
    server.replies(reply)
    [case] = await rounds(structuring, writer)
    assert (is_verified(case), case.writer) == (True, "default")
    assert attempts(case)[0].detail["failure"] == failure


async def test_a_rate_limit_is_waited_out(server, writer, structuring):
    server.replies(Raw(429, headers=(("Retry-After", "0"),)), TRUE)
    assert (await rounds(structuring, writer))[-1].writer == writer.name


async def test_a_model_that_keeps_timing_out_is_rested_and_then_tried_again(server, structuring, monkeypatch):
    writer = ModelWriter(ChatModel(url=server.url, model="stand-in", attempts=1, timeout_seconds=0.02))
    server.answer = lambda _: server.released.wait() and TRUE

    async def failure():
        return attempts((await rounds(structuring, writer))[-1])[0].detail["failure"]

    assert [await failure() for _ in range(4)] == ["timeout", "timeout", "timeout", "resting"]
    monkeypatch.setattr(author, "monotonic", lambda: float("inf"))
    assert await failure() == "timeout"


async def test_an_unreachable_model_loses_no_case(structuring):
    with StandIn() as gone:
        writer = ModelWriter(ChatModel(url=gone.url, model="stand-in", attempts=1))
    [case] = await rounds(structuring, writer)
    assert (is_verified(case), attempts(case)[0].detail["failure"]) == (True, "unreachable")


async def test_anthropic_is_selected_by_the_same_setting_and_its_key_stays_out_of_the_case(server, structuring):
    server.replies(TRUE)
    writer = ModelWriter(chat_model(SecretStr(f"anthropic:stand-in@{server.url}"), SecretStr("s3cret")))
    [case] = await rounds(structuring, writer)
    assert (server.requests[0]["path"], server.requests[0]["headers"]["x-api-key"]) == ("/v1/messages", "s3cret")
    assert case.writer == "model:stand-in"
    assert "s3cret" not in case.model_dump_json()


def test_a_model_name_may_hold_a_colon():
    model = chat_model(SecretStr("llama3:8b@http://localhost:11434/v1"), None)
    assert (model.api, model.model, str(model.url)) == ("openai", "llama3:8b", "http://localhost:11434/v1")


@pytest.mark.parametrize("setting", ["gpt", "http://localhost/v1", '{"model": "m"}', "{s3cret", "m@http://"])
def test_a_bad_setting_is_refused_by_name_and_not_repeated(setting):
    with pytest.raises(BadInputError, match="TIEOUT_WRITER_MODEL") as refusal:
        chat_model(SecretStr(setting), None)
    assert "s3cret" not in str(refusal.value)


@pytest.mark.parametrize("when", ["The same day,", "On the same date,", "The same day (20 March 2026),"])
async def test_a_day_that_leans_on_the_sentence_before_is_not_proven(server, writer, structuring, when):
    """SmolLM2 writes this of another day, and each sentence is proven alone."""
    server.replies(f"{CREDITS}\nF5: {when} the account wired 310.25 USD to AC-2.\n{WHY}")
    assert authors((await rounds(structuring, writer))[0])[1] == (writer.name, True)
