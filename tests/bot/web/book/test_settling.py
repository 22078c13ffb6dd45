"""Paying, confirming and payment details, over the socket."""

import pytest

from tests.support.app import refused


@pytest.fixture
async def owing(evening):
    """Ann owes Bo €30."""
    await evening.record("Bo +€30 Ann -€30")
    return evening


async def test_a_part_is_reported_and_confirmed_and_the_plan_follows(owing, book_of):
    plan = await owing.say(owing.ann, "/settle")
    ann, bo, ed = [await book_of(person) for person in (owing.ann, owing.bo, owing.ed)]
    assert (await ann("ShowDebts"))["own"] == [{"value": -3000, "text": "You owe €30"}]
    (transfer,) = await ann.transfers()
    roles = [(await each.transfers())[0]["role"] for each in (ann, bo, ed)]
    assert roles == ["pay", "receive", "none"]
    with refused("€30 at most"):
        await ann("Pay", debt=transfer["debt"], part=3001)
    assert "once Bo confirms" in (await ann("Pay", debt=transfer["debt"], part=1250))["note"]
    assert "Did Ann pay Bo €12.50?" in owing.last.text
    with refused("waiting for Bo"):
        await ann("Pay", debt=transfer["debt"], part=1250)
    assert [(await each("ShowBook"))["waiting"] for each in (ann, bo)] == [0, 1]
    assert (await ed("ShowDebts"))["waiting"] == []
    (claim,) = (await bo("ShowDebts"))["waiting"]
    with refused("Only Bo can say"):
        await ann("AnswerClaim", id=claim["id"], yes=True)
    await bo("AnswerClaim", id=claim["id"], yes=True)
    assert await owing.owed("€") == {"Ann": -1750, "Bo": 1750}
    assert "€17.50 left" in plan.text
    with refused("has changed"):
        await bo("Pay", debt=transfer["debt"], part=None)
    await owing.world.wait(5)
    await bo("Pay", debt=(await bo.transfers())[0]["debt"], part=None)
    assert await owing.owed("€") == {}


@pytest.mark.parametrize(("who", "label"), [("ann", "Withdraw"), ("bo", "Not received")])
async def test_a_report_is_denied_or_withdrawn(owing, book_of, who, label):
    ann, answering = await book_of(owing.ann), await book_of(getattr(owing, who))
    await ann("Pay", debt=(await ann.transfers())[0]["debt"], part=None)
    question = owing.last
    (claim,) = (await answering("ShowDebts"))["waiting"]
    assert claim["no"] == label
    await answering("AnswerClaim", id=claim["id"], yes=False)
    assert "Nothing was recorded" in question.text
    assert owing.kinds == ["nets"]


async def test_a_claim_beyond_what_is_owed_by_now_is_asked_about(owing, book_of):
    await owing.say(owing.ann, "/paid Bo")
    await owing.record("Bo -€20 Ann +€20")
    bo = await book_of(owing.bo)
    (claim,) = (await bo("ShowDebts"))["waiting"]
    assert "more than the €10" in (await bo("AnswerClaim", id=claim["id"], yes=True))["lines"][0]
    await bo("AnswerClaim", id=claim["id"], yes=True, insist=True)
    assert await owing.owed("€") == {"Ann": 2000, "Bo": -2000}


async def test_details_go_only_to_a_debtor_where_they_are_shared(owing, book_of):
    page = await owing.world.say(owing.bo, owing.world.dm(owing.bo), "/payinfo IT60 X054")
    ann, ed, payee = await book_of(owing.ann), await book_of(owing.ed), owing.id_of("Bo")
    assert (await ann("ShowPaymentDetails", payee=payee))["details"] == []
    await owing.press(owing.bo, page, "Friends")
    assert (await ann("ShowPaymentDetails", payee=payee))["details"] == ["IT60 X054"]
    with refused("has changed"):
        await ed("ShowPaymentDetails", payee=payee)


async def test_a_debt_is_agreed_to_and_its_debtor_reminded(evening, book_of):
    await evening.say(evening.ann, "/owe Bo €5")
    bo = await book_of(evening.bo)
    (proposal,) = (await bo("ShowDebts"))["waiting"]
    assert proposal["lines"][0] == "Ann owes Bo €5"
    await bo(proposal["request"], id=proposal["id"], yes=True)
    (transfer,) = await bo.transfers()
    assert transfer["can_remind"]
    await bo("Remind", payer=transfer["debt"]["payer"])
    assert "a friendly reminder from Bo" in evening.last.text
