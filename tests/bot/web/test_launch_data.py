import hashlib
import hmac
from urllib.parse import quote, urlencode

import pytest

from bot.core.errors import Refusal
from bot.web.launch_data import MAX_AGE, MAX_CHARACTERS, Launch, verify

TOKEN = "123456789:AAH-made_up_for_these_tests_0123456"
NOW = 1_800_000_000
USER = (
    '{"id":5000000001,"first_name":"阿明 + & = ?","last_name":"","username":"ming",'
    '"language_code":"zh-hans","photo_url":"https:\\/\\/t.me\\/i\\/userpic\\/320\\/a.svg"}'
)


def signed(token=TOKEN, **changes):
    fields = {"user": USER, "auth_date": NOW, "signature": "c2ln", "start_param": "t7"} | changes
    fields = {name: value for name, value in fields.items() if value is not None}
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    secret = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    digest = hmac.new(secret, text.encode(), hashlib.sha256).hexdigest()
    return urlencode(fields | {"hash": digest}, quote_via=quote)


def refusal(data, now=NOW):
    with pytest.raises(Refusal) as refused:
        verify(data, TOKEN, now)
    return refused.value.key


GENUINE = [signed(), signed(start_param=None), signed(new_field="x")]
ALTERED = [
    signed(token="123456789:another"),
    signed().replace("5000000001", "5000000002"),
    signed().replace("t7", "t8"),
    signed().replace("&signature=c2ln", ""),
    signed().partition("&hash")[0],
    signed() + "&chat_type=group",
    signed()[:-1],
    "",
    "hash",
]


def test_it_says_who_opened_the_app():
    assert verify(signed(), TOKEN, NOW) == Launch(
        user_id=5000000001,
        first_name="阿明 + & = ?",
        username="ming",
        language_code="zh-hans",
        start_param="t7",
    )


def test_what_telegram_signed_passes_and_what_was_altered_does_not():
    assert {verify(data, TOKEN, NOW).user_id for data in GENUINE} == {5000000001}
    assert {refusal(data) for data in ALTERED} == {"web-launch-forged"}


def test_a_blank_field_is_signed_too():
    assert verify(signed(start_param=""), TOKEN, NOW).start_param == ""
    assert refusal(signed(start_param=None) + "&start_param=") == "web-launch-forged"


@pytest.mark.xdist_group("aiogram")
def test_aiogram_agrees():
    from aiogram.utils.web_app import check_webapp_signature

    assert all(check_webapp_signature(TOKEN, data) for data in GENUINE)
    assert not any(check_webapp_signature(TOKEN, data) for data in ALTERED)


@pytest.mark.parametrize(
    "data",
    [
        "start_param=t8&" + signed(),
        "hash=好",
        "hash=\ud800",
        "user=%ff&hash=0",
        signed(user=None),
        signed(user="[]"),
        signed(user='{"id":"1","first_name":"A"}'),
        signed(auth_date=None),
        signed(auth_date="today"),
        signed(padding="x" * MAX_CHARACTERS),
    ],
    ids=range(10),
)
def test_malformed_data_is_refused(data):
    assert refusal(data) == "web-launch-forged"


def test_it_lasts_a_day():
    assert verify(signed(), TOKEN, NOW + MAX_AGE)
    assert refusal(signed(), NOW + MAX_AGE + 1) == "web-launch-old"


def test_a_host_whose_clock_is_behind_still_lets_people_in():
    assert verify(signed(), TOKEN, NOW - 3600)
